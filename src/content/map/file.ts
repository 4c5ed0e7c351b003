import * as v from 'valibot';
import { METRE } from '../../fixed';
import { FORT_CAPACITY, FIELD_CAPACITY, type GameMap } from '../../sim';
import { SCENERY_KINDS } from '../../sim/scenery';
import { coordinate, degrees, flag, fraction, list, name, oneOf, record, reference } from '../schema/values';
import { text, wholeNumber } from '../schema/values';
import { findTerrainFaults, terrainSchema, toTerrain } from './terrain';
import type { RulesetFault } from '../problems';
import type { Names } from '../schema/tables';

const MAP_VERSION = 1;
const MAX_PATCHES = 1000;
const MAX_SCENERY = 300;

/** Unless a map says otherwise, a sapper starts this far inside the front of its team's build zone. */
export const SAPPER_SPAWN_INSET = METRE;

const range = record({ from: coordinate, to: coordinate });
const optionalList = <Item extends v.GenericSchema>(item: Item, max: number) =>
  v.optional(list(item, max), []);
const angle = v.optional(degrees(-180, 180), 0);
const sceneryPiece = record({ kind: oneOf(SCENERY_KINDS), x: coordinate, y: coordinate, angle });
const rowIndex = wholeNumber(0, FORT_CAPACITY.struts);

/** The schema of each field of a map but `forts`, which needs the names that Lua defines. */
export const groundFields = {
  format: oneOf(['strutfall-map']),
  version: v.literal(MAP_VERSION, `version ${MAP_VERSION}, the only one that this game reads`),
  name,
  description: v.optional(text(200), ''),
  terrain: v.optional(terrainSchema),
  waterLevel: v.optional(coordinate),
  rock: optionalList(range, MAX_PATCHES),
  ore: optionalList(coordinate, MAX_PATCHES),
  zones: record({ left: range, right: range }),
  wind: v.optional(fraction(0, 2), 1),
  victory: flag(true),
  spawns: v.optional(record({ left: coordinate, right: coordinate })),
  scatter: optionalList(record({ ...range.entries, coverFree: flag() }), FIELD_CAPACITY.scatterZones),
  props: optionalList(record({ kind: name, x: coordinate }), FIELD_CAPACITY.props),
  piers: optionalList(coordinate, FIELD_CAPACITY.stations),
  troughs: optionalList(coordinate, FIELD_CAPACITY.stations),
  outposts: optionalList(coordinate, FIELD_CAPACITY.outposts),
  sailingLimit: v.optional(range),
  scenery: optionalList(sceneryPiece, MAX_SCENERY),
  mirror: flag(),
};

/** `material` and `kind` are the schemas of a strut's material name and of a device's name. */
export function fortListSchema<Name extends v.GenericSchema>(material: Name, kind: Name) {
  const fort = record({
    team: oneOf(['left', 'right']),
    nodes: list(record({ x: coordinate, y: coordinate, foundation: flag() }), FORT_CAPACITY.nodes),
    struts: list(record({ a: rowIndex, b: rowIndex, material }), FORT_CAPACITY.struts),
    devices: list(
      record({ kind, strut: v.optional(rowIndex), x: v.optional(coordinate) }),
      FORT_CAPACITY.devices,
    ),
  });
  return optionalList(fort, 2);
}

/** The schema of a whole map file. docs/maps.md describes the format. */
export const mapFile = (names: Names) =>
  record({ ...groundFields, forts: fortListSchema(reference(names.materials), reference(names.devices)) });

export type MapFile = v.InferOutput<ReturnType<typeof mapFile>>;
type Ground = Omit<MapFile, 'forts'>;

/** Finds fields that contradict each other, which not even an unfinished map may have. */
export function findMapInconsistencies({ terrain, zones, rock, scatter, sailingLimit }: Ground): string[] {
  const isInOrder =
    zones.left.from < zones.left.to && zones.left.to <= zones.right.from && zones.right.from < zones.right.to;
  const checkOrder = (field: string, span: Ground['sailingLimit']) =>
    span && span.from > span.to ? [`${field} must run from left to right`] : [];
  const zonesFault = 'zones.left must run from left to right, and end before zones.right does the same';
  return [
    ...(terrain ? findTerrainFaults(terrain) : []),
    ...(isInOrder ? [] : [zonesFault]),
    ...rock.flatMap((span, at) => checkOrder(`rock[${at}]`, span)),
    ...scatter.flatMap((span, at) => checkOrder(`scatter[${at}]`, span)),
    ...checkOrder('sailingLimit', sailingLimit),
  ];
}

export function findMapFaults(file: Ground): RulesetFault[] {
  const missing = file.terrain?.enabled
    ? []
    : [file.terrain ? 'the terrain is disabled' : 'the map has no terrain'];
  return [...missing, ...findMapInconsistencies(file)].map((message) => ({ path: ['Map'], message }));
}

export function toGameMap(file: Ground): GameMap {
  const { spawns, zones } = file;
  const terrain = toTerrain(file.terrain);
  return {
    name: file.name,
    terrain,
    waterLevel: file.waterLevel,
    rock: file.rock,
    ore: file.ore,
    zones: [zones.left, zones.right],
    wind: file.wind,
    victory: file.victory,
    spawns: spawns
      ? [spawns.left, spawns.right]
      : [zones.left.to - SAPPER_SPAWN_INSET, zones.right.from + SAPPER_SPAWN_INSET],
    scatter: file.scatter,
    props: file.props,
    piers: file.piers,
    troughs: file.troughs,
    outposts: file.outposts,
    sailingLimit: file.sailingLimit ?? { from: terrain.bounds.from, to: terrain.bounds.to },
    scenery: file.scenery,
  };
}
