// The shapes of sappers, vehicles and props, as shots and blasts meet them.
import {
  distanceToSegment,
  hypot,
  isClearOfSegment,
  NO_HIT,
  pathHitsCircleAt,
  pathHitsSegmentAt,
} from '../../fixed';
import type { Distance, Fraction, Point, Segment } from '../../fixed';
import { groundBounds } from '../ground/queries';
import { NO_ROW, positionOfRow } from '../model';
import type { Fort, Player, Rules, SapperEventKind, SimEvent, VehicleKind, World } from '../model';
import { boatHullSegments } from '../vehicles/boat';
import { vehicleRiddenBy } from '../vehicles/context';
import { propKindOf, radiusOfProp } from './props';

export type FieldBodyKind = 'sapper' | 'vehicle' | 'prop';

export function vehicleKindInRow({ vehicles }: World, rules: Rules, row: number): VehicleKind {
  return rules.field.vehicles[vehicles.kind[row]];
}

/** Whether a sapper is at home and on foot. Nothing can hit it there, so a player can safely ignore the field. */
export function isInDugout(world: World, { map, field }: Rules, player: Player): boolean {
  const isHome =
    Math.abs(world.sappers.x[player] - map.spawns[world.fortOf(player)]) <= field.sapper.dugoutRadius;
  return isHome && vehicleRiddenBy(world, player) === NO_ROW;
}

/** An event that happened to a player's sapper, where it stands. */
export function sapperEvent(world: World, player: Player, kind: SapperEventKind): SimEvent {
  const { sappers } = world;
  return {
    kind,
    id: sappers.id[player],
    team: world.teamOfPlayer(player),
    at: positionOfRow(sappers, player),
  };
}

export function isSapperExposed(world: World, rules: Rules, player: Player): boolean {
  return world.sappers.hp[player] > 0 && !isInDugout(world, rules, player);
}

/** The centre of a sapper's body. Water stops shots, so a wading sapper's centre is no lower than the surface. */
export function centreOfSapper({ sappers }: World, { map, field }: Rules, player: Player): Point {
  const y = sappers.y[player] + field.sapper.radius;
  return { x: sappers.x[player], y: Math.max(y, map.waterLevel ?? y) };
}

export function distanceToVehicle(world: World, rules: Rules, row: number, { x, y }: Point): Distance {
  const { travels, radius } = vehicleKindInRow(world, rules, row);
  if (travels === 'water')
    return Math.min(...boatHullSegments(world, row).map((strut) => distanceToSegment(x, y, strut)));
  return hypot(world.vehicles.x[row] - x, world.vehicles.y[row] + radius - y) - radius;
}

function sweepVehicle(world: World, rules: Rules, row: number, path: Segment): Fraction {
  const { travels, radius } = vehicleKindInRow(world, rules, row);
  if (travels === 'water')
    return Math.min(...boatHullSegments(world, row).map((strut) => pathHitsSegmentAt(path, strut)));
  return pathHitsCircleAt(path, world.vehicles.x[row], world.vehicles.y[row] + radius, radius);
}

export function sweepProp(world: World, rules: Rules, prop: number, path: Segment): Fraction {
  const { x, y, hitsLeft } = world.props;
  if (hitsLeft[prop] <= 0 || isClearOfSegment(path, x[prop], y[prop], propKindOf(world, rules, prop).radius))
    return NO_HIT;
  return pathHitsCircleAt(path, x[prop], y[prop], radiusOfProp(world, rules, prop));
}

/** The height that no land, water, prop, sapper or vehicle rises above. */
export function maxHeightOfFieldBodies(world: World, rules: Rules): Distance {
  const { sappers, vehicles, hulls, props } = world;
  let top = Math.max(groundBounds(rules.map).top, rules.map.waterLevel ?? -Infinity);
  for (let player = 0; player < sappers.count; player++)
    top = Math.max(top, centreOfSapper(world, rules, player).y + rules.field.sapper.radius);
  for (let row = 0; row < vehicles.count; row++)
    top = Math.max(top, vehicles.y[row] + 2 * vehicleKindInRow(world, rules, row).radius);
  for (let joint = 0; joint < hulls.count; joint++) top = Math.max(top, hulls.y[joint]);
  for (let prop = 0; prop < props.count; prop++)
    top = Math.max(top, props.y[prop] + propKindOf(world, rules, prop).radius);
  return top;
}

/** Calls `consider` for each body that would stop a fort's shot. Sappers and vehicles come first, so they win a tie. */
export function sweepFieldBodies(
  world: World,
  rules: Rules,
  path: Segment,
  fort: Fort | undefined,
  consider: (body: FieldBodyKind, row: number, along: Fraction) => void,
): void {
  const { sappers, vehicles, props } = world;
  const team = fort === undefined ? undefined : world.teamOf(fort);
  for (let player = 0; player < sappers.count; player++) {
    if (world.teamOfPlayer(player) === team || !isSapperExposed(world, rules, player)) continue;
    const { x, y } = centreOfSapper(world, rules, player);
    consider('sapper', player, pathHitsCircleAt(path, x, y, rules.field.sapper.radius));
  }
  for (let row = 0; row < vehicles.count; row++) {
    if (world.teamOfPlayer(vehicles.player[row]) !== team && vehicles.hp[row] > 0)
      consider('vehicle', row, sweepVehicle(world, rules, row, path));
  }
  for (let prop = 0; prop < props.count; prop++) {
    if (propKindOf(world, rules, prop).blocksShots)
      consider('prop', prop, sweepProp(world, rules, prop, path));
  }
}
