import type { Ending, Match } from '../../match/match';

import { opponentOf, type Cause, type Result } from '../../sim';
import { SIDE_NAMES } from '../../view/palette';
import { formatClock } from '../../view/words';
import type { App } from '../app';
import { OfflinePart } from './offline-part';
import { RoomPart } from './room-part';

const ENDINGS: Partial<Record<Cause, string>> = {
  burnt: "'s reactor burnt",
  fallen: "'s reactor fell",
  'cut-off': "'s reactor was cut off from the ground",
  surrender: ' surrendered',
  time: "'s reactor was the more damaged when time ran out",
};

type Names = readonly string[];

function describeResult({ winner, cause, tick }: Result, names: Names): string {
  const when = `after ${formatClock(tick)}`;
  if (winner === null)
    return cause === 'time' ? `Time ran out ${when}.` : `Both sides lost at once, ${when}.`;
  const ending = ENDINGS[cause] ?? "'s reactor was destroyed";
  return `${names[winner]} wins: ${names[opponentOf(winner)]}${ending}, ${when}.`;
}

function describeEnding({ winner, reason }: Ending, names: Names): string {
  if (winner === null) return 'Nobody wins.';
  return `${names[winner]} wins: ${names[opponentOf(winner)]} ${reason === 'left' ? 'left' : 'stayed away'}.`;
}

function headline({ result, ending, side, isWatchOnly }: Match): string {
  const { winner = null } = result ?? ending ?? {};
  if (!result && winner === null) return 'Match abandoned';
  if (isWatchOnly) return 'Match over';
  return winner === null ? 'Draw' : winner === side ? 'Victory' : 'Defeat';
}

export function ResultCard({ app, match }: { app: App; match: Match }) {
  const { result, ending, names = SIDE_NAMES } = match;
  return (
    <section class="card result" aria-label="Result">
      <h2>{headline(match)}</h2>
      <p role="status">{result ? describeResult(result, names) : ending && describeEnding(ending, names)}</p>
      <RoomPart app={app} part="ResultActions" />
      {app.solo && (
        <div class="row">
          <button class="primary" onClick={() => app.playAgain()}>
            Play again
          </button>
          <OfflinePart app={app} part="Actions" />
          <button onClick={() => app.quit()}>Leave</button>
        </div>
      )}
    </section>
  );
}
