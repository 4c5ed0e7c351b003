import { ONE, scale, fractionOf, vectorLength, type Distance, type Fraction } from './units';

export interface Point {
  readonly x: Distance;
  readonly y: Distance;
}

/** A vector of length ONE. */
export interface UnitVector {
  readonly x: Fraction;
  readonly y: Fraction;
}

/** From (ax, ay) to (bx, by). A path may be 250 m long and a strut 16 m before products pass 2^53. */
export interface Segment {
  readonly ax: Distance;
  readonly ay: Distance;
  readonly bx: Distance;
  readonly by: Distance;
}

/** Geometry across the map works in 2^-12 m, where cross products are exact. */
export const DISTANCE_PER_COARSE_UNIT = 1 << 10;

/** What a sweep returns when its path meets nothing. It sorts after every hit. */
export const NO_HIT: Fraction = ONE + 1;

export function toCoarseDistance(distance: Distance): number {
  return Math.trunc(distance / DISTANCE_PER_COARSE_UNIT);
}

/** The length of any vector on the map, to a quarter of a millimetre. */
export function hypot(dx: Distance, dy: Distance): Distance {
  return vectorLength(toCoarseDistance(dx), toCoarseDistance(dy)) * DISTANCE_PER_COARSE_UNIT;
}

export function segmentBetween(from: Point, to: Point): Segment {
  return { ax: from.x, ay: from.y, bx: to.x, by: to.y };
}

export function pointAlong({ ax, ay, bx, by }: Segment, along: Fraction): Point {
  return { x: ax + scale(bx - ax, along), y: ay + scale(by - ay, along) };
}

export function midpoint({ ax, ay, bx, by }: Segment): Point {
  return { x: Math.trunc((ax + bx) / 2), y: Math.trunc((ay + by) / 2) };
}

/** How far along `path` it meets `wall`. Ends count, so that nothing slips through a joint. */
export function pathHitsSegmentAt(path: Segment, wall: Segment): Fraction {
  const pathX = toCoarseDistance(path.bx) - toCoarseDistance(path.ax);
  const pathY = toCoarseDistance(path.by) - toCoarseDistance(path.ay);
  const wallX = toCoarseDistance(wall.bx) - toCoarseDistance(wall.ax);
  const wallY = toCoarseDistance(wall.by) - toCoarseDistance(wall.ay);
  const gapX = toCoarseDistance(wall.ax) - toCoarseDistance(path.ax);
  const gapY = toCoarseDistance(wall.ay) - toCoarseDistance(path.ay);
  const cross = pathX * wallY - pathY * wallX;
  const sign = Math.sign(cross);
  const whole = cross * sign;
  const onPath = (gapX * wallY - gapY * wallX) * sign;
  const onWall = (gapX * pathY - gapY * pathX) * sign;
  const meets = whole > 0 && onPath >= 0 && onPath <= whole && onWall >= 0 && onWall <= whole;
  return meets ? fractionOf(onPath, whole) : NO_HIT;
}

/**
 * Whether a wall passed over a point in moving from `before` to `after`: the even-odd rule on the shape that
 * it swept. Edges count, so that nothing slips through a moving joint.
 */
export function didSegmentSweepOverPoint(point: Point, before: Segment, after: Segment): boolean {
  const xs = [before.ax, before.bx, after.bx, after.ax].map(
    (x) => toCoarseDistance(x) - toCoarseDistance(point.x),
  );
  const ys = [before.ay, before.by, after.by, after.ay].map(
    (y) => toCoarseDistance(y) - toCoarseDistance(point.y),
  );
  let isInside = false;
  for (let from = 3, to = 0; to < 4; from = to++) {
    const cross = xs[from] * ys[to] - ys[from] * xs[to];
    if (cross === 0 && xs[from] * xs[to] + ys[from] * ys[to] <= 0) return true;
    const rises = ys[to] > 0;
    if (rises !== ys[from] > 0 && rises === cross > 0) isInside = !isInside;
  }
  return isInside;
}

/** A margin larger than the rounding error of any sweep or distance here. */
const SLACK: Distance = 8 * DISTANCE_PER_COARSE_UNIT;

/** A quick test of boxes: true only if the segment passes nowhere within `radius` of the point. */
export function isClearOfSegment(
  { ax, ay, bx, by }: Segment,
  x: Distance,
  y: Distance,
  radius: Distance,
): boolean {
  const reach = radius + SLACK;
  return (
    (ax < x - reach && bx < x - reach) ||
    (ax > x + reach && bx > x + reach) ||
    (ay < y - reach && by < y - reach) ||
    (ay > y + reach && by > y + reach)
  );
}

/** How far along `path` it enters a circle; 0 if it starts inside. */
export function pathHitsCircleAt(path: Segment, x: Distance, y: Distance, radius: Distance): Fraction {
  if (isClearOfSegment(path, x, y, radius)) return NO_HIT;
  const pathX = toCoarseDistance(path.bx - path.ax);
  const pathY = toCoarseDistance(path.by - path.ay);
  const gapX = toCoarseDistance(x - path.ax);
  const gapY = toCoarseDistance(y - path.ay);
  const reach = toCoarseDistance(radius);
  if (gapX * gapX + gapY * gapY <= reach * reach) return 0;
  const length = vectorLength(pathX, pathY);
  if (length === 0) return NO_HIT;
  const ahead = Math.trunc((gapX * pathX + gapY * pathY) / length);
  const aside = Math.trunc((gapX * pathY - gapY * pathX) / length);
  if (ahead < 0 || Math.abs(aside) > reach) return NO_HIT;
  const entry = Math.max(0, ahead - Math.trunc(Math.sqrt(reach * reach - aside * aside)));
  return entry > length ? NO_HIT : fractionOf(entry, length);
}

/** The distance from a point to the nearest part of a segment of at most 16 m. */
export function distanceToSegment(x: Distance, y: Distance, segment: Segment): Distance {
  const runX = toCoarseDistance(segment.bx - segment.ax);
  const runY = toCoarseDistance(segment.by - segment.ay);
  const gapX = toCoarseDistance(x - segment.ax);
  const gapY = toCoarseDistance(y - segment.ay);
  const ahead = gapX * runX + gapY * runY;
  if (ahead <= 0) return hypot(x - segment.ax, y - segment.ay);
  if (ahead >= runX * runX + runY * runY) return hypot(x - segment.bx, y - segment.by);
  return (
    Math.trunc(Math.abs(gapX * runY - gapY * runX) / vectorLength(runX, runY)) * DISTANCE_PER_COARSE_UNIT
  );
}

/** The cosine of the angle between two vectors, the second of at most 16 m. ONE if either is nothing. */
export function cosineBetween(ux: Distance, uy: Distance, vx: Distance, vy: Distance): Fraction {
  const lengths =
    vectorLength(toCoarseDistance(ux), toCoarseDistance(uy)) *
    vectorLength(toCoarseDistance(vx), toCoarseDistance(vy));
  return lengths === 0
    ? ONE
    : fractionOf(
        toCoarseDistance(ux) * toCoarseDistance(vx) + toCoarseDistance(uy) * toCoarseDistance(vy),
        lengths,
      );
}
