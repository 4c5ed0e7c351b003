import { useEffect, useMemo } from 'preact/hooks';
import { beginnerSetup, STANDARD_SETUP, type GameContent } from '../../../match/setup';
import { FORTS } from '../../../sim';
import { SIDE_NAMES } from '../../../view/palette';
import type { App, RoomProps } from '../../app';
import { KeepMapButton } from '../../maps/keep-map-button';
import { LobbyChoice } from '../../maps/lobby-choice';
import { MapPicker } from '../../maps/map-picker';
import { ModPicker } from '../../mods/mod-picker';
import { SetupForm } from '../../screens/setup-form';
import { useOtherTabs } from '../../widgets/use-other-tabs';
import { HostRoom } from '../host-room';

/** The next match's map, mods and options. The host chooses, and the others read. */
export function Terms({ app, room }: RoomProps) {
  const { state, content } = room.lobby;
  const host = room instanceof HostRoom ? room : undefined;
  const current = content?.id === state.terms.contentId ? content : undefined;
  return (
    <>
      {host && <HostChoices app={app} host={host} content={current} />}
      <div class="row">
        <p>
          {' '}
          {current
            ? `Map: ${current.rules.map.name}. Mods: ${current.modNames.join(', ') || 'none'}.`
            : 'Waiting for the map and mods…'}{' '}
        </p>
        {current && !host && <KeepMapButton key={current.id} app={app} content={current} />}
      </div>
      <SetupForm
        setup={state.terms.setup}
        incomeLabels={[`${SIDE_NAMES[0]} income`, `${SIDE_NAMES[1]} income`]}
        onChange={host && ((setup) => host.lobby.role.changeSetup(setup))}
      />
      {host && content && (
        <div class="row presets">
          <button onClick={() => host.lobby.role.changeSetup(STANDARD_SETUP)}>Standard</button>
          {FORTS.map((fort) => (
            <button
              key={fort}
              onClick={() => host.lobby.role.changeSetup(beginnerSetup(content.rules, fort))}
            >
              {SIDE_NAMES[fort]} is a beginner
            </button>
          ))}
        </div>
      )}
    </>
  );
}

interface HostChoicesProps {
  readonly app: App;
  readonly host: HostRoom;
  /** What the next match is to be played with, once it has loaded. */
  readonly content?: GameContent;
}

/** The lobby's content follows these pickers, also after a reload, or an edit in another tab. */
function HostChoices({ app, host, content }: HostChoicesProps) {
  const choice = useMemo(() => new LobbyChoice(host.id), [host]);
  const reload = () => void host.reloadContent();
  const follow = async () => {
    // Where storage or the server fails, the content that is loaded stands.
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
