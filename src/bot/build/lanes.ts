import { distanceToSegment, fractionOf, hypot, METRE, NO_HIT, pointAlong, scale } from '../../fixed';
import { segmentBetween, pathHitsSegmentAt, type Distance, type Point, type Segment } from '../../fixed';
import { aimSegment, deviceCentre, gravityPerTick, isHitscan, type Weapon } from '../../sim';
import type { BotView } from '../bot-view';
import { firesUpwards } from '../catalogue';

/** One edge of the path that a gun's shots take out of its own fort. */
interface FiringLane {
  /** The gun's row in `world.devices`. */
  readonly gun: number;
  readonly line: Segment;
}

const LANE_LENGTH: Distance = 15 * METRE;
/** A flat lane is kept open to this far above and below the enemy's reactor. */
const LANE_SPREAD: Distance = (3 * METRE) / 2;
/** The gap kept between a lane and a device, to allow for sway and for the gun's spread. */
const CLEARANCE: Distance = METRE / 16;

/** The lower and the upper edge of the lane that a gun needs. */
export function firingLaneEdges(view: BotView, weapon: Weapon, centre: Point): Segment[] {
  const { rules, facing } = view;
  if (firesUpwards(weapon)) {
    const middle = (weapon.laneLow + weapon.laneHigh) >> 1;
    const half = Math.max(weapon.spread, (weapon.laneHigh - weapon.laneLow) >> 3);
    return [middle - half, middle + half].map((elevation) =>
      aimSegment(centre, facing, elevation, LANE_LENGTH),
    );
  }
  const target = view.enemyCentre();
  const projectile = rules.projectiles[weapon.projectile];
  const run = Math.abs(target.x - centre.x);
  const ticks = isHitscan(projectile) ? 0 : Math.trunc(run / Math.max(weapon.maxSpeed, 1));
  const gravity = scale(gravityPerTick(rules), projectile.gravity);
  const drop = Math.min(Math.trunc((gravity * ticks * ticks) / 2), run);
  return [-LANE_SPREAD, LANE_SPREAD].map((spread) => {
    const far = { x: target.x, y: target.y + drop + spread };
    const length = Math.max(hypot(far.x - centre.x, far.y - centre.y), LANE_LENGTH);
    return segmentBetween(centre, pointAlong(segmentBetween(centre, far), fractionOf(LANE_LENGTH, length)));
  });
}

export function findFiringLanes(view: BotView): FiringLane[] {
  return view.ownDevices.flatMap((gun) => {
    const { weapon } = view.deviceOf(gun);
    return weapon
      ? firingLaneEdges(view, weapon, deviceCentre(view.world, gun)).map((line) => ({ gun, line }))
      : [];
  });
}

export function segmentsCross(lane: Segment, strut: Segment): boolean {
  return pathHitsSegmentAt(lane, strut) !== NO_HIT;
}

export function blocksLane(lane: Segment, { x, y }: Point, radius: Distance): boolean {
  return distanceToSegment(x, y, lane) < radius + CLEARANCE;
}

/** The rows of the bot's devices that stand in a lane. */
export function devicesInLane(view: BotView, lane: Segment): number[] {
  return view.ownDevices.filter((device) =>
    blocksLane(lane, deviceCentre(view.world, device), view.deviceOf(device).radius),
  );
}
