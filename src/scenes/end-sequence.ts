import { opposingTeam, type MatchResult } from '../sim';
import type { Brush } from '../view/brush';
import { Finale } from '../view/finale';
import { frameFort } from '../view/framing';
import { pointAbove } from '../view/space';
import { INK, WHITE } from '../view/palette';
import type { StageContext } from './context';

/** How much of the world the slow-motion close-up shows. */
const CLOSE_UP_METRES = { width: 26, height: 15 };
const FLASH_SECONDS = 0.3;
/** The height of each letterbox bar, as a share of the window's. */
const LETTERBOX_SHARE = 0.09;

/** The end of a match: moves the camera to the losing fort, then repeats its reactor's end in slow motion. */
export class EndSequence {
  private finale: Finale | undefined;
  private hasBegun = false;
  private cuts = 0;

  constructor(private readonly context: StageContext) {}

  /** Call once a frame. Returns the slow-motion repeat while it is showing. */
  update(elapsedSeconds: number): Finale | undefined {
    const { match, shown, rig } = this.context;
    // The viewer of a replay has jumped to another moment.
    if (shown.cuts !== this.cuts) {
      this.cuts = shown.cuts;
      this.finale = undefined;
      this.hasBegun = shown.isReplayingEnd = false;
    }
    if (match.result && !this.hasBegun) this.begin(match.result);
    const isSkipped = this.finale && this.finale.slowness > 0 && !shown.isReplayingEnd;
    if (isSkipped) this.finale = undefined;
    const { finale } = this;
    if (!finale) return undefined;

    const wasWaiting = finale.seconds < 0;
    finale.advance(elapsedSeconds);
    shown.isReplayingEnd = finale.slowness > 0;
    if (finale.seconds < 0) return undefined;
    if (wasWaiting) {
      const { width, height } = rig.size;
      const pixelsPerMetre = Math.min(width / CLOSE_UP_METRES.width, height / CLOSE_UP_METRES.height);
      rig.cutTo({ centre: pointAbove(finale.focus, 2), pixelsPerMetre });
    }
    return finale;
  }

  /** Draws a flash and letterbox bars, which tell the repeat apart from the live match. */
  drawLetterbox(brush: Brush, { seconds, slowness }: Finale): void {
    const { view, centre } = this.context.rig;
    const height = 2 * LETTERBOX_SHARE * view.height * Math.min(seconds / FLASH_SECONDS, 4 * slowness, 1);
    for (const y of [view.y, view.y + view.height])
      brush.stamp('solid', { x: centre.x, y }, 2 * view.width, height, INK);
    if (seconds < FLASH_SECONDS)
      brush.stamp('solid', centre, view.width, view.height, WHITE, 0.7 * (1 - seconds / FLASH_SECONDS));
  }

  private begin({ winner, tick }: MatchResult): void {
    const { match, shown, rig } = this.context;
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
