import { NO_INPUT } from '../game';

/** An input that is not empty, and its tick. */
export interface InputAtTick {
  readonly tick: number;
  readonly input: Uint8Array;
}

/** One player's inputs from `firstTick` up to, but not including, `endTick`. */
export interface InputSpan {
  readonly firstTick: number;
  readonly endTick: number;
  readonly entries: readonly InputAtTick[];
}

/** One player's inputs, append-only. Input N takes the state from tick N to N + 1. */
export class InputLog {
  /** The tick of each non-empty input. They are stored compactly, as a crashed peer may ask for them all. */
  private ticks: number[] = [];
  /** Where each non-empty input starts in `bytes`, and then where the next will. */
  private starts = [0];
  private bytes = NO_INPUT;
  /** The first tick whose input is not known. */
  endTick: number;

  constructor(private firstTick = 0) {
    this.endTick = firstTick;
  }

  append(input: Uint8Array): void {
    const tick = this.endTick++;
    if (input.length === 0) return;
    const start = this.starts[this.ticks.length];
    const end = start + input.length;
    if (end > this.bytes.length) {
      const earlier = this.bytes;
      this.bytes = new Uint8Array(2 * end);
      this.bytes.set(earlier);
    }
    this.bytes.set(input, start);
    this.ticks.push(tick);
    this.starts.push(end);
  }

  /** The input of a tick, or the prediction if it is not known yet. */
  at(tick: number): Uint8Array {
    const index = this.countBefore(tick);
    return this.ticks[index] === tick ? this.inputAtIndex(index) : NO_INPUT;
  }

  since(firstTick: number): Uint8Array[] {
    return expandInputSpan(this.span(firstTick), firstTick);
  }

  /** Returns the part of a range of ticks that the log holds. */
  span(fromTick: number, toTick = this.endTick): InputSpan {
    const firstTick = Math.max(fromTick, this.firstTick);
    const endTick = Math.max(firstTick, Math.min(toTick, this.endTick));
    const first = this.countBefore(firstTick);
    const entries = this.ticks
      .slice(first, this.countBefore(endTick))
      .map((tick, offset) => ({ tick, input: this.inputAtIndex(first + offset) }));
    return { firstTick, endTick, entries };
  }

  /** Drops all inputs. `endTick` stays as it is. */
  clear(): void {
    this.ticks = [];
    this.starts = [0];
    this.bytes = NO_INPUT;
    this.firstTick = this.endTick;
  }

  private inputAtIndex(index: number): Uint8Array {
    return this.bytes.subarray(this.starts[index], this.starts[index + 1]);
  }

  /** How many non-empty inputs come before `tick`. */
  private countBefore(tick: number): number {
    let [low, high] = [0, this.ticks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ticks[middle] < tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Returns one input for each tick of a span from `fromTick` on, the empty ones too. */
export function expandInputSpan({ entries, endTick }: InputSpan, fromTick: number): Uint8Array[] {
  const inputs = Array<Uint8Array>(Math.max(endTick - fromTick, 0)).fill(NO_INPUT);
  for (const { tick, input } of entries) if (tick >= fromTick) inputs[tick - fromTick] = input;
  return inputs;
}
