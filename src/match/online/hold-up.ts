import type { Clock } from '../../../net';

export const CLAIM_AFTER_MS = 120_000;

/** The two sides do not notice a hold-up at quite the same moment. */
const BELIEVE_CLAIM_AFTER_MS = CLAIM_AFTER_MS - 15_000;

/** Play wears a hold-up down, but not at once, or a tick a minute would put a claim off for ever. */
const FORGIVEN_PER_MS_PLAYED = 5;

/** Any longer, and it is this page that was away. */
const LONGEST_UPDATE_MS = 1000;

export interface Progress {
  readonly waitedMs: number;
  /** The two sides have agreed on a new tick, or on a pause. */
  readonly hasMoved: boolean;
  /** We can hear the opponent or the server, so it is not our line that is down. */
  readonly isInTouch: boolean;
}

/** Times a match that is held up: for when we may claim the win, and for whether the opponent may. */
export class HoldUp {
  private heldUpMs = 0;
  private updatedAtMs: number;

  /** `awaySinceMs` is by the wall clock, and leaves out the time that we were here and in touch. */
  constructor(
    private readonly notes: { awaySinceMs: number },
    private readonly clocks: { readonly clock: Clock; readonly wallClock: Clock },
  ) {
    this.updatedAtMs = clocks.clock();
  }

  get claimInMs(): number {
    return Math.max(0, CLAIM_AFTER_MS - this.heldUpMs);
  }

  /** Otherwise whoever holds a match up could win it by that. */
  get mayBeOurFault(): boolean {
    return this.clocks.wallClock() - this.notes.awaySinceMs >= BELIEVE_CLAIM_AFTER_MS;
  }

  update({ waitedMs, hasMoved, isInTouch }: Progress): void {
    const { notes, clocks } = this;
    const nowMs = clocks.clock();
    const elapsedMs = Math.min(nowMs - this.updatedAtMs, LONGEST_UPDATE_MS);
    this.updatedAtMs = nowMs;
    const change = waitedMs > 0 ? Math.min(elapsedMs, waitedMs) : -FORGIVEN_PER_MS_PLAYED * elapsedMs;
    this.heldUpMs = Math.max(0, this.heldUpMs + change);
    if (hasMoved) notes.awaySinceMs = clocks.wallClock();
    else if (isInTouch) notes.awaySinceMs += elapsedMs;
  }
}
