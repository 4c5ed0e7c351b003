import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import type { Match } from '../../match/match';

/** Longer than any order takes to reach our own world. */
const ORDER_ARRIVES_TICKS: Ticks = TICKS_PER_SECOND / 2;

/** Keeps the keys that the world believes to be down the same as those that are. */
export class Steering {
  private sent = { direction: 0, gallop: 0, tick: -Infinity };

  constructor(private readonly match: Pick<Match, 'world' | 'player' | 'isPaused' | 'order'>) {}

  /** Call as often as you like: only a change is sent. After a reload the world may hold keys that nobody does. */
  hold(direction: number, isGalloping: boolean): void {
    const { world, player, isPaused } = this.match;
    // The order would be dropped. What has changed meanwhile is sent when the match goes on.
    if (isPaused) return;
    const { tick, sappers } = world;
    const gallop = Number(isGalloping && direction !== 0);
    const believed =
      tick < this.sent.tick + ORDER_ARRIVES_TICKS
        ? this.sent
        : { direction: sappers.heldDirection[player], gallop: sappers.heldGallop[player] };
    if (believed.direction === direction && believed.gallop === gallop) return;
    this.sent = { direction, gallop, tick };
    this.match.order({ kind: 'steer', direction, gallop });
  }
}
