import type Phaser from 'phaser';
import { clamp } from '../fixed';
import { WHITE } from './palette';
import { QuadRenderer } from './quad-renderer';
import type { Rect, Vec } from './space';

/** Phaser's world units in a metre. Phaser's y points down. */
export const PHASER_UNITS_PER_METRE = 64;

/** The culling margin: room for flames, for camera shake, and for a pan while a picture is held. */
const VIEW_MARGIN = { metres: 2, pixels: 100 };

const argb = (tint: number, alpha = 1) => ((clamp(alpha, 0, 1) * 255) << 24) | tint;

/**
 * Draws the atlas's sprites in immediate mode, in the order given. Each frame is drawn afresh from the world, so
 * there is no game object to keep in step with a rollback.
 */
export class SpriteBatch extends QuadRenderer {
  /** The size of a screen pixel in the batch's units, for things that must not get too small to see. */
  pixel = 0;
  /** The areas that the cameras show, for culling. If undefined, nothing is culled. */
  views: readonly Rect[] | undefined;

  /** In the world, sizes are metres with y up; on the screen, CSS pixels with y down. */
  constructor(scene: Phaser.Scene, space: 'world' | 'screen' = 'world') {
    super(scene, space === 'world' ? PHASER_UNITS_PER_METRE : 1, space === 'world' ? -1 : 1);
  }

  /** Whether something drawn between these points, such as a strut and its flames, may be in view. */
  mayShow(from: Vec, to = from, reach = 0): boolean {
    if (!this.views) return true;
    const margin = reach + VIEW_MARGIN.metres + VIEW_MARGIN.pixels * this.pixel;
    for (const { x, y, width, height } of this.views) {
      const isBeside = Math.max(from.x, to.x) < x - margin || Math.min(from.x, to.x) > x + width + margin;
      const isClear = Math.max(from.y, to.y) < y - margin || Math.min(from.y, to.y) > y + height + margin;
      if (!isBeside && !isClear) return true;
    }
    return false;
  }

  /** Draws a sprite centred on `at`. A negative width or height mirrors it. */
  stamp(frame: string, at: Vec, width: number, height: number, tint = WHITE, alpha = 1, rotation = 0): void {
    this.addQuad(frame, at.x, at.y, width, height, Math.cos(rotation), Math.sin(rotation), argb(tint, alpha));
  }

  /** Draws a square sprite. */
  spot(frame: string, at: Vec, size: number, tint = WHITE, alpha = 1, rotation = 0): void {
    this.stamp(frame, at, size, size, tint, alpha, rotation);
  }

  /** Draws a sprite stretched between two points. */
  bar(frame: string, from: Vec, to: Vec, thickness: number, tint = WHITE, alpha = 1): void {
    const run = to.x - from.x;
    const rise = to.y - from.y;
    const length = Math.sqrt(run * run + rise * rise);
    if (length === 0) return;
    // The sprite is never upside down, so its lit edge is on top. The bias stops a swaying upright from flipping.
    const sense = (run + 0.25 * rise < 0 ? -1 : 1) / length;
    const x = from.x + run / 2;
    const y = from.y + rise / 2;
    this.addQuad(frame, x, y, length, thickness, run * sense, rise * sense, argb(tint, alpha));
  }

  /** Draws a sprite's lower left half, with its bottom edge from the first point to `across`. */
  triangle(frame: string, { x, y }: Vec, across: Vec, up: Vec, tint: number): void {
    const colour = argb(tint);
    this.add(frame, x, y, across.x - x, across.y - y, up.x - x, up.y - y, colour, colour, true);
  }

  /** Draws an upright sprite that shades from one colour at its top to another at its bottom. */
  fade(frame: string, { x, y, width, height }: Rect, topTint: number, bottomTint: number): void {
    const bottom = this.ySign < 0 ? y : y + height;
    this.add(frame, x, bottom, width, 0, 0, -height * this.ySign, argb(topTint), argb(bottomTint));
  }

  private addQuad(
    frame: string,
    x: number,
    y: number,
    width: number,
    height: number,
    cos: number,
    sin: number,
    colour: number,
  ) {
    const acrossX = width * cos;
    const acrossY = width * sin;
    const upX = height * sin * this.ySign;
    const upY = -height * cos * this.ySign;
    this.add(frame, x - (acrossX + upX) / 2, y - (acrossY + upY) / 2, acrossX, acrossY, upX, upY, colour);
  }
}

export function placeCamera(
  camera: Phaser.Cameras.Scene2D.Camera,
  centre: Vec,
  pixelsPerMetre: number,
): void {
  camera.setZoom((pixelsPerMetre * devicePixelRatio) / PHASER_UNITS_PER_METRE);
  camera.centerOn(centre.x * PHASER_UNITS_PER_METRE, -centre.y * PHASER_UNITS_PER_METRE);
}
