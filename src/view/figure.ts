import type { Cutout } from './art/shapes';
import type { Brush } from './brush';
import { WHITE } from './palette';
import type { Vec } from './space';

const METRES_PER_UNIT = 0.01;

export interface Stance {
  /** 1 as the pictures are drawn, and -1 mirrored. */
  readonly facing?: number;
  /** Radians anticlockwise, whichever way it faces. */
  readonly tilt?: number;
  readonly scale?: number;
  readonly alpha?: number;
}

/** A jointed puppet of cutouts. Within it, places are the pictures' own: centimetres, with y down. */
export class Figure {
  constructor(
    private readonly brush: Brush,
    private readonly at: Vec,
    private readonly stance: Stance = {},
  ) {}

  /** The part that hangs from a place on this one. A positive `turn` is clockwise for one that faces right. */
  joint(x: number, y: number, turn = 0): Figure {
    const { facing = 1, tilt = 0 } = this.stance;
    return new Figure(this.brush, this.place(x, y), { ...this.stance, tilt: tilt - facing * turn });
  }

  draw({ name, centre, width, height }: Cutout, tint = WHITE): this {
    const { facing = 1, tilt = 0, scale = 1, alpha = 1 } = this.stance;
    const unit = scale * METRES_PER_UNIT;
    const at = this.place(centre.x, centre.y);
    this.brush.stamp(name, at, facing * width * unit, height * unit, tint, alpha, tilt);
    return this;
  }

  place(x: number, y: number): Vec {
    const { facing = 1, tilt = 0, scale = 1 } = this.stance;
    const [right, up] = [x * facing * scale * METRES_PER_UNIT, -y * scale * METRES_PER_UNIT];
    const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
    return { x: this.at.x + right * cos - up * sin, y: this.at.y + right * sin + up * cos };
  }
}
