import { opposingTeam, type MatchResult } from '../sim';
import type { SpriteBatch } from '../view/sprite-batch';
import { KillCam } from '../view/kill-cam';
import { fortCameraPose } from '../view/camera-poses';
import { pointAbove } from '../view/space';
import { INK, WHITE } from '../view/palette';
import type { MatchSceneContext } from './context';

/** How much of the world the slow-motion close-up shows. */
const CLOSE_UP_METRES = { width: 26, height: 15 };
const FLASH_SECONDS = 0.3;
/** The height of each letterbox bar, as a share of the window's. */
const LETTERBOX_SHARE = 0.09;

/** The end of a match: moves the camera to the losing fort, then repeats its reactor's end in slow motion. */
export class EndSequence {
  private killCam: KillCam | undefined;
  private hasBegun = false;
  private cuts = 0;

  constructor(private readonly context: MatchSceneContext) {}

  /** Call once a frame. Returns the slow-motion repeat while it is showing. */
  update(elapsedSeconds: number): KillCam | undefined {
    const { match, presentation, rig } = this.context;
    // The viewer of a replay has jumped to another moment.
    if (presentation.jumpCount !== this.cuts) {
      this.cuts = presentation.jumpCount;
      this.killCam = undefined;
      this.hasBegun = presentation.isReplayingEnd = false;
    }
    if (match.result && !this.hasBegun) this.begin(match.result);
    const isSkipped = this.killCam && this.killCam.slowness > 0 && !presentation.isReplayingEnd;
    if (isSkipped) this.killCam = undefined;
    const { killCam } = this;
    if (!killCam) return undefined;

    const wasWaiting = killCam.seconds < 0;
    killCam.advance(elapsedSeconds);
    presentation.isReplayingEnd = killCam.slowness > 0;
    if (killCam.seconds < 0) return undefined;
    if (wasWaiting) {
      const { width, height } = rig.size;
      const pixelsPerMetre = Math.min(width / CLOSE_UP_METRES.width, height / CLOSE_UP_METRES.height);
      rig.cutTo({ centre: pointAbove(killCam.focus, 2), pixelsPerMetre });
    }
    return killCam;
  }

  /** Draws a flash and letterbox bars, which tell the repeat apart from the live match. */
  drawLetterbox(brush: SpriteBatch, { seconds, slowness }: KillCam): void {
    const { view, centre } = this.context.rig;
    const height = 2 * LETTERBOX_SHARE * view.height * Math.min(seconds / FLASH_SECONDS, 4 * slowness, 1);
    for (const y of [view.y, view.y + view.height])
      brush.stamp('solid', { x: centre.x, y }, 2 * view.width, height, INK);
    if (seconds < FLASH_SECONDS)
      brush.stamp('solid', centre, view.width, view.height, WHITE, 0.7 * (1 - seconds / FLASH_SECONDS));
  }

  private begin({ winner, tick }: MatchResult): void {
    const { match, presentation, rig } = this.context;
    this.hasBegun = true;
    if (winner !== null)
      rig.glideTo(
        fortCameraPose(rig, match.world, match.rules, match.world.firstFortOf(opposingTeam(winner))),
      );
    this.killCam = rig.reducesMotion ? undefined : KillCam.of(presentation, tick);
    presentation.isReplayingEnd = this.killCam !== undefined;
    this.killCam?.presentation.listen((event) => {
      if (presentation.isReplayingEnd) for (const listener of presentation.killCamListeners) listener(event);
    });
  }
}
