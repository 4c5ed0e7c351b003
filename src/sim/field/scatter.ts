// Lays out the clutter and cover of tick 0: what the map placed, and then what the seed scatters.
import {
  chainHash,
  DISTANCE_PER_COARSE_UNIT,
  NO_HIT,
  ONE,
  randomBits,
  SeededRandom,
  segmentBetween,
  pathHitsCircleAt,
  toCoarseDistance,
} from '../../fixed';
import type { Distance, Segment } from '../../fixed';
import { groundPointAt } from '../ground/queries';
import {
  FIELD_CAPACITY,
  FIELD_ID_ISSUER,
  ID_ROLE_OFFSETS,
  isInsideWorld,
  isInXRange,
  packEntityId,
} from '../model';
import type { GameMap, PropKind, Rules, ScatterZone, World } from '../model';
import { addRow, positionOfRow, rowsOf } from '../state/table';
import { isCover, propKindOf } from './props';
import { mirrorX } from './world-surroundings';

/** The numbers of the field's random streams, which are separate from the forts' streams. */
const SCATTER_STREAM = 100;
const EXPLOSIVE_STREAM = 101;

export function layOutProps(world: World, rules: Rules): void {
  const { map, field } = rules;
  const kindNames = field.props.map(({ saveName }) => saveName);
  for (const { kind, x } of map.props) addProp(world, rules, kindNames.indexOf(kind), x);
  const random = new SeededRandom(chainHash(world.match.seed[0], SCATTER_STREAM));
  const sightLines = findSightLines(world, rules);
  for (const { from, to, coverFree } of distinctZones(map)) {
    field.props.forEach((prop, kind) => {
      const count = coverFree && isCover(prop) ? 0 : prop.perZone;
      for (let piece = 0; piece < count && world.props.count + 2 <= FIELD_CAPACITY.props; piece++) {
        for (let tried = 0; tried < field.scatterTries; tried++) {
          const x = from + random.between(0, toCoarseDistance(to - from)) * DISTANCE_PER_COARSE_UNIT;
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

/** Adds a prop. Whether it is explosive depends on its distance from the middle, so a mirrored pair agree. */
function addProp(world: World, { map, field }: Rules, kind: number, x: Distance) {
  const seed = chainHash(world.match.seed[0], EXPLOSIVE_STREAM);
  const roll = randomBits(seed, toCoarseDistance(Math.abs(mirrorX(map, x) - x))) % ONE;
  addRow(world.props, {
    id: packEntityId(FIELD_ID_ISSUER, world.props.count, ID_ROLE_OFFSETS.prop),
    kind,
    ...groundPointAt(map, x),
    hitsLeft: field.props[kind].hits,
    isExplosive: Number(!isCover(field.props[kind]) && roll < field.explosiveChance),
  });
}

/** The map's scatter zones, without any that mirrors an earlier one. */
function distinctZones(map: GameMap): ScatterZone[] {
  const isImageOf = (zone: ScatterZone, other: ScatterZone) =>
    Math.abs(zone.from - mirrorX(map, other.to)) + Math.abs(zone.to - mirrorX(map, other.from)) <
    DISTANCE_PER_COARSE_UNIT;
  return map.scatter.filter((zone, at) => !map.scatter.slice(0, at).some((other) => isImageOf(zone, other)));
}

/** The lines from each starting gun to each enemy device that stands on a strut. */
function findSightLines(world: World, rules: Rules): Segment[] {
  const { devices } = world;
  if (rules.map.scatter.length === 0) return [];

  const raised = rowsOf(devices).filter((row) => devices.strut[row] >= 0);
  return raised
    .filter((gun) => rules.devices[devices.kind[gun]].weapon)
    .flatMap((gun) =>
      raised
        .filter((row) => !world.areAllied(devices.fort[row], devices.fort[gun]))
        .map((row) => segmentBetween(positionOfRow(devices, gun), positionOfRow(devices, row))),
    );
}

function hasRoom(world: World, rules: Rules, prop: PropKind, x: Distance, sightLines: Segment[]) {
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
      isNear(prop.radius + propKindOf(world, rules, row).radius)(world.props.x[row]),
    ) ||
    (isCover(prop) && map.scatter.some((zone) => zone.coverFree && isInXRange(zone, x))) ||
    (prop.blocksShots && sightLines.some((line) => pathHitsCircleAt(line, x, y, prop.radius) !== NO_HIT))
  );
}
