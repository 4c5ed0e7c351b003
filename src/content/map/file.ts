import * as v from 'valibot';
import { METRE } from '../../fixed';
import { FORT_CAPACITY, FIELD_CAPACITY, type GameMap } from '../../sim';
import { SCENERY_KINDS } from '../../sim/scenery';
import { coordinate, degrees, flag, fraction, list, name, oneOf, record, reference } from '../schema/values';
import { text, wholeNumber } from '../schema/values';
import { findTerrainFaults, terrainDescriptor, toTerrain } from './terrain';
import type { RulesetFault } from '../problems';
import type { Names } from '../schema/tables';

const MAP_VERSION = 1;
const MOST_PATCHES = 1000;
const MOST_SCENERY = 300;

/** Unless a map says otherwise, a sapper starts this far inside the front of its side's zone. */
export const SPAWN_INSET = METRE;

const range = record({ from: coordinate, to: coordinate });
const position = wholeNumber(0, FORT_CAPACITY.struts);

/** All of a map but its forts, which need the names that Lua defines. */
export const groundFields = {
  format: oneOf(['strutfall-map']),
  version: v.literal(MAP_VERSION, `version ${MAP_VERSION}, the only one that this game reads`),
  name,
  description: v.optional(text(200), ''),
  terrain: v.optional(terrainDescriptor),
  waterLevel: v.optional(coordinate),
  rock: v.optional(list(range, MOST_PATCHES), []),
  ore: v.optional(list(coordinate, MOST_PATCHES), []),
  zones: record({ left: range, right: range }),
  wind: v.optional(fraction(0, 2), 1),
  victory: flag(true),
  spawns: v.optional(record({ left: coordinate, right: coordinate })),
  scatter: v.optional(list(record({ ...range.entries, coverFree: flag() }), FIELD_CAPACITY.scatterZones), []),
  props: v.optional(list(record({ kind: name, x: coordinate }), FIELD_CAPACITY.props), []),
  piers: v.optional(list(coordinate, FIELD_CAPACITY.stations), []),
  troughs: v.optional(list(coordinate, FIELD_CAPACITY.stations), []),
  outposts: v.optional(list(coordinate, FIELD_CAPACITY.outposts), []),
  sailingLimit: v.optional(range),
  scenery: v.optional(
    list(
      record({
        kind: oneOf(SCENERY_KINDS),
        x: coordinate,
        y: coordinate,
        angle: v.optional(degrees(-180, 180), 0),
      }),
      MOST_SCENERY,
    ),
    [],
  ),
  mirror: flag(),
};

/** `material` and `kind` read the names of a strut's material and of a device. */
export function fortList<Name extends v.GenericSchema>(material: Name, kind: Name) {
  const fort = record({
    team: oneOf(['left', 'right']),
    nodes: list(record({ x: coordinate, y: coordinate, foundation: flag() }), FORT_CAPACITY.nodes),
    struts: list(record({ a: position, b: position, material }), FORT_CAPACITY.struts),
    devices: list(
      record({ kind, strut: v.optional(position), x: v.optional(coordinate) }),
      FORT_CAPACITY.devices,
    ),
  });
  return v.optional(list(fort, 2), []);
}

/** A map as it is saved. docs/maps.md describes the format. */
export const mapFile = (names: Names) =>
  record({ ...groundFields, forts: fortList(reference(names.materials), reference(names.devices)) });

export type MapFile = v.InferOutput<ReturnType<typeof mapFile>>;
type Ground = Omit<MapFile, 'forts'>;

/** What is wrong across fields, even in an unfinished map. */
export function findShapeFaults({ terrain, zones, rock, scatter, sailingLimit }: Ground): string[] {
  const isInOrder =
    zones.left.from < zones.left.to && zones.left.to <= zones.right.from && zones.right.from < zones.right.to;
  const ranges = [
    ...rock.map((each, at) => [`rock[${at}]`, each] as const),
    ...scatter.map((each, at) => [`scatter[${at}]`, each] as const),
    ...(sailingLimit ? [['sailingLimit', sailingLimit] as const] : []),
  ];
  return [
    ...(terrain ? findTerrainFaults(terrain) : []),
    ...(isInOrder
      ? []
      : ['zones.left must run from left to right, and end before zones.right does the same']),
    ...ranges
      .filter(([, { from, to }]) => from > to)
      .map(([field]) => `${field} must run from left to right`),
  ];
}

export function findMapFaults(file: Ground): RulesetFault[] {
  const { terrain } = file;
  const missing = terrain ? (terrain.enabled ? [] : ['the terrain is disabled']) : ['the map has no terrain'];
  return [...missing, ...findShapeFaults(file)].map((message) => ({ path: ['Map'], message }));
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
    zones: [file.zones.left, file.zones.right],
    wind: file.wind,
    victory: file.victory,
    spawns: spawns
      ? [spawns.left, spawns.right]
      : [zones.left.to - SPAWN_INSET, zones.right.from + SPAWN_INSET],
    scatter: file.scatter,
    props: file.props,
    piers: file.piers,
    troughs: file.troughs,
    outposts: file.outposts,
    sailingLimit: file.sailingLimit ?? { from: terrain.bounds.from, to: terrain.bounds.to },
    scenery: file.scenery,
  };
}
