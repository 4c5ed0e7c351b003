import { NO_INPUT } from '../../../net';
import { LEFT } from '../../sim';
import { encodeCommand } from '../command-codec';
import type { Match } from '../match';

/**
 * For a match whose session will not run again. One last tick, which is only shown, has a player who has gone
 * give up, and so take their vehicles along.
 */
export function showDeparture({ ending, result, game }: Match): void {
  if (result || !ending || ending.winner === null) return;
  const surrender = encodeCommand({ kind: 'surrender' });
  game.advance(ending.winner === LEFT ? [NO_INPUT, surrender] : [surrender, NO_INPUT]);
}
