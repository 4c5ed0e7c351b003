import type Phaser from 'phaser';
import { ATLAS } from './art/atlas';
import { WHITE } from './palette';
import { along, distance, headingOf, type Vec } from './space';

/** Phaser's world units to a metre. Its y points down. */
export const UNITS_PER_METRE = 64;

/**
 * Draws atlas frames in immediate mode, in the order given, over a pool of Phaser images. Each frame is
 * drawn afresh from the world, so there is no sprite to keep in step with a rollback.
 */
export class Brush {
  readonly layer: Phaser.GameObjects.Layer;
  private readonly images: Phaser.GameObjects.Image[] = [];
  private usedCount = 0;
  private readonly unit: number;
  private readonly ySign: number;

  /** In the world, sizes are metres with y up; on the screen, CSS pixels with y down. */
  constructor(
    private readonly scene: Phaser.Scene,
    space: 'world' | 'screen' = 'world',
  ) {
    this.layer = scene.add.layer();
    [this.unit, this.ySign] = space === 'world' ? [UNITS_PER_METRE, -1] : [1, 1];
  }

  /** A negative width or height mirrors the picture. */
  stamp(frame: string, at: Vec, width: number, height: number, tint = WHITE, alpha = 1, rotation = 0): void {
    const image = this.images[this.usedCount++] ?? this.addImage();
    if (image.frame.name !== frame) image.setFrame(frame);
    image.setPosition(at.x * this.unit, at.y * this.unit * this.ySign);
    image.setScale((width * this.unit) / image.frame.width, (height * this.unit) / image.frame.height);
    image
      .setRotation(rotation * this.ySign)
      .setTint(tint)
      .setAlpha(alpha)
      .setVisible(true);
  }

  spot(frame: string, at: Vec, size: number, tint = WHITE, alpha = 1, rotation = 0): void {
    this.stamp(frame, at, size, size, tint, alpha, rotation);
  }

  bar(frame: string, from: Vec, to: Vec, thickness: number, tint = WHITE, alpha = 1): void {
    // Always from the left, so that the lit edge is on top.
    const heading = from.x <= to.x ? headingOf(from, to) : headingOf(to, from);
    this.stamp(frame, along(from, to, 0.5), distance(from, to), thickness, tint, alpha, heading);
  }

  /** Hides what this frame did not use, and starts the next. */
  finish(): void {
    for (let at = this.usedCount; at < this.images.length && this.images[at].visible; at++) {
      this.images[at].setVisible(false);
    }
    this.usedCount = 0;
  }

  private addImage(): Phaser.GameObjects.Image {
    const image = this.scene.make.image({ key: ATLAS }, false);
    this.layer.add(image);
    this.images.push(image);
    return image;
  }
}
