import { clamp, METRE } from '../fixed';
import { groundBounds, type Ground } from '../sim';
import { lerpPoint, type Rect, type Vec } from './space';

const MAX_PIXELS_PER_METRE = 160;
const GLIDE_SECONDS = 0.35;
/** The lag of a following camera: long enough to smooth over a boat's bobbing and a rollback. */
const FOLLOW_HALF_LIFE_SECONDS = 0.16;
/** How far above the highest ground the camera may look. */
const HEADROOM_METRES = 120;

export interface CameraPose {
  readonly centre: Vec;
  readonly pixelsPerMetre: number;
}

/** The camera's position and zoom. Picking uses this and not Phaser's camera, so it never lags a frame. */
export class CameraRig {
  /** The window, in CSS pixels. */
  size = { width: 1, height: 1 };
  /** If set, the camera jumps to its target and never glides. */
  reducesMotion = false;
  private pose: CameraPose = { centre: { x: 0, y: 0 }, pixelsPerMetre: 40 };
  private widestShare = 1;
  private glide: { from: CameraPose; to: CameraPose; progress: number } | undefined;
  private followed: { centre: () => Vec; pixelsPerMetre: number } | undefined;
  private bounds!: ReturnType<typeof groundBounds>;

  constructor(ground: Ground) {
    this.setBounds(ground);
  }

  /** Keeps the view over this ground, and lets it zoom out until the ground fills `widestShare` of the window. */
  setBounds(ground: Ground, widestShare = 1): void {
    this.widestShare = widestShare;
    this.bounds = groundBounds(ground);
  }

  get centre(): Vec {
    return this.pose.centre;
  }

  get pixelsPerMetre(): number {
    return this.pose.pixelsPerMetre;
  }

  get isGliding(): boolean {
    return this.glide !== undefined;
  }

  get isFollowing(): boolean {
    return this.followed !== undefined;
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

  toScreen({ x, y }: Vec): Vec {
    const { centre, pixelsPerMetre, size } = this;
    return {
      x: size.width / 2 + (x - centre.x) * pixelsPerMetre,
      y: size.height / 2 - (y - centre.y) * pixelsPerMetre,
    };
  }

  /** Moves the view by that many pixels to the right and down. */
  pan(rightPx: number, downPx: number): void {
    const { pixelsPerMetre } = this;
    const centre = {
      x: this.centre.x + rightPx / pixelsPerMetre,
      y: this.centre.y - downPx / pixelsPerMetre,
    };
    this.cutTo({ centre, pixelsPerMetre });
  }

  /** Zooms so that the point under the cursor stays there, unless the camera is following something. */
  zoomAt(cursor: Vec, factor: number): void {
    const { followed, centre } = this;
    const pixelsPerMetre = this.limitZoom(this.pixelsPerMetre * factor);
    const zoomed = lerpPoint(this.toWorld(cursor), centre, this.pixelsPerMetre / pixelsPerMetre);
    this.cutTo({ centre: followed ? centre : zoomed, pixelsPerMetre });
    if (followed) this.follow(followed.centre, pixelsPerMetre);
  }

  cutTo(pose: CameraPose): void {
    this.glide = this.followed = undefined;
    this.pose = this.limit(pose);
  }

  glideTo(pose: CameraPose): void {
    this.cutTo(this.reducesMotion ? pose : this.pose);
    if (!this.reducesMotion) this.glide = { from: this.pose, to: this.limit(pose), progress: 0 };
  }

  /** Follows a moving point, until the view is panned or sent elsewhere. */
  follow(centre: () => Vec, pixelsPerMetre: number): void {
    this.cutTo(this.reducesMotion ? { centre: centre(), pixelsPerMetre } : this.pose);
    this.followed = { centre, pixelsPerMetre };
  }

  stopFollowing(): void {
    this.followed = undefined;
  }

  update(elapsedSeconds: number): void {
    if (this.followed) {
      const { centre, pixelsPerMetre } = this.followed;
      const part = 1 - 0.5 ** (elapsedSeconds / FOLLOW_HALF_LIFE_SECONDS);
      this.pose = this.limit(lerpPose(this.pose, { centre: centre(), pixelsPerMetre }, part));
    }
    if (!this.glide) return;
    const progress = Math.min(this.glide.progress + elapsedSeconds / GLIDE_SECONDS, 1);
    this.glide.progress = progress;
    this.pose = lerpPose(this.glide.from, this.glide.to, progress * progress * (3 - 2 * progress));
    if (progress === 1) this.glide = undefined;
  }

  private limitZoom(pixelsPerMetre: number) {
    const wholeMap = (this.widestShare * this.size.width * METRE) / (this.bounds.to - this.bounds.from);
    return clamp(pixelsPerMetre, Math.min(wholeMap, 10), MAX_PIXELS_PER_METRE);
  }

  private limit({ centre, pixelsPerMetre }: CameraPose) {
    const { from, to, bottom, top } = this.bounds;
    const x = clamp(centre.x, from / METRE, to / METRE);
    const y = clamp(centre.y, bottom / METRE, top / METRE + HEADROOM_METRES);
    return { centre: { x, y }, pixelsPerMetre: this.limitZoom(pixelsPerMetre) };
  }
}

function lerpPose(from: CameraPose, to: CameraPose, part: number) {
  const pixelsPerMetre = from.pixelsPerMetre * (to.pixelsPerMetre / from.pixelsPerMetre) ** part;
  return { centre: lerpPoint(from.centre, to.centre, part), pixelsPerMetre };
}
