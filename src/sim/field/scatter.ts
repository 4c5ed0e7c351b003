// Lays out the clutter and cover of tick 0: what the map placed, and then what the seed scatters.
import {
  segmentBetween,
  bitsBelow,
  chainHash,
  toCoarse,
  DISTANCE_PER_COARSE,
  NO_HIT,
  ONE,
  SeededRandom,
} from '../../fixed';
import { randomBits, sweepCircle, type Distance, type Segment } from '../../fixed';
import { groundPointAt } from '../ground/queries';
import { isInsideWorld } from '../limits';
import { isWithin, type GameMap, type ScatterZone } from '../map';
import type { Rules } from '../rules';
import { FIELD_ISSUER, makeId, ID_ROLE } from '../state/ids';
import { addRow, rowsOf } from '../state/rows';
import type { World } from '../state/world';
import { isCover, propOf } from './props';
import { mirrorX } from './world-surroundings';
import { FIELD_CAPACITY, type Prop } from './rules';

/** Set the field's luck apart from the teams' streams. */
const SCATTER_STREAM = 100;
const EXPLOSIVE_STREAM = 101;

export function layOutProps(world: World, rules: Rules): void {
  const { map, field } = rules;
  for (const { kind, x } of map.props) {
    addProp(
      world,
      rules,
      field.props.findIndex(({ saveName }) => saveName === kind),
      x,
    );
  }
  const random = new SeededRandom(chainHash(world.match.seed[0], SCATTER_STREAM));
  const sightLines = findSightLines(world, rules);
  for (const { from, to, coverFree } of distinctZones(map)) {
    field.props.forEach((prop, kind) => {
      const count = coverFree && isCover(prop) ? 0 : prop.perZone;
      for (let piece = 0; piece < count && world.props.count + 2 <= FIELD_CAPACITY.props; piece++) {
        for (let tried = 0; tried < field.scatterTries; tried++) {
          const x = from + random.between(0, toCoarse(to - from)) * DISTANCE_PER_COARSE;
          const pair = [x, mirrorX(map, x)];
          if (Math.abs(pair[1] - x) < 2 * prop.radius) continue;
          if (!pair.every((each) => hasRoom(world, rules, prop, each, sightLines))) continue;
          for (const each of pair) addProp(world, rules, kind, each);
          break;
        }
      }
    });
  }
}

/** The roll goes by the distance from the middle, so that twins share it. */
function addProp(world: World, { map, field }: Rules, kind: number, x: Distance): void {
  const seed = chainHash(world.match.seed[0], EXPLOSIVE_STREAM);
  const roll = bitsBelow(randomBits(seed, toCoarse(Math.abs(mirrorX(map, x) - x))), ONE);
  addRow(world.props, {
    id: makeId(FIELD_ISSUER, world.props.count, ID_ROLE.prop),
    kind,
    x,
    y: groundPointAt(map, x).y,
    hitsLeft: field.props[kind].hits,
    isExplosive: Number(!isCover(field.props[kind]) && roll < field.explosiveChance),
  });
}

/** One of each mirrored pair. */
function distinctZones(map: GameMap): ScatterZone[] {
  const isImageOf = (zone: ScatterZone, other: ScatterZone) =>
    Math.abs(zone.from - mirrorX(map, other.to)) + Math.abs(zone.to - mirrorX(map, other.from)) <
    DISTANCE_PER_COARSE;
  return map.scatter.filter((zone, at) => !map.scatter.slice(0, at).some((other) => isImageOf(zone, other)));
}

/** From each starting gun to each of the enemy's devices that rides on a strut. */
function findSightLines(world: World, rules: Rules): Segment[] {
  const { devices } = world;
  if (rules.map.scatter.length === 0) return [];
  const centreOf = (row: number) => ({ x: devices.x[row], y: devices.y[row] });
  const raised = rowsOf(devices).filter((row) => devices.strut[row] >= 0);
  return raised
    .filter((gun) => rules.devices[devices.kind[gun]].weapon)
    .flatMap((gun) =>
      raised
        .filter((row) => !world.areAllied(devices.fort[row], devices.fort[gun]))
        .map((row) => segmentBetween(centreOf(gun), centreOf(row))),
    );
}

function hasRoom(
  world: World,
  rules: Rules,
  prop: Prop,
  x: Distance,
  sightLines: readonly Segment[],
): boolean {
  const { map, field } = rules;
  const y = groundPointAt(map, x).y;
  const isNear = (reach: Distance) => (other: Distance) => Math.abs(other - x) < reach;
  return !(
    !isInsideWorld(x, y) ||
    y < (map.waterLevel ?? y) ||
    map.zones.some(({ from, to }) => x + prop.radius > from && x - prop.radius < to) ||
    [...map.spawns, ...map.piers, ...map.troughs].some(isNear(field.scatterClearance)) ||
    map.outposts.some(isNear(field.outpostRadius + prop.radius)) ||
    rowsOf(world.props).some((row) =>
      isNear(prop.radius + propOf(world, rules, row).radius)(world.props.x[row]),
    ) ||
    (isCover(prop) && map.scatter.some((zone) => zone.coverFree && isWithin(zone, x))) ||
    (prop.blocksShots && sightLines.some((line) => sweepCircle(line, x, y, prop.radius) !== NO_HIT))
  );
}
