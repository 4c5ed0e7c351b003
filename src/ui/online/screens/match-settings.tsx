import { useEffect, useMemo } from 'preact/hooks';
import { beginnerSetup, STANDARD_SETUP, type GameContent, type Setup } from '../../../match/setup';
import { FORTS } from '../../../sim';
import { SIDE_NAMES } from '../../../view/palette';
import type { App, OnlineProps } from '../../app';
import { KeepMapButton } from '../../maps/keep-map-button';
import { LobbyChoice } from '../../maps/lobby-choice';
import { MapPicker } from '../../maps/map-picker';
import { ModPicker } from '../../mods/mod-picker';
import { MatchSetupForm } from '../../screens/setup-form';
import { useOtherTabs } from '../../widgets/use-other-tabs';
import { HostConnection } from '../host-connection';

/** The next match's map, mods and options. The host chooses, and the others read. */
export function MatchSettingsPanel({ app, connection }: OnlineProps) {
  const { state, content } = connection.lobby;
  const host = connection instanceof HostConnection ? connection : undefined;
  const current = content?.id === state.terms.contentId ? content : undefined;
  const mods = current?.modNames.join(', ') || 'none';
  const changeSetup = (setup: Setup) => host?.lobby.role.changeSetup(setup);
  return (
    <>
      {host && <HostChoices app={app} host={host} content={current} />}
      <div class="row">
        <p>{current ? `Map: ${current.rules.map.name}. Mods: ${mods}.` : 'Waiting for the map and mods…'}</p>
        {current && !host && <KeepMapButton key={current.id} app={app} content={current} />}
      </div>
      <MatchSetupForm
        setup={state.terms.setup}
        incomeLabels={[`${SIDE_NAMES[0]} income`, `${SIDE_NAMES[1]} income`]}
        onChange={host && changeSetup}
      />
      {host && content && (
        <div class="row presets">
          <button onClick={() => changeSetup(STANDARD_SETUP)}>Standard</button>
          {FORTS.map((fort) => (
            <button onClick={() => changeSetup(beginnerSetup(content.rules, fort))}>
              {SIDE_NAMES[fort]} is a beginner
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** The host's map and mod pickers. The lobby's `content` follows them, also after a reload or an edit in another tab. */
function HostChoices({ app, host, content }: { app: App; host: HostConnection; content?: GameContent }) {
  const choice = useMemo(() => new LobbyChoice(host.id), [host]);
  const reload = () => void host.reloadContent();
  const follow = async () => {
    // If storage or the server fails, the loaded content stays.
    const isLoaded = await choice.isLoadedAs(content).catch(() => true);
    if (!isLoaded && app.screen === 'lobby') reload();
  };
  useEffect(() => void follow(), [choice]);
  useOtherTabs(follow);
  return (
    <div class="row choices">
      <MapPicker choice={choice} onChange={reload} />
      <ModPicker app={app} choice={choice} onChange={reload} />
    </div>
  );
}
