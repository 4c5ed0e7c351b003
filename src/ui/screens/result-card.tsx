import { HostLobby } from '../../match/lobby';
import type { Match } from '../../match/match';
import { STANDARD_SETUP } from '../../match/setup';
import { opponentOf, type Cause, type Result } from '../../sim';
import { SIDE_NAMES } from '../../view/palette';
import { formatClock } from '../../view/words';
import type { App } from '../app';
import { OfflinePart } from './offline-part';
import { Terms } from './terms';

const ENDINGS: Partial<Record<Cause, string>> = {
  burnt: "'s reactor burnt",
  fallen: "'s reactor fell",
  'cut-off': "'s reactor was cut off from the ground",
  surrender: ' surrendered',
  time: "'s reactor was the more damaged when time ran out",
};

function describeResult({ winner, cause, tick }: Result): string {
  const when = `after ${formatClock(tick)}`;
  if (winner === null)
    return cause === 'time' ? `Time ran out ${when}.` : `Both sides lost at once, ${when}.`;
  const ending = ENDINGS[cause] ?? "'s reactor was destroyed";
  return `${SIDE_NAMES[winner]} wins: ${SIDE_NAMES[opponentOf(winner)]}${ending}, ${when}.`;
}

function headline({ result, side, isWatchOnly }: Match): string {
  if (!result) return 'Match abandoned';
  if (isWatchOnly) return 'Match over';
  return result.winner === null ? 'Draw' : result.winner === side ? 'Victory' : 'Defeat';
}

export function ResultCard({ app, match }: { app: App; match: Match }) {
  const lobby = app.room?.lobby;
  const waitAgain = (host: HostLobby) => {
    host.dismissMatch();
    app.say(undefined);
  };
  return (
    <section class="card result" aria-label="Result">
      <h2>{headline(match)}</h2>
      {match.result && <p role="status">{describeResult(match.result)}</p>}
      {lobby?.isFriendHere && (
        // Options that are not the standard ones stay in view, so that nobody agrees to them unseen.
        <details open={JSON.stringify(lobby.setup) !== JSON.stringify(STANDARD_SETUP) || undefined}>
          <summary>Options for the next match</summary>
          <Terms lobby={lobby} />
        </details>
      )}
      {lobby?.isFriendReady && <p>Your friend wants a rematch.</p>}
      {lobby?.isReady && <p>Waiting for your friend…</p>}
      <div class="row">
        {lobby?.isFriendHere !== false && (
          <button class="primary" disabled={lobby?.isReady} onClick={() => app.playAgain()}>
            {lobby ? 'Rematch' : 'Play again'}
          </button>
        )}
        {lobby instanceof HostLobby && !lobby.isFriendHere && (
          <button class="primary" onClick={() => waitAgain(lobby)}>
            Back to lobby
          </button>
        )}
        <OfflinePart app={app} part="Actions" />
        <button onClick={() => app.quit()}>Leave</button>
      </div>
    </section>
  );
}
