import { opponentOf } from '../sim';
import type { Brush } from '../view/brush';
import { Finale } from '../view/finale';
import { frameFort } from '../view/framing';
import { INK, WHITE } from '../view/palette';
import type { StageContext } from './context';

/** How much of the world the replay's close-up takes in. */
const CLOSE_UP_METRES = { width: 26, height: 15 };
const FLASH_SECONDS = 0.3;
/** Of the window's height. */
const LETTERBOX_SHARE = 0.09;

/** Takes both players to see the reactor go, and then shows it again, slowly. */
export class Ending {
  private finale: Finale | undefined;
  private hasBegun = false;
  private cuts = 0;

  constructor(private readonly context: StageContext) {}

  /** Call once a frame. Returns the replay while it is on show. */
  update(elapsedSeconds: number): Finale | undefined {
    const { match, shown, rig } = this.context;
    if (shown.cuts !== this.cuts)
      [this.cuts, this.hasBegun, shown.isReplayingEnd] = [shown.cuts, false, false];
    if (match.result && !this.hasBegun) this.begin();
    if (!shown.isReplayingEnd || this.finale?.isOver)
      [this.finale, shown.isReplayingEnd] = [undefined, false];
    const { finale } = this;
    if (!finale) return undefined;

    const wasWaiting = finale.seconds < 0;
    finale.advance(elapsedSeconds);
    if (finale.seconds < 0) return undefined;
    if (wasWaiting) {
      const pixelsPerMetre = Math.min(
        rig.size.width / CLOSE_UP_METRES.width,
        rig.size.height / CLOSE_UP_METRES.height,
      );
      rig.cutTo({ centre: { x: finale.focus.x, y: finale.focus.y + 2 }, pixelsPerMetre });
    }
    return finale;
  }

  /** A flash and a letterbox, which tell the replay from the match. */
  drawFrame(brush: Brush, { seconds }: Finale): void {
    const { view, centre } = this.context.rig;
    const height = 2 * LETTERBOX_SHARE * view.height * Math.min(seconds / FLASH_SECONDS, 1);
    for (const y of [view.y, view.y + view.height])
      brush.stamp('solid', { x: centre.x, y }, 2 * view.width, height, INK);
    if (seconds < FLASH_SECONDS)
      brush.stamp('solid', centre, view.width, view.height, WHITE, 0.7 * (1 - seconds / FLASH_SECONDS));
  }

  private begin(): void {
    const { match, shown, rig } = this.context;
    const { winner, tick } = match.result!;
    this.hasBegun = true;
    if (winner !== null) rig.glideTo(frameFort(rig, match.world, match.rules, opponentOf(winner)));
    this.finale = rig.reducesMotion ? undefined : Finale.of(shown, tick);
    shown.isReplayingEnd = this.finale !== undefined;
  }
}
