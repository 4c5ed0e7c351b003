import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { Viewpoint } from '../../sim';
import type { Advice, Hand, Tip } from './advice';
import { hasSeen, markSeen, TUTORIAL } from './seen';
import { TIPS } from './tips';
import { WARNINGS } from './warnings';

/** A tip stays at least long enough to be read, and no longer than it takes to act on. */
const READING_TICKS: Ticks = 4 * TICKS_PER_SECOND;
const LONGEST_TICKS: Ticks = 20 * TICKS_PER_SECOND;
const LONGEST_PATIENT_TICKS: Ticks = 60 * TICKS_PER_SECOND;
const QUIET_TICKS: Ticks = 3 * TICKS_PER_SECOND;

export interface ShownTip {
  readonly tip: Tip;
  readonly advice: Advice;
  readonly sinceTick: Ticks;
}

/** Chooses the one tip to show. Its time is the match's, so a pause uses none up. */
export class Tipster {
  private shown: ShownTip | undefined;
  private quietUntilTick: Ticks = 0;

  constructor(private readonly viewpoint: Viewpoint) {}

  update(hand: Hand): ShownTip | undefined {
    const { tick } = this.viewpoint.world;
    if (this.shown) this.follow(this.shown, hand);
    if (this.shown && WARNINGS.includes(this.shown.tip)) return this.shown;
    const isFree = !this.shown && tick >= this.quietUntilTick;
    for (const tip of isFree ? [...WARNINGS, ...TIPS] : WARNINGS) {
      if (hasSeen(tip.name) || (tip.isBasic && hasSeen(TUTORIAL))) continue;
      const advice = tip.advise(this.viewpoint, hand);
      if (advice) return (this.shown = { tip, advice, sinceTick: tick });
    }
    return this.shown;
  }

  private follow(shown: ShownTip, hand: Hand): void {
    const { tick } = this.viewpoint.world;
    const advice = shown.tip.advise(this.viewpoint, hand);
    const ageTicks = tick - shown.sinceTick;
    // One that is cut short before it can be read will come again.
    if (ageTicks >= READING_TICKS) markSeen(shown.tip.name);
    const longestTicks = shown.tip.isPatient ? LONGEST_PATIENT_TICKS : LONGEST_TICKS;
    if (ageTicks < (advice ? longestTicks : READING_TICKS)) {
      this.shown = { ...shown, advice: advice || { ...shown.advice, mark: undefined } };
      return;
    }
    this.shown = undefined;
    this.quietUntilTick = tick + QUIET_TICKS;
  }
}
