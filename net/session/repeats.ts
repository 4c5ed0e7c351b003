import type { InputLog } from './input-log';

/** Outlasts nearly every burst of loss. */
const REPEATS = 8;
const PACKETS_PER_FULL_ONE = 4;

/**
 * An input stays unacknowledged for a whole round trip, and at 400 ms would be sent 25 times. So after its
 * first few packets it goes only in every fourth, which halves the cost of commands on a long path.
 */
export class Repeats {
  /** Where the inputs ended in each of the latest packets. */
  private readonly endTicks = Array<number>(REPEATS).fill(0);
  private packets = 0;

  /** Call once for each packet. */
  firstTickToSend(inputs: InputLog, ackedTick: number): number {
    const slot = this.packets++ % REPEATS;
    const recentTick = this.endTicks[slot];
    this.endTicks[slot] = inputs.endTick;
    const savesBytes = inputs.span(ackedTick, recentTick).changes.length > 0;
    return savesBytes && slot % PACKETS_PER_FULL_ONE > 0 ? recentTick : ackedTick;
  }
}
