import { useState } from 'preact/hooks';
import { memberName } from '../../../match/lobby/state';
import { MAX_PLAYER_NAME_CHARS } from '../../../match/online/message-schemas';
import type { RoomProps } from '../../app';
import { Invitation } from '../../screens/invitation';
import { TurnForm } from '../../screens/turn-form';
import { HostRoom } from '../host-room';
import { storedPlayerName, type Room } from '../room';
import { Chat } from './chat';
import { LeaveButton, LeaveQuestion } from './leaving';
import { Score, SeatBackButton, Seats, Spectators } from './seats';
import { Terms } from './terms';

function NameField({ room: { lobby } }: { room: Room }) {
  const [name, setName] = useState(lobby.role.name);
  return (
    <label>
      <span>Your name</span>
      <input
        value={name}
        maxLength={MAX_PLAYER_NAME_CHARS}
        placeholder={memberName({ id: lobby.role.id ?? 0, name: '' })}
        onInput={({ currentTarget: { value } }) => {
          setName(value);
          storedPlayerName.write(value);
          lobby.role.rename(value);
        }}
      />
    </label>
  );
}

export function LobbyScreen({ app, room }: RoomProps) {
  const { lobby } = room;
  const { countdownSeconds, match, terms } = lobby.state;
  const canBeReady = lobby.isBetweenMatches && lobby.content?.id === terms.contentId;
  return (
    <div class="lobby">
      <section class="card" aria-label="Lobby">
        {room instanceof HostRoom && <Invitation link={room.link} />}
        <Score lobby={lobby} />
        <Seats lobby={lobby} />
        <Terms app={app} room={room} />
        <div class="row go">
          {' '}
          {lobby.player === undefined ? (
            <p role="status">
              {match?.isLive
                ? 'Joining the match…'
                : 'You are a spectator. The match will show when it starts.'}
            </p>
          ) : (
            <button
              class="primary"
              disabled={!canBeReady}
              aria-pressed={lobby.role.isReady}
              onClick={() => lobby.setReady(!lobby.role.isReady)}
            >
              Ready
            </button>
          )}
          {countdownSeconds > 0 && <strong role="timer">Starting in {countdownSeconds}…</strong>}
          <SeatBackButton app={app} room={room} />
          <LeaveButton app={app} room={room} />
        </div>
      </section>
      <aside class="card" aria-label="People">
        <NameField room={room} />
        <Spectators lobby={lobby} />
        <Chat room={room} />
        {room instanceof HostRoom && room.mayNeedTurn && <TurnForm app={app} />}
      </aside>
      {app.dialog === 'leave' && <LeaveQuestion app={app} room={room} />}
    </div>
  );
}
