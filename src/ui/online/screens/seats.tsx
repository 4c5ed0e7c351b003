import { LobbyHost, type Lobby } from '../../../match/lobby';
import {
  HOST_MEMBER_ID,
  memberOfPlayer,
  memberName,
  spectatorsIn,
  type LobbyMember,
} from '../../../match/lobby/state';
import { duelTeamOf, otherPlayer, PLAYERS, TEAM_NAMES, type Player } from '../../../sim';
import { SIDE_NAMES } from '../../../view/palette';
import type { RoomProps } from '../../app';
import { hasEmptyPlayerSeat } from '../seat-store';

const labelOf = (lobby: Lobby, member: LobbyMember) =>
  memberName(member) + (member.id === lobby.role.id ? ' (you)' : '');

/** The host, while it may move people about. */
const usherOf = ({ role, isBetweenMatches }: Lobby) =>
  role instanceof LobbyHost && isBetweenMatches ? role : undefined;

function Seat({ lobby, player }: { lobby: Lobby; player: Player }) {
  const { state, mainLink } = lobby;
  const member = memberOfPlayer(state, player);
  const isHosts = member?.id === HOST_MEMBER_ID;
  const isReady =
    member?.id === lobby.role.id ? lobby.role.isReady : isHosts ? state.isHostReady : state.isGuestReady;
  const standing = !member
    ? 'Waiting for them to open the link…'
    : !member.isHere
      ? 'Reconnecting…'
      : !lobby.isBetweenMatches
        ? 'Playing'
        : isReady
          ? 'Ready to start'
          : 'Not ready yet';
  const pingMs = isHosts === (lobby.role.id !== HOST_MEMBER_ID) ? mainLink?.pingMs : undefined;
  const usher = usherOf(lobby);
  return (
    <li class={TEAM_NAMES[duelTeamOf(player)]}>
      <strong>
        {SIDE_NAMES[duelTeamOf(player)]}: {member ? labelOf(lobby, member) : 'free'}
      </strong>
      <span aria-live="polite">{standing}</span>
      <small>
        {isHosts && 'Host. '}
        {pingMs !== undefined && `Ping ${Math.round(pingMs)} ms. `}
        {usher && member && !isHosts && <button onClick={() => usher.giveSeat(null)}>Free the seat</button>}
        {usher && isHosts && <button onClick={() => usher.swapSides()}>Swap sides</button>}
      </small>
    </li>
  );
}

export function Seats({ lobby }: { lobby: Lobby }) {
  return (
    <ul class="seats" aria-label="Players">
      {PLAYERS.map((player) => (
        <Seat key={player} lobby={lobby} player={player} />
      ))}
    </ul>
  );
}

/** It outlasts a guest who has left, until somebody else takes the seat. */
export function Score({ lobby: { state, score } }: { lobby: Lobby }) {
  const { match, terms } = state;
  const { hostWins, guestWins } = score;
  if (!match || hostWins + guestWins === 0) return null;
  const lastGuestName = match.ticket.names[otherPlayer(match.ticket.terms.hostSide)];
  const [left, right] = PLAYERS.map((player) => {
    const member = memberOfPlayer(state, player);
    return {
      name: member ? memberName(member) : lastGuestName,
      wins: player === terms.hostSide ? hostWins : guestWins,
    };
  });
  return (
    <p class="score" data-testid="score">
      <bdi>{left.name}</bdi> <b>{`${left.wins} – ${right.wins}`}</b> <bdi>{right.name}</bdi>
    </p>
  );
}

/** For a spectator whose own other tab was the player who is missing. */
export function SeatBackButton({ app, room }: RoomProps) {
  const { mainLink, state } = room.lobby;
  const isPlayerMissing = !mainLink || state.members.some(({ isHere }) => !isHere);
  if (room.role !== 'spectator' || !isPlayerMissing || !hasEmptyPlayerSeat(room.id)) return null;
  return (
    <button class="primary" onClick={() => app.join(room.id)}>
      Take your seat back
    </button>
  );
}

export function Spectators({ lobby }: { lobby: Lobby }) {
  const spectators = spectatorsIn(lobby.state);
  const usher = usherOf(lobby);
  if (spectators.length === 0) return null;
  return (
    <>
      <h3>Watching</h3>
      <ul class="spectators" aria-label="Spectators">
        {spectators.map((member) => (
          <li key={member.id}>
            <span>{labelOf(lobby, member)}</span>
            {usher && (
              <button
                aria-label={`Give the seat to ${memberName(member)}`}
                onClick={() => usher.giveSeat(member.id)}
              >
                Give the seat
              </button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
