import { NO_INPUT } from '../game';

/** An input that is not empty. */
export interface Change {
  readonly tick: number;
  readonly input: Uint8Array;
}

/** One player's inputs from `firstTick` up to, but not including, `endTick`. */
export interface InputSpan {
  readonly firstTick: number;
  readonly endTick: number;
  readonly changes: readonly Change[];
}

/** One player's inputs. Input N takes the state from tick N to N + 1. Once here, it cannot change. */
export class InputLog {
  /** Of each input that is not empty. A peer who has lost everything is told all of them, so they lie packed. */
  private ticks: number[] = [];
  /** Where each of them starts in `bytes`, and then where the next will. */
  private starts = [0];
  private bytes = NO_INPUT;
  private count: number;

  constructor(private firstTick = 0) {
    this.count = firstTick;
  }

  /** The first tick whose input is not known. */
  get endTick(): number {
    return this.count;
  }

  append(input: Uint8Array): void {
    const tick = this.count++;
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
    const place = this.placeOf(tick);
    return this.ticks[place] === tick ? this.inputIn(place) : NO_INPUT;
  }

  since(firstTick: number): Uint8Array[] {
    return inputsOf(this.span(firstTick), firstTick);
  }

  /** As much of that stretch as the log holds. */
  span(fromTick: number, toTick = this.count): InputSpan {
    const firstTick = Math.max(fromTick, this.firstTick);
    const endTick = Math.max(firstTick, Math.min(toTick, this.count));
    const first = this.placeOf(firstTick);
    const changes = this.ticks
      .slice(first, this.placeOf(endTick))
      .map((tick, at) => ({ tick, input: this.inputIn(first + at) }));
    return { firstTick, endTick, changes };
  }

  /** Drops all that it holds, and goes on from the same tick. */
  forget(): void {
    this.ticks = [];
    this.starts = [0];
    this.bytes = NO_INPUT;
    this.firstTick = this.count;
  }

  private inputIn(place: number): Uint8Array {
    return this.bytes.subarray(this.starts[place], this.starts[place + 1]);
  }

  /** How many of the inputs came before that tick. */
  private placeOf(tick: number): number {
    let [low, high] = [0, this.ticks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ticks[middle] < tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Each input of a span from a tick on, the empty ones too. */
export function inputsOf({ changes, endTick }: InputSpan, fromTick: number): Uint8Array[] {
  const inputs = Array<Uint8Array>(Math.max(endTick - fromTick, 0)).fill(NO_INPUT);
  for (const { tick, input } of changes) if (tick >= fromTick) inputs[tick - fromTick] = input;
  return inputs;
}
