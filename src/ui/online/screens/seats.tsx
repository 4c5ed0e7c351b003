import { HostLobby, type Lobby } from '../../../match/lobby';
import { HOST_ID, memberOn, nameOf, spectatorsIn, type Member } from '../../../match/lobby/state';
import { SIDES, TEAM_NAMES, type Side } from '../../../sim';
import { SIDE_NAMES } from '../../../view/palette';

const labelOf = (lobby: Lobby, member: Member) => nameOf(member) + (member.id === lobby.id ? ' (you)' : '');

/** The host, while it may move people about. */
const usherOf = (lobby: Lobby) => (lobby instanceof HostLobby && lobby.isBetweenMatches ? lobby : undefined);

function Seat({ lobby, side }: { lobby: Lobby; side: Side }) {
  const { state, mainLink } = lobby;
  const member = memberOn(state, side);
  const isHosts = member?.id === HOST_ID;
  const isReady = member?.id === lobby.id ? lobby.isReady : isHosts ? state.isHostReady : state.isGuestReady;
  const standing = !member
    ? 'Waiting for them to open the link…'
    : !member.isHere
      ? 'Reconnecting…'
      : state.match?.isLive
        ? 'Playing'
        : isReady
          ? 'Ready to start'
          : 'Not ready yet';
  const pingMs = isHosts === (lobby.id !== HOST_ID) ? mainLink?.pingMs : undefined;
  const usher = usherOf(lobby);
  return (
    <li class={TEAM_NAMES[side]}>
      <strong>
        {SIDE_NAMES[side]}: {member ? labelOf(lobby, member) : 'free'}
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
      {SIDES.map((side) => (
        <Seat key={side} lobby={lobby} side={side} />
      ))}
    </ul>
  );
}

export function Score({ lobby: { state } }: { lobby: Lobby }) {
  const [left, right] = SIDES.map((side) => memberOn(state, side));
  if (!left || !right || state.hostWins + state.guestWins === 0) return null;
  const winsOf = ({ id }: Member) => (id === HOST_ID ? state.hostWins : state.guestWins);
  return (
    <p class="score" data-testid="score">
      <bdi>{nameOf(left)}</bdi> <b>{`${winsOf(left)} – ${winsOf(right)}`}</b> <bdi>{nameOf(right)}</bdi>
    </p>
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
                aria-label={`Give the seat to ${nameOf(member)}`}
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
