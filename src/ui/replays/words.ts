import type { Ending } from '../../match/match';
import { computerName, type Seats } from '../../match/replay/header';
import { opposingTeam } from '../../sim';
import { distinctNames } from '../../view/words';
import type { Summary } from './summary';

export const APPROXIMATE =
  'This replay was made by another version of the game, or has been altered. It is exact every 10 s, and the motion between is approximate.';

const WITHOUT_WINNER: Partial<Record<Ending['reason'], string>> = {
  unconfirmed: 'Unconfirmed',
  surrendered: 'Draw: both gave up',
};

export function namesOfSeats({ side, opponent }: Seats): [string, string] {
  const other = opponent ? computerName(opponent) : 'Nobody';
  return side === 0 ? ['Player', other] : [other, 'Player'];
}

export function describePlayers([left, right]: readonly [string, string]): string {
  return `${left} against ${right}`;
}

export function describeOutcome(summary: Summary): string {
  const { outcome } = summary;
  if (!outcome) return 'Unfinished';
  const names = distinctNames(summary.names);
  const { winner } = outcome;
  if (!('reason' in outcome)) return winner === null ? 'Draw' : `${names[winner]} won`;
  if (winner === null) return WITHOUT_WINNER[outcome.reason] ?? 'Abandoned';
  const how = outcome.reason === 'claimed' ? 'was away too long' : outcome.reason;
  return `${names[winner]} won: ${names[opposingTeam(winner)]} ${how}`;
}
