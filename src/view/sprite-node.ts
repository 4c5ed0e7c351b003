import type { PivotedSprite } from './art/shapes';
import type { SpriteBatch } from './sprite-batch';
import { WHITE } from './palette';
import type { Vec } from './space';

const METRES_PER_UNIT = 0.01;

export interface SpriteNodePose {
  /** 1 draws sprites as they are painted, and -1 mirrors them. */
  readonly facing?: number;
  /** Radians anticlockwise, whether mirrored or not. */
  readonly tilt?: number;
  readonly scale?: number;
  readonly alpha?: number;
}

/** A point of a jointed figure at which sprites are drawn. Local coordinates are centimetres, with y down. */
export class SpriteNode {
  constructor(
    private readonly batch: SpriteBatch,
    private readonly at: Vec,
    private readonly pose: SpriteNodePose = {},
  ) {}

  /** A node attached at a local point. A positive `turn` is clockwise when the figure faces right. */
  child(x: number, y: number, turn = 0): SpriteNode {
    const { facing = 1, tilt = 0 } = this.pose;
    return new SpriteNode(this.batch, this.point(x, y), { ...this.pose, tilt: tilt - facing * turn });
  }

  draw({ name, centre, width, height }: PivotedSprite, tint = WHITE): this {
    const { facing = 1, tilt = 0, scale = 1, alpha = 1 } = this.pose;
    const unit = scale * METRES_PER_UNIT;
    const at = this.point(centre.x, centre.y);
    this.batch.stamp(name, at, facing * width * unit, height * unit, tint, alpha, tilt);
    return this;
  }

  point(x: number, y: number): Vec {
    const { facing = 1, tilt = 0, scale = 1 } = this.pose;
    const [right, up] = [x * facing * scale * METRES_PER_UNIT, -y * scale * METRES_PER_UNIT];
    const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
    return { x: this.at.x + right * cos - up * sin, y: this.at.y + right * sin + up * cos };
  }
}
