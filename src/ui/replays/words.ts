import { computerName, type Seats } from '../../match/replay/header';
import { LEFT, opponentOf } from '../../sim';
import type { Summary } from './summary';

export const APPROXIMATE =
  'This replay was made by another version of the game, or has been altered. It is exact every 10 s, and the motion between is approximate.';

const ENDINGS = { claimed: 'was away too long', left: 'left', desynced: 'lost track' } as const;

export function namesOfSeats({ side, opponent }: Seats): [string, string] {
  const other = opponent ? computerName(opponent) : 'Nobody';
  return side === LEFT ? ['Player', other] : [other, 'Player'];
}

export function describePlayers([left, right]: readonly [string, string]): string {
  return `${left} against ${right}`;
}

export function describeOutcome({ outcome, names }: Summary): string {
  if (!outcome) return 'Unfinished';
  if (outcome.winner === null) return 'reason' in outcome ? 'Abandoned' : 'Draw';
  const how = 'reason' in outcome ? `: ${names[opponentOf(outcome.winner)]} ${ENDINGS[outcome.reason]}` : '';
  return `${names[outcome.winner]} won${how}`;
}
