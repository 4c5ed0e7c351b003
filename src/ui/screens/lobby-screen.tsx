import type { GameContent } from '../../match/game-content';
import { SIDES, TEAM_NAMES, type Side } from '../../sim';
import { SIDE_NAMES } from '../../view/palette';
import type { App } from '../app';
import type { Room } from '../room';
import { Invitation } from './invitation';
import { Terms } from './terms';

export function LobbyScreen({ app, room, content }: { app: App; room: Room; content: GameContent }) {
  const { lobby, link } = room;
  const stateOf = (side: Side) => {
    if (side !== lobby.side && !lobby.isFriendHere) return 'Waiting for them to open the link…';
    return (side === lobby.side ? lobby.isReady : lobby.isFriendReady) ? 'Ready to start' : 'Not ready yet';
  };
  return (
    <section class="card lobby" aria-label="Lobby">
      {link && <Invitation link={link} />}
      <ul class="seats" aria-live="polite">
        {SIDES.map((side) => (
          <li key={side} class={TEAM_NAMES[side]}>
            <strong>
              {SIDE_NAMES[side]}: {side === lobby.side ? 'you' : 'your friend'}
            </strong>
            {stateOf(side)}
          </li>
        ))}
      </ul>
      <Terms lobby={lobby} />
      <p>
        Map: {content.rules.map.name}. Mods: {content.modNames.join(', ') || 'none'}.
      </p>
      <div class="row">
        <button class="primary" aria-pressed={lobby.isReady} onClick={() => lobby.setReady(!lobby.isReady)}>
          Ready
        </button>
        <button onClick={() => app.quit()}>Leave</button>
      </div>
    </section>
  );
}
