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
  private changes: Change[] = [];
  private readonly byTick = new Map<number, Uint8Array>();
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
    this.changes.push({ tick, input });
    this.byTick.set(tick, input);
  }

  /** The input of a tick, or the prediction if it is not known yet. */
  at(tick: number): Uint8Array {
    return this.byTick.get(tick) ?? NO_INPUT;
  }

  since(firstTick: number): Uint8Array[] {
    return inputsOf(this.span(firstTick), firstTick);
  }

  /** As much of that stretch as the log holds. */
  span(fromTick: number, toTick = this.count): InputSpan {
    const firstTick = Math.max(fromTick, this.firstTick);
    const endTick = Math.max(firstTick, Math.min(toTick, this.count));
    return {
      firstTick,
      endTick,
      changes: this.changes.slice(this.placeOf(firstTick), this.placeOf(endTick)),
    };
  }

  /** Drops all that it holds, and goes on from the same tick. */
  forget(): void {
    this.changes = [];
    this.byTick.clear();
    this.firstTick = this.count;
  }

  private placeOf(firstTick: number): number {
    let place = this.changes.length;
    while (place > 0 && this.changes[place - 1].tick >= firstTick) place--;
    return place;
  }
}

/** Each input of a span from a tick on, the empty ones too. */
export function inputsOf({ changes, endTick }: InputSpan, fromTick: number): Uint8Array[] {
  const inputs = Array<Uint8Array>(Math.max(endTick - fromTick, 0)).fill(NO_INPUT);
  for (const { tick, input } of changes) if (tick >= fromTick) inputs[tick - fromTick] = input;
  return inputs;
}
