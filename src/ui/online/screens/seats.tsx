import { LobbyHostRole, type Lobby } from '../../../match/lobby';
import { HOST_MEMBER_ID, lobbyMemberOfPlayer, memberName, spectatorsIn } from '../../../match/lobby/state';
import type { LobbyMember } from '../../../match/lobby/state';
import { duelTeamOf, otherPlayer, ALL_PLAYERS, TEAM_NAMES, type Player } from '../../../sim';
import { TEAM_LABELS } from '../../../view/palette';
import type { OnlineProps } from '../../app';
import { hasSeatToResume } from '../seat-store';

const labelOf = (lobby: Lobby, member: LobbyMember) =>
  memberName(member) + (member.id === lobby.role.id ? ' (you)' : '');

/** Our role, if we are the host and may change who sits where: between matches. */
const seatingHostOf = ({ role, isBetweenMatches }: Lobby) =>
  role instanceof LobbyHostRole && isBetweenMatches ? role : undefined;

function describeSeat({ role, state, isBetweenMatches }: Lobby, member: LobbyMember | undefined) {
  if (!member) return 'Waiting for them to open the link…';
  if (!member.isHere) return 'Reconnecting…';
  if (!isBetweenMatches) return 'Playing';
  const isReadyInState = member.id === HOST_MEMBER_ID ? state.isHostReady : state.isGuestReady;
  return (member.id === role.id ? role.isReady : isReadyInState) ? 'Ready to start' : 'Not ready yet';
}

function Seat({ lobby, player }: { lobby: Lobby; player: Player }) {
  const team = duelTeamOf(player);
  const member = lobbyMemberOfPlayer(lobby.state, player);
  const isHostSeat = member?.id === HOST_MEMBER_ID;
  const pingMs = isHostSeat === (lobby.role.id !== HOST_MEMBER_ID) ? lobby.mainLink?.pingMs : undefined;
  const host = seatingHostOf(lobby);
  return (
    <li class={TEAM_NAMES[team]}>
      <strong>
        {TEAM_LABELS[team]}: {member ? labelOf(lobby, member) : 'free'}
      </strong>
      <span aria-live="polite">{describeSeat(lobby, member)}</span>
      <small>
        {isHostSeat && 'Host. '}
        {pingMs !== undefined && `Ping ${Math.round(pingMs)} ms. `}
        {host && member && !isHostSeat && <button onClick={() => host.giveSeat(null)}>Free the seat</button>}
        {host && isHostSeat && <button onClick={() => host.swapSides()}>Swap sides</button>}
      </small>
    </li>
  );
}

export function PlayerSeatList({ lobby }: { lobby: Lobby }) {
  return (
    <ul class="seats" aria-label="Players">
      {ALL_PLAYERS.map((player) => (
        <Seat lobby={lobby} player={player} />
      ))}
    </ul>
  );
}

/** Each player's wins. A guest who has left stays in the score until somebody else takes the seat. */
export function LobbyScore({ lobby: { state, score } }: { lobby: Lobby }) {
  const { match, terms } = state;
  const { hostWins, guestWins } = score;
  if (!match || hostWins + guestWins === 0) return null;
  const lastGuestName = match.ticket.names[otherPlayer(match.ticket.terms.hostSide)];
  const [left, right] = ALL_PLAYERS.map((player) => {
    const member = lobbyMemberOfPlayer(state, player);
    const name = member ? memberName(member) : lastGuestName;
    return { name, wins: player === terms.hostSide ? hostWins : guestWins };
  });
  return (
    <p class="score" data-testid="score">
      <bdi>{left.name}</bdi> <b>{`${left.wins} – ${right.wins}`}</b> <bdi>{right.name}</bdi>
    </p>
  );
}

/** Lets a spectator take the seat of a missing player, if that player was another tab of this browser. */
export function RetakeSeatButton({ app, connection }: OnlineProps) {
  const isPlayerMissing = !connection.lobby.mainLink || connection.absentMember;
  if (connection.role !== 'spectator' || !isPlayerMissing || !hasSeatToResume(connection.id)) return null;
  return (
    <button class="primary" onClick={() => app.join(connection.id)}>
      Take your seat back
    </button>
  );
}

export function SpectatorList({ lobby }: { lobby: Lobby }) {
  const spectators = spectatorsIn(lobby.state);
  const host = seatingHostOf(lobby);
  if (spectators.length === 0) return null;
  return (
    <>
      <h3>Watching</h3>
      <ul class="spectators" aria-label="Spectators">
        {spectators.map((member) => (
          <li key={member.id}>
            <span>{labelOf(lobby, member)}</span>
            {host && (
              <button
                aria-label={`Give the seat to ${memberName(member)}`}
                onClick={() => host.giveSeat(member.id)}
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
