import { fractionOf, NO_HIT, pointAlong, pathHitsCircleAt, pathHitsSegmentAt } from '../../fixed';
import type { Fraction, Point, Segment } from '../../fixed';
import { sweepFieldBodies, type FieldBodyKind } from '../field/bodies';
import { sweepGround } from '../ground/queries';
import { NO_ROW, type Fort, type Id, type Rules, type World } from '../model';
import { isStrutSwitchedOff, strutLine } from '../structure';
import { strutsNearPath } from './broad-phase';

export interface RaycastHit {
  readonly what: 'ground' | 'strut' | 'device' | 'projectile' | FieldBodyKind;
  /** The row of what was hit, in its own table; NO_ROW for the ground. */
  readonly row: number;
  /** The share of the path that comes before the hit. */
  readonly along: Fraction;
  readonly at: Point;
}

interface RaycastOptions {
  /** The shooter, whose own doors open for the shot, and whose own sapper and vehicles it passes. */
  readonly fort?: Fort;
  /** The device that the path starts in. */
  readonly gun?: Id;
  /** The strut that the path has just bounced off. */
  readonly leaving?: number;
  /** All the struts near the path, if the caller has already found them. */
  readonly struts?: readonly number[];
  /** Whether to pass through sappers, vehicles and props. */
  readonly ignoresField?: boolean;
}

/** Whether a strut stops shots at the moment: in the foreground, and not an open door or a dead shield. */
export function strutStopsShots(world: World, rules: Rules, strut: number): boolean {
  const { struts, tick } = world;
  const { foreground, shield } = rules.materials[struts.material[strut]];
  if (!foreground || struts.hp[strut] <= 0 || isStrutSwitchedOff(world, rules, strut)) return false;
  return !shield || tick >= struts.readyTick[strut];
}

/** Whether a strut stops a fort's shot. A fort's own doors open for its shots. */
export function blocksShotOfFort(world: World, rules: Rules, strut: number, fort: Fort | undefined): boolean {
  const isOwnDoor = world.struts.fort[strut] === fort && rules.materials[world.struts.material[strut]].door;
  return !isOwnDoor && strutStopsShots(world, rules, strut);
}

/** The first thing on a path that stops a shot. */
export function raycast(
  world: World,
  rules: Rules,
  path: Segment,
  options: RaycastOptions,
): RaycastHit | undefined {
  const { devices } = world;
  let nearest = Math.min(sweepGround(rules.map, path), sweepWater(rules, path));
  let what: RaycastHit['what'] = 'ground';
  let row = NO_ROW;
  const consider = (kind: RaycastHit['what'], candidate: number, along: Fraction) => {
    if (along >= nearest) return;
    nearest = along;
    what = kind;
    row = candidate;
  };

  for (const strut of options.struts ?? strutsNearPath(world, path, 0)) {
    if (strut === options.leaving || !blocksShotOfFort(world, rules, strut, options.fort)) continue;
    consider('strut', strut, pathHitsSegmentAt(path, strutLine(world, strut)));
  }
  for (let device = 0; device < devices.count; device++) {
    if (devices.id[device] === options.gun || devices.hp[device] <= 0) continue;
    const { radius } = rules.devices[devices.kind[device]];
    consider('device', device, pathHitsCircleAt(path, devices.x[device], devices.y[device], radius));
  }
  if (!options.ignoresField) sweepFieldBodies(world, rules, path, options.fort, consider);
  return raycastHitFromSweep(path, nearest, what, row);
}

/** The hit that a sweep of `path` found, unless it missed. */
export function raycastHitFromSweep(
  path: Segment,
  along: Fraction,
  what: RaycastHit['what'],
  row: number,
): RaycastHit | undefined {
  return along === NO_HIT ? undefined : { what, row, along, at: pointAlong(path, along) };
}

function sweepWater({ map: { waterLevel } }: Rules, { ay, by }: Segment): Fraction {
  if (waterLevel === undefined || by >= waterLevel) return NO_HIT;
  return ay <= waterLevel ? 0 : fractionOf(ay - waterLevel, ay - by);
}
