import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { Viewpoint } from '../../sim';
import type { CoachAdvice, PlayerToolSelection, Tip } from './advice';
import { hasSeenTip, markTipSeen, TUTORIAL_TIP_NAME } from './seen';
import { TIPS, URGENT_TIPS } from './tips';

/** A tip stays at least long enough to be read, and no longer than it takes to act on. */
const READING_TICKS: Ticks = 4 * TICKS_PER_SECOND;
const MAX_SHOWN_TICKS: Ticks = 20 * TICKS_PER_SECOND;
const MAX_LONGER_TICKS: Ticks = 60 * TICKS_PER_SECOND;
const QUIET_TICKS: Ticks = 3 * TICKS_PER_SECOND;

export interface ShownTip {
  readonly tip: Tip;
  readonly advice: CoachAdvice;
  readonly sinceTick: Ticks;
}

/** Chooses the one tip to show. It counts time in the match's ticks, so a pause uses none up. */
export class HintSelector {
  private shown: ShownTip | undefined;
  private quietUntilTick: Ticks = 0;

  constructor(private readonly view: Viewpoint) {}

  update(tools: PlayerToolSelection): ShownTip | undefined {
    const { tick } = this.view.world;
    if (this.shown) this.refresh(this.shown, tools);
    if (this.shown && URGENT_TIPS.includes(this.shown.tip)) return this.shown;
    const isFree = !this.shown && tick >= this.quietUntilTick;
    for (const tip of isFree ? [...URGENT_TIPS, ...TIPS] : URGENT_TIPS) {
      if (hasSeenTip(tip.name) || (tip.isBasic && hasSeenTip(TUTORIAL_TIP_NAME))) continue;
      const advice = tip.advise(this.view, tools);
      if (advice) return (this.shown = { tip, advice, sinceTick: tick });
    }
    return this.shown;
  }

  private refresh(shown: ShownTip, tools: PlayerToolSelection): void {
    const { tick } = this.view.world;
    const advice = shown.tip.advise(this.view, tools);
    const ageTicks = tick - shown.sinceTick;
    // A tip that is interrupted before it can be read is not marked as seen, and so comes again.
    if (ageTicks >= READING_TICKS) markTipSeen(shown.tip.name);
    const maxTicks = shown.tip.staysLonger ? MAX_LONGER_TICKS : MAX_SHOWN_TICKS;
    if (ageTicks < (advice ? maxTicks : READING_TICKS)) {
      this.shown = { ...shown, advice: advice || { ...shown.advice, mark: undefined } };
      return;
    }
    this.shown = undefined;
    this.quietUntilTick = tick + QUIET_TICKS;
  }
}
