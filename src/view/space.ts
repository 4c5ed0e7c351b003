import { clamp, METRE, TURN, type Angle, type Point, type Segment } from '../fixed';
import { groundPointAt, WORLD_EDGE, type Ground } from '../sim';

/** A point in metres with y up, or on the screen in CSS pixels with y down. */
export interface Vec {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Vec {
  readonly width: number;
  readonly height: number;
}

export function pointToMetres({ x, y }: Point): Vec {
  return { x: x / METRE, y: y / METRE };
}

/** The position, in metres, of a row of one of the world's tables. */
export function rowPositionInMetres({ x, y }: Record<'x' | 'y', Int32Array>, row: number): Vec {
  return { x: x[row] / METRE, y: y[row] / METRE };
}

export function toSimPoint({ x, y }: Vec): Point {
  const convert = (metres: number) => Math.round(clamp(metres * METRE, -WORLD_EDGE, WORLD_EDGE));
  return { x: convert(x), y: convert(y) };
}

export function groundPoint(ground: Ground, x: number): Vec {
  return { x, y: groundPointAt(ground, toSimPoint({ x, y: 0 }).x).y / METRE };
}

/** The tilt of something that rests on the ground, `reach` to either side of x. */
export function groundTiltRadians(ground: Ground, x: number, reach: number): number {
  return angleBetweenPoints(groundPoint(ground, x - reach), groundPoint(ground, x + reach));
}

export function pointAbove({ x, y }: Vec, metres: number): Vec {
  return { x, y: y + metres };
}

export function segmentEndsInMetres({ ax, ay, bx, by }: Segment): [Vec, Vec] {
  return [pointToMetres({ x: ax, y: ay }), pointToMetres({ x: bx, y: by })];
}

export function distance(from: Vec, to: Vec): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function angleBetweenPoints(from: Vec, to: Vec): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function lerpPoint(from: Vec, to: Vec, part: number): Vec {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

export function polarOffset({ x, y }: Vec, heading: number, length: number): Vec {
  return { x: x + Math.cos(heading) * length, y: y + Math.sin(heading) * length };
}

/** A gun's elevation as radians anticlockwise from +x. */
export function aimRadians(facing: number, elevation: Angle): number {
  const radians = (elevation / TURN) * 2 * Math.PI;
  return facing > 0 ? radians : Math.PI - radians;
}

export function rectContains({ x, y, width, height }: Rect, point: Vec): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
