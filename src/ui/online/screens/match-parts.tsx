// What a lobby adds to the screens of a match.
import { strToU8, zipSync } from 'fflate';
import type { Lobby } from '../../../match/lobby';
import type { OnlineMatch } from '../../../match/online/online-match';
import { REPLAY_EXTENSION } from '../../../match/replay';
import { TEAM_NAMES } from '../../../sim';
import type { OnlineProps } from '../../app';
import { downloadFile } from '../../browser/files';
import { KeepMapButton } from '../../maps/keep-map-button';
import { downloadReplay } from '../../replays/files';
import { LeaveButton } from '../../screens/confirm-dialog';
import { BUILD_VERSION, describeWaitForNextMatch, describeSpectators, opponentName } from '../lobby-texts';
import { MatchChat } from './chat';
import { LobbyScore, RetakeSeatButton } from './seats';
import { TICKS_PER_SECOND } from '../../../fixed';
import { memberName } from '../../../match/lobby/state';
import { formatClock } from '../../../view/player-text';

/** The waiting card appears after this long. Until then only the alert mentions the wait. */
const LONG_WAIT_MS = 3000;

const formatMs = (ms: number) => formatClock(Math.ceil(ms / 1000) * TICKS_PER_SECOND);

function describeClaim({ claimInMs, claimOutcome }: OnlineMatch) {
  if (claimOutcome === 'no-win') {
    const when = claimInMs > 0 ? ` in ${formatMs(claimInMs)}` : '';
    return `They may have left while you were away, so there is no win to claim. Wait on, or end the match${when}.`;
  }
  if (claimInMs > 0) return `If they stay away, you can claim the win in ${formatMs(claimInMs)}.`;
  return claimOutcome === 'win'
    ? 'Wait on, or claim the win.'
    : 'Wait on, or claim the win. The failed connection may be yours, so the claim would be unconfirmed.';
}

/** Tells a player why the match has stopped: a pause, or an opponent who is away. */
function PauseOrWaitCard({ match }: { match: OnlineMatch }) {
  const { pause, claimInMs } = match;
  const opponent = opponentName(match);
  if (pause) {
    const isMine = pause.player === match.player;
    return (
      <section class="card stopped-match" aria-label="Pause">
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
    <section class="card stopped-match" aria-label="Waiting">
      <h2>Waiting for {opponent}</h2>
      <p>{describeClaim(match)}</p>
      <button class="primary" disabled={claimInMs > 0} onClick={() => match.claim()}>
        {match.claimOutcome === 'no-win' ? 'End the match' : 'Claim the win'}
      </button>
    </section>
  );
}

function SpectatorWaitCard({ app, connection }: OnlineProps) {
  const { lobby, runState, absentMember } = connection;
  if (!lobby.state.match?.isLive || runState === 'running') return null;
  const { pausedBy, ticket } = lobby.state.match;
  return (
    <section class="card stopped-match">
      <h2>
        {pausedBy === null
          ? `Waiting for ${absentMember ? memberName(absentMember) : 'the host'}`
          : `${ticket.names[pausedBy]} has paused the match`}
      </h2>
      <RetakeSeatButton app={app} connection={connection} />
    </section>
  );
}

/** Downloads all that a developer needs to find a desync: where the games diverged, the browser, and the replay. */
function downloadDesyncReport({ desync, team, recorder }: OnlineMatch) {
  const report = { version: BUILD_VERSION, browser: navigator.userAgent, side: TEAM_NAMES[team], ...desync };
  const files = {
    'report.json': strToU8(JSON.stringify(report, null, 2)),
    [`match${REPLAY_EXTENSION}`]: recorder.toFile(),
  };
  downloadFile('strutfall-desync.zip', zipSync(files));
}

/** The match on show, if this page is one of its players. */
const playedIn = ({ played, match }: Lobby) => (played === match ? played : undefined);

export function MatchControls({ app, connection }: OnlineProps) {
  const { lobby } = connection;
  const played = playedIn(lobby);
  return (
    <>
      {played ? <PauseOrWaitCard match={played} /> : <SpectatorWaitCard app={app} connection={connection} />}
      {lobby.isOpen && <MatchChat connection={connection} note={describeSpectators(lobby)} />}
    </>
  );
}

function ReportButton({ match }: { match: OnlineMatch | undefined }) {
  if (!match?.desync) return null;
  return <button onClick={() => downloadDesyncReport(match)}>Download desync report</button>;
}

export function MenuActions({ app, connection: { lobby } }: OnlineProps) {
  const played = playedIn(lobby);
  const pause = () => {
    played?.setPausing(true);
    app.closeDialog();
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

export function ResultActions({ app, connection }: OnlineProps) {
  const { lobby, role } = connection;
  const { isOpen, offersRematch } = lobby;
  const played = playedIn(lobby);
  const note = describeWaitForNextMatch(lobby, played);
  return (
    <>
      <LobbyScore lobby={lobby} />
      {isOpen && note && <p>{note}</p>}
      <div class="row">
        {offersRematch && (
          <button class="primary" disabled={lobby.role.isReady} onClick={() => app.playAgain()}>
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
        <LeaveButton app={app} />
      </div>
    </>
  );
}
