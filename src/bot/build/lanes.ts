import {
  segmentBetween,
  distanceToSegment,
  METRE,
  NO_HIT,
  pointAlong,
  scale,
  fractionOf,
  hypot,
} from '../../fixed';
import { sweepSegment, type Distance, type Point, type Segment } from '../../fixed';
import { aimLine, deviceCentre, deviceOf, gravityPerTick, isHitscan, type Weapon } from '../../sim';
import { firesUpwards } from '../catalogue';
import type { Sight } from '../sight';

/** A line that a gun's shots take out of its own fort. */
export interface Lane {
  /** A row of `world.devices`. */
  readonly gun: number;
  readonly line: Segment;
}

const LANE_LENGTH: Distance = 15 * METRE;
/** A flat lane is kept open to this far above and below the enemy's reactor. */
const LANE_SPREAD: Distance = (3 * METRE) / 2;
/** Room for sway, and for a gun's own spread. */
const CLEARANCE: Distance = METRE / 16;

/** The lower and the upper edge of the lane that a gun needs. */
export function laneEdges(sight: Sight, weapon: Weapon, centre: Point): Segment[] {
  const { rules, facing } = sight;
  if (firesUpwards(weapon)) {
    const middle = (weapon.laneLow + weapon.laneHigh) >> 1;
    const half = Math.max(weapon.spread, (weapon.laneHigh - weapon.laneLow) >> 3);
    return [middle - half, middle + half].map((elevation) => aimLine(centre, facing, elevation, LANE_LENGTH));
  }
  const heart = sight.enemyHeart();
  const projectile = rules.projectiles[weapon.projectile];
  const run = Math.abs(heart.x - centre.x);
  const ticks = isHitscan(projectile) ? 0 : Math.trunc(run / Math.max(weapon.maxSpeed, 1));
  const drop = Math.min(
    Math.trunc((scale(gravityPerTick(rules), projectile.gravity) * ticks * ticks) / 2),
    run,
  );
  return [-LANE_SPREAD, LANE_SPREAD].map((spread) => {
    const far = { x: heart.x, y: heart.y + drop + spread };
    const length = Math.max(hypot(far.x - centre.x, far.y - centre.y), LANE_LENGTH);
    return segmentBetween(centre, pointAlong(segmentBetween(centre, far), fractionOf(LANE_LENGTH, length)));
  });
}

export function findLanes(sight: Sight): Lane[] {
  const { world, rules } = sight;
  return sight.own.flatMap((gun) => {
    const { weapon } = deviceOf(world, rules, gun);
    return weapon ? laneEdges(sight, weapon, deviceCentre(world, gun)).map((line) => ({ gun, line })) : [];
  });
}

export function crosses(lane: Segment, strut: Segment): boolean {
  return sweepSegment(lane, strut) !== NO_HIT;
}

export function blocks(lane: Segment, { x, y }: Point, radius: Distance): boolean {
  return distanceToSegment(x, y, lane) < radius + CLEARANCE;
}

/** The side's own devices that stand in a lane. */
export function devicesIn({ world, rules, own }: Sight, lane: Segment): number[] {
  return own.filter((device) =>
    blocks(lane, deviceCentre(world, device), deviceOf(world, rules, device).radius),
  );
}
