import * as v from 'valibot';
import { METRE } from '../../fixed';
import { PER_FORT_LIMITS, FIELD_CAPACITY, type GameMap } from '../../sim';
import { SCENERY_KINDS } from '../../sim/scenery';
import {
  coordinateSchema,
  degreesSchema,
  optionalBooleanSchema,
  fractionSchema,
  listSchema,
  contentNameSchema,
  oneOfSchema,
  strictObjectSchema,
  nameToIndexSchema,
} from '../schema/values';
import { textSchema, wholeNumberSchema } from '../schema/values';
import { findTerrainFaults, terrainSchema, toSimTerrain } from './terrain';
import type { RulesetFault } from '../problems';
import type { SaveNamesByTable } from '../schema/tables';

const MAP_VERSION = 1;
const MAX_PATCHES = 1000;
const MAX_SCENERY = 300;

/** Unless a map says otherwise, a sapper starts this far inside the front of its team's build zone. */
export const SAPPER_SPAWN_INSET = METRE;

const range = strictObjectSchema({ from: coordinateSchema, to: coordinateSchema });
const optionalList = <Item extends v.GenericSchema>(item: Item, max: number) =>
  v.optional(listSchema(item, max), []);
const angle = v.optional(degreesSchema(-180, 180), 0);
const sceneryPiece = strictObjectSchema({
  kind: oneOfSchema(SCENERY_KINDS),
  x: coordinateSchema,
  y: coordinateSchema,
  angle,
});
const rowIndex = wholeNumberSchema(0, PER_FORT_LIMITS.struts);

/** The schema of each field of a map but `forts`, which needs the names that Lua defines. */
export const mapPropertySchemas = {
  format: oneOfSchema(['strutfall-map']),
  version: v.literal(MAP_VERSION, `version ${MAP_VERSION}, the only one that this game reads`),
  name: contentNameSchema,
  description: v.optional(textSchema(200), ''),
  terrain: v.optional(terrainSchema),
  waterLevel: v.optional(coordinateSchema),
  rock: optionalList(range, MAX_PATCHES),
  ore: optionalList(coordinateSchema, MAX_PATCHES),
  zones: strictObjectSchema({ left: range, right: range }),
  wind: v.optional(fractionSchema(0, 2), 1),
  victory: optionalBooleanSchema(true),
  spawns: v.optional(strictObjectSchema({ left: coordinateSchema, right: coordinateSchema })),
  scatter: optionalList(
    strictObjectSchema({ ...range.entries, coverFree: optionalBooleanSchema() }),
    FIELD_CAPACITY.scatterZones,
  ),
  props: optionalList(
    strictObjectSchema({ kind: contentNameSchema, x: coordinateSchema }),
    FIELD_CAPACITY.props,
  ),
  piers: optionalList(coordinateSchema, FIELD_CAPACITY.stations),
  troughs: optionalList(coordinateSchema, FIELD_CAPACITY.stations),
  outposts: optionalList(coordinateSchema, FIELD_CAPACITY.outposts),
  sailingLimit: v.optional(range),
  scenery: optionalList(sceneryPiece, MAX_SCENERY),
  mirror: optionalBooleanSchema(),
};

/** `material` and `kind` are the schemas of a strut's material name and of a device's name. */
export function fortListSchema<Name extends v.GenericSchema>(material: Name, kind: Name) {
  const fort = strictObjectSchema({
    team: oneOfSchema(['left', 'right']),
    nodes: listSchema(
      strictObjectSchema({ x: coordinateSchema, y: coordinateSchema, foundation: optionalBooleanSchema() }),
      PER_FORT_LIMITS.nodes,
    ),
    struts: listSchema(strictObjectSchema({ a: rowIndex, b: rowIndex, material }), PER_FORT_LIMITS.struts),
    devices: listSchema(
      strictObjectSchema({ kind, strut: v.optional(rowIndex), x: v.optional(coordinateSchema) }),
      PER_FORT_LIMITS.devices,
    ),
  });
  return optionalList(fort, 2);
}

/** The schema of a whole map file. docs/maps.md describes the format. */
export const mapFileSchema = (names: SaveNamesByTable) =>
  strictObjectSchema({
    ...mapPropertySchemas,
    forts: fortListSchema(nameToIndexSchema(names.materials), nameToIndexSchema(names.devices)),
  });

export type MapFile = v.InferOutput<ReturnType<typeof mapFileSchema>>;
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
  const terrain = toSimTerrain(file.terrain);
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
