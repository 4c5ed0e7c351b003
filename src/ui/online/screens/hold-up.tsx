// The card that says why a match has stopped: a pause, or a player who is away.
import { TICKS_PER_SECOND } from '../../../fixed';
import { memberName } from '../../../match/lobby/state';
import type { OnlineMatch } from '../../../match/online/online-match';
import { formatClock } from '../../../view/words';
import type { RoomProps } from '../../app';
import { opponentName } from '../words';
import { SeatBackButton } from './seats';

/** Shorter waits are the banner's business. */
const LONG_WAIT_MS = 3000;

const formatMs = (ms: number) => formatClock(Math.ceil(ms / 1000) * TICKS_PER_SECOND);

function describeClaim({ claimInMs, claimOutcome }: OnlineMatch): string {
  if (claimOutcome === 'no-win') {
    const when = claimInMs > 0 ? ` in ${formatMs(claimInMs)}` : '';
    return `They may have left while you were away, so there is no win to claim. Wait on, or end the match${when}.`;
  }
  if (claimInMs > 0) return `If they stay away, you can claim the win in ${formatMs(claimInMs)}.`;
  return claimOutcome === 'win'
    ? 'Wait on, or claim the win.'
    : 'Wait on, or claim the win. The failed connection may be yours, so the claim would be unconfirmed.';
}

export function HoldUp({ match }: { match: OnlineMatch }) {
  const { pause, claimInMs } = match;
  const opponent = opponentName(match);
  if (pause) {
    const isMine = pause.player === match.player;
    return (
      <section class="card hold-up" aria-label="Pause">
        <h2>{isMine ? 'You have paused the match' : `${opponent} has paused the match`}</h2>
        <p>The pause ends in {formatMs(pause.leftMs)} at the latest.</p>
        {isMine && (
          <button class="primary" onClick={() => match.setPausing(false)}>
            Play on
          </button>
        )}
      </section>
    );
  }
  if (match.isOver || (match.session.waitedMs < LONG_WAIT_MS && claimInMs > 0)) return null;
  return (
    <section class="card hold-up" aria-label="Waiting">
      <h2>Waiting for {opponent}</h2>
      <p>{describeClaim(match)}</p>
      <button class="primary" disabled={claimInMs > 0} onClick={() => match.claim()}>
        {match.claimOutcome === 'no-win' ? 'End the match' : 'Claim the win'}
      </button>
    </section>
  );
}

export function WatchedHoldUp({ app, room }: RoomProps) {
  const { match, members } = room.lobby.state;
  if (!match?.isLive || room.matchStanding === 'running') return null;
  const { pausedBy, ticket } = match;
  const absentee = members.find(({ isHere }) => !isHere);
  return (
    <section class="card hold-up">
      <h2>
        {pausedBy === null
          ? `Waiting for ${absentee ? memberName(absentee) : 'the host'}`
          : `${ticket.names[pausedBy]} has paused the match`}
      </h2>
      <SeatBackButton app={app} room={room} />
    </section>
  );
}
