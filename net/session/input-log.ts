import { NO_INPUT } from '../game';
import { WINDOW_TICKS } from './limits';

/** Twice what is ever needed: an input is done with once both sides have run it, two windows later at most. */
const CAPACITY_TICKS = 4 * WINDOW_TICKS;

/** One player's recent inputs. Input N takes the state from tick N to N + 1. Once here, it cannot change. */
export class InputLog {
  private readonly ring = Array.from({ length: CAPACITY_TICKS }, () => NO_INPUT);
  private count = 0;

  /** The first tick whose input is not known. */
  get endTick(): number {
    return this.count;
  }

  append(input: Uint8Array): void {
    this.ring[this.count++ % CAPACITY_TICKS] = input;
  }

  /** The input of a tick, or the prediction if it is not known yet. */
  at(tick: number): Uint8Array {
    return tick < this.count ? this.ring[tick % CAPACITY_TICKS] : NO_INPUT;
  }

  since(firstTick: number): Uint8Array[] {
    const inputs: Uint8Array[] = [];
    for (let tick = firstTick; tick < this.count; tick++) inputs.push(this.at(tick));
    return inputs;
  }
}
