import { opposingTeam } from '../sim';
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
    if (shown.cuts !== this.cuts) this.forget();
    if (match.result && !this.hasBegun) this.begin();
    const isSkipped = this.finale !== undefined && this.finale.slowness > 0 && !shown.isReplayingEnd;
    if (isSkipped) this.finale = undefined;
    const { finale } = this;
    if (!finale) return undefined;

    const wasWaiting = finale.seconds < 0;
    finale.advance(elapsedSeconds);
    shown.isReplayingEnd = finale.slowness > 0;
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
  drawFrame(brush: Brush, { seconds, slowness }: Finale): void {
    const { view, centre } = this.context.rig;
    const height = 2 * LETTERBOX_SHARE * view.height * Math.min(seconds / FLASH_SECONDS, 4 * slowness, 1);
    for (const y of [view.y, view.y + view.height])
      brush.stamp('solid', { x: centre.x, y }, 2 * view.width, height, INK);
    if (seconds < FLASH_SECONDS)
      brush.stamp('solid', centre, view.width, view.height, WHITE, 0.7 * (1 - seconds / FLASH_SECONDS));
  }

  /** The viewer of a replay has gone to another moment. */
  private forget(): void {
    const { shown } = this.context;
    this.cuts = shown.cuts;
    this.finale = undefined;
    this.hasBegun = shown.isReplayingEnd = false;
  }

  private begin(): void {
    const { match, shown, rig } = this.context;
    const { winner, tick } = match.result!;
    this.hasBegun = true;
    if (winner !== null)
      rig.glideTo(frameFort(rig, match.world, match.rules, match.world.firstFortOf(opposingTeam(winner))));
    this.finale = rig.reducesMotion ? undefined : Finale.of(shown, tick);
    shown.isReplayingEnd = this.finale !== undefined;
    this.finale?.shown.listen((event) => {
      if (shown.isReplayingEnd) for (const listener of shown.finaleListeners) listener(event);
    });
  }
}
