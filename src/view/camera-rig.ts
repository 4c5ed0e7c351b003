import { clamp, METRE } from '../fixed';
import { groundHeight, terrainRight, type GameMap, type Terrain } from '../sim';
import { along, type Rect, type Vec } from './space';

const CLOSEST_PIXELS_PER_METRE = 160;
const GLIDE_SECONDS = 0.35;
/** How far above the highest ground the camera may look. */
const HEADROOM_METRES = 120;

export interface Shot {
  readonly centre: Vec;
  readonly pixelsPerMetre: number;
}

/** Where the player is looking. Picking goes through this and not Phaser's camera, so it never lags a frame. */
export class CameraRig {
  /** The window, in CSS pixels. */
  size = { width: 1, height: 1 };
  private shot: Shot = { centre: { x: 0, y: 0 }, pixelsPerMetre: 40 };
  private widestShare = 1;
  private glide: { from: Shot; to: Shot; progress: number } | undefined;
  private bounds = { left: 0, right: 0, bottom: 0, top: 0 };

  constructor({ terrain }: Pick<GameMap, 'terrain'>) {
    this.roam(terrain);
  }

  /** Keeps the view over this ground from now on. It can draw back until that fills `widestShare` of the window. */
  roam(terrain: Terrain, widestShare = 1): void {
    this.widestShare = widestShare;
    const heights = terrain.coarseHeights.map(
      (_, at) => groundHeight(terrain, terrain.left + at * terrain.spacing) / METRE,
    );
    this.bounds = {
      left: terrain.left / METRE,
      right: terrainRight(terrain) / METRE,
      bottom: heights.reduce((a, b) => Math.min(a, b)),
      top: heights.reduce((a, b) => Math.max(a, b)) + HEADROOM_METRES,
    };
  }

  get centre(): Vec {
    return this.shot.centre;
  }

  get pixelsPerMetre(): number {
    return this.shot.pixelsPerMetre;
  }

  get isGliding(): boolean {
    return this.glide !== undefined;
  }

  /** What is in view, in metres, from its bottom left corner. */
  get view(): Rect {
    const { width, height } = this.size;
    return {
      ...this.toWorld({ x: 0, y: height }),
      width: width / this.pixelsPerMetre,
      height: height / this.pixelsPerMetre,
    };
  }

  toWorld({ x, y }: Vec): Vec {
    const { centre, pixelsPerMetre, size } = this;
    return {
      x: centre.x + (x - size.width / 2) / pixelsPerMetre,
      y: centre.y - (y - size.height / 2) / pixelsPerMetre,
    };
  }

  /** Moves the view by that many pixels to the right and down. */
  pan(rightPx: number, downPx: number): void {
    const { centre, pixelsPerMetre } = this;
    this.cutTo({
      centre: { x: centre.x + rightPx / pixelsPerMetre, y: centre.y - downPx / pixelsPerMetre },
      pixelsPerMetre,
    });
  }

  /** What is under the cursor stays under it. */
  zoomAt(cursor: Vec, factor: number): void {
    const pixelsPerMetre = this.limitZoom(this.pixelsPerMetre * factor);
    this.cutTo({
      centre: along(this.toWorld(cursor), this.centre, this.pixelsPerMetre / pixelsPerMetre),
      pixelsPerMetre,
    });
  }

  cutTo(shot: Shot): void {
    this.glide = undefined;
    this.shot = this.limit(shot);
  }

  glideTo(shot: Shot): void {
    this.glide = { from: this.shot, to: this.limit(shot), progress: 0 };
  }

  update(elapsedSeconds: number): void {
    if (!this.glide) return;
    const { from, to } = this.glide;
    const progress = (this.glide.progress = Math.min(
      this.glide.progress + elapsedSeconds / GLIDE_SECONDS,
      1,
    ));
    const eased = progress * progress * (3 - 2 * progress);
    const pixelsPerMetre = from.pixelsPerMetre * (to.pixelsPerMetre / from.pixelsPerMetre) ** eased;
    this.shot = { centre: along(from.centre, to.centre, eased), pixelsPerMetre };
    if (progress === 1) this.glide = undefined;
  }

  private limitZoom(pixelsPerMetre: number): number {
    const wholeMap = (this.widestShare * this.size.width) / (this.bounds.right - this.bounds.left);
    return clamp(pixelsPerMetre, Math.min(wholeMap, 10), CLOSEST_PIXELS_PER_METRE);
  }

  private limit({ centre, pixelsPerMetre }: Shot): Shot {
    const { left, right, bottom, top } = this.bounds;
    return {
      centre: { x: clamp(centre.x, left, right), y: clamp(centre.y, bottom, top) },
      pixelsPerMetre: this.limitZoom(pixelsPerMetre),
    };
  }
}
