import { useEffect, useMemo } from 'preact/hooks';
import { beginnerSetup, STANDARD_SETUP, type GameContent, type MatchSetup } from '../../../match/setup';
import { PLAYER_FORTS } from '../../../sim';
import { TEAM_LABELS } from '../../../view/palette';
import type { App, OnlineProps } from '../../app';
import { KeepMapButton } from '../../maps/keep-map-button';
import { LobbyContentChoice } from '../../maps/lobby-choice';
import { MapPicker } from '../../maps/map-picker';
import { ModPicker } from '../../mods/mod-picker';
import { MatchSetupForm } from '../../screens/setup-form';
import { useOnTabFocus } from '../../widgets/hooks';
import { HostLobbyConnection } from '../host-lobby-connection';

/** The next match's map, mods and options. The host chooses, and the others read. */
export function MatchSettingsPanel({ app, connection }: OnlineProps) {
  const { state, content } = connection.lobby;
  const host = connection instanceof HostLobbyConnection ? connection : undefined;
  const current = content?.id === state.terms.contentId ? content : undefined;
  const mods = current?.modNames.join(', ') || 'none';
  const changeSetup = (setup: MatchSetup) => host?.lobby.role.changeSetup(setup);
  return (
    <>
      {host && <HostChoices app={app} host={host} content={current} />}
      <div class="row">
        <p>{current ? `Map: ${current.rules.map.name}. Mods: ${mods}.` : 'Waiting for the map and mods…'}</p>
        {current && !host && <KeepMapButton key={current.id} app={app} content={current} />}
      </div>
      <MatchSetupForm
        setup={state.terms.setup}
        incomeLabels={[`${TEAM_LABELS[0]} income`, `${TEAM_LABELS[1]} income`]}
        onChange={host && changeSetup}
      />
      {host && content && (
        <div class="row presets">
          <button onClick={() => changeSetup(STANDARD_SETUP)}>Standard</button>
          {PLAYER_FORTS.map((fort) => (
            <button onClick={() => changeSetup(beginnerSetup(content.rules, fort))}>
              {TEAM_LABELS[fort]} is a beginner
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** The host's map and mod pickers. The lobby's `content` follows them, also after a reload or an edit in another tab. */
function HostChoices({ app, host, content }: { app: App; host: HostLobbyConnection; content?: GameContent }) {
  const choice = useMemo(() => new LobbyContentChoice(host.id), [host]);
  const reload = () => void host.reloadContent();
  const follow = async () => {
    // If storage or the server fails, the loaded content stays.
    const isLoaded = await choice.isLoadedAs(content).catch(() => true);
    if (!isLoaded && app.screen === 'lobby') reload();
  };
  useEffect(() => void follow(), [choice]);
  useOnTabFocus(follow);
  return (
    <div class="row choices">
      <MapPicker choice={choice} onChange={reload} />
      <ModPicker app={app} choice={choice} onChange={reload} />
    </div>
  );
}
