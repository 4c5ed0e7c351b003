// Every query of the ground. No caller knows what shapes the ground is made of.
import { NO_HIT, type UnitVector, type Distance, type Fraction, type Point, type Segment } from '../../fixed';
import { isInsideWorld, isInXRange, type GameMap, type Rules } from '../model';
import { heightfieldNormal, interpolateHeight, sweepHeightfield } from './heightfield';
import type { GroundBoundingBox } from './heightfield';

/** The parts of a map that make up its ground. */
export type Ground = Pick<GameMap, 'terrain' | 'waterLevel' | 'rock'>;

/** A point on the ground's surface, and the direction out of the ground there. */
interface GroundSurfacePoint extends Point {
  readonly normal: UnitVector;
}

export function groundBounds({ terrain }: Ground): GroundBoundingBox {
  return terrain.bounds;
}

/** Whether a point is inside ground that stops things. */
export function isInsideGround({ terrain }: Ground, x: Distance, y: Distance): boolean {
  return terrain.collider && y < terrain.bounds.top && y < interpolateHeight(terrain, x);
}

/** How far along `path` it first meets ground that stops things, or NO_HIT. */
export function sweepGround({ terrain }: Ground, path: Segment): Fraction {
  return terrain.collider ? sweepHeightfield(terrain, path) : NO_HIT;
}

/** The surface that a point snaps to. On the heightfield that is straight above or below the point. */
export function nearestSurface({ terrain }: Ground, { x }: Point): GroundSurfacePoint {
  return { x, y: interpolateHeight(terrain, x), normal: heightfieldNormal(terrain, x) };
}

/** The y of the floor that something at this point would drop to. */
export function floorUnder({ terrain }: Ground, { x }: Point): Distance {
  return interpolateHeight(terrain, x);
}

/** Where something stands that a map places by x alone, such as ore or a dugout. */
export function groundPointAt({ terrain }: Ground, x: Distance): Point {
  return { x, y: interpolateHeight(terrain, x) };
}

/** Whether the surface at a point is neither rock nor under water. */
export function takesFoundations({ waterLevel = -Infinity, rock }: Ground, { x, y }: Point): boolean {
  return y >= waterLevel && !rock.some((range) => isInXRange(range, x));
}

/** Whether a point is inside the ground or in deep water, which both destroy what falls there. */
export function isInGroundOrDeepWater({ map, constants }: Rules, x: Distance, y: Distance): boolean {
  return (
    (map.waterLevel !== undefined && y < map.waterLevel - constants.deepWater) || isInsideGround(map, x, y)
  );
}

/** Whether something that has fallen to a point is destroyed: it has sunk, or left the world. */
export function isSunkOrOutOfWorld(rules: Rules, x: Distance, y: Distance): boolean {
  return isInGroundOrDeepWater(rules, x, y) || !isInsideWorld(x, y);
}
