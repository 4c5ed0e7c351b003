// What a lobby adds to the screens of a match.
import { TICKS_PER_SECOND } from '../../../fixed';
import type { Lobby } from '../../../match/lobby';
import type { OnlineMatch } from '../../../match/online/online-match';
import { formatClock } from '../../../view/words';
import { KeepMapButton } from '../../maps/keep-map-button';
import { downloadReplay } from '../../replays/files';
import { downloadDesyncReport } from '../desync-file';
import { describeAudience, opponentName } from '../words';
import { MatchChat } from './chat';
import type { RoomProps } from './index';
import { Score } from './seats';

/** Shorter waits are the banner's business. */
const LONG_WAIT_MS = 3000;

const formatMs = (ms: number) => formatClock(Math.ceil(ms / 1000) * TICKS_PER_SECOND);
const playedIn = ({ played, match }: Lobby) => (played === match ? played : undefined);

function HoldUp({ match }: { match: OnlineMatch }) {
  const { pause, claimInMs } = match;
  const opponent = opponentName(match);
  if (pause) {
    const isMine = pause.side === match.side;
    return (
      <section class="card hold-up" aria-label="Pause">
        <h2>{isMine ? 'You have paused the match' : `${opponent} has paused the match`}</h2>
        <p>It goes on in {formatMs(pause.leftMs)} at the latest.</p>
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
      <p>
        {claimInMs > 0
          ? `If they stay away, you can claim the win in ${formatMs(claimInMs)}.`
          : 'Wait on, or claim the win.'}
      </p>
      <button class="primary" disabled={claimInMs > 0} onClick={() => match.claim()}>
        Claim the win
      </button>
    </section>
  );
}

function WatchedHoldUp({ lobby: { state } }: { lobby: Lobby }) {
  if (!state.match?.isLive) return null;
  const { pausedBy, ticket } = state.match;
  const absent = state.members.find(({ isHere }) => !isHere);
  if (pausedBy === null && !absent) return null;
  return (
    <section class="card hold-up">
      <h2>
        {pausedBy === null ? 'A player is reconnecting' : `${ticket.names[pausedBy]} has paused the match`}
      </h2>
    </section>
  );
}

export function MatchControls({ room: { lobby } }: RoomProps) {
  const played = playedIn(lobby);
  return (
    <>
      {played ? <HoldUp match={played} /> : <WatchedHoldUp lobby={lobby} />}
      {lobby.isOpen && <MatchChat lobby={lobby} note={describeAudience(lobby)} />}
    </>
  );
}

function ReportButton({ match }: { match: OnlineMatch | undefined }) {
  return match?.desync ? (
    <button onClick={() => downloadDesyncReport(match)}>Download desync report</button>
  ) : null;
}

export function MenuActions({ app, room: { lobby } }: RoomProps) {
  const played = playedIn(lobby);
  const pause = () => {
    played?.setPausing(true);
    app.ask(undefined);
  };
  return (
    <>
      {played && !played.isOver && (
        <button disabled={!played.canPause} onClick={pause}>
          Pause ({played.pausesLeft} left)
        </button>
      )}
      <ReportButton match={played} />
    </>
  );
}

/** What stands between this result and the next match. */
function describeNextMatch(lobby: Lobby): string | undefined {
  const { state, side } = lobby;
  const played = playedIn(lobby);
  if (state.countdownSeconds > 0) return `Starting in ${state.countdownSeconds}…`;
  if (side === undefined) return played && 'The host has taken your seat back. You can stay and watch.';
  if (!played) return 'You have a seat in the next match. Go back to the lobby to get ready.';
  if (lobby.isReady) return 'Waiting for your opponent…';
  if (state.terms.guestId === null) return undefined;
  if (!lobby.offersRematch) return 'The host has changed the next match. The lobby shows how.';
  const isOpponentReady = side === state.terms.hostSide ? state.isGuestReady : state.isHostReady;
  return isOpponentReady ? `${opponentName(played)} wants a rematch.` : undefined;
}

export function ResultActions({ app, room: { lobby, role } }: RoomProps) {
  const { isReady, isOpen, offersRematch } = lobby;
  const played = playedIn(lobby);
  const news = describeNextMatch(lobby);
  return (
    <>
      <Score lobby={lobby} />
      {isOpen && news && <p>{news}</p>}
      <div class="row">
        {offersRematch && (
          <button class="primary" disabled={isReady} onClick={() => app.playAgain()}>
            Rematch
          </button>
        )}
        {isOpen && (
          <button class={offersRematch ? '' : 'primary'} onClick={() => lobby.dismissMatch()}>
            Back to lobby
          </button>
        )}
        <ReportButton match={played} />
        {played && (
          <button onClick={() => downloadReplay(played.recorder.toReplay())}>Download replay</button>
        )}
        {role === 'guest' && played && <KeepMapButton app={app} content={played.recorder.header.content} />}
        <button onClick={() => app.quit()}>Leave</button>
      </div>
    </>
  );
}
