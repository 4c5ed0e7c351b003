import * as v from 'valibot';
import { DISTANCE_PER_COARSE, METRE } from '../fixed';
import { CAPACITY, FIELD_CAPACITY, WORLD_EDGE, type GameMap } from '../sim';
import { coordinate, flag, fraction, list, name, number, oneOf, record, reference } from './fields';
import { text, toInteger, wholeNumber } from './fields';
import type { Fault } from './problems';
import type { Names } from './tables';

const MOST_SAMPLES = 65_536;
const EDGE_METRES = WORLD_EDGE / METRE;

/** Unless a map says otherwise, a sapper starts this far inside the front of its side's zone. */
const SPAWN_INSET = METRE;

const range = record({ from: coordinate, to: coordinate });
const position = wholeNumber(0, CAPACITY.struts);

/** All of a map but its forts, which need the names that Lua defines. */
export const groundFields = {
  format: oneOf(['strutfall-map']),
  version: v.literal(1, 'version 1, the only one that this game reads'),
  name,
  description: v.optional(text(200), ''),
  terrain: record({
    left: number(-EDGE_METRES, EDGE_METRES),
    sampleCount: wholeNumber(2, MOST_SAMPLES),
    spacing: number(0.01, 16),
    verticalScale: number(0.001, 100),
    heights: list(number(-1_000_000, 1_000_000), MOST_SAMPLES),
  }),
  waterLevel: v.optional(coordinate),
  rock: v.optional(list(range, 1000), []),
  ore: v.optional(list(coordinate, 1000), []),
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
};

/** A map as it is saved. docs/modding.md describes the format. */
export const mapFile = (names: Names) =>
  record({
    ...groundFields,
    forts: v.optional(
      list(
        record({
          team: oneOf(['left', 'right']),
          nodes: list(record({ x: coordinate, y: coordinate, foundation: flag() }), CAPACITY.nodes),
          struts: list(
            record({ a: position, b: position, material: reference(names.materials) }),
            CAPACITY.struts,
          ),
          devices: list(
            record({
              kind: reference(names.devices),
              strut: v.optional(position),
              x: v.optional(coordinate),
            }),
            CAPACITY.devices,
          ),
        }),
        2,
      ),
      [],
    ),
  });

export type MapFile = v.InferOutput<ReturnType<typeof mapFile>>;

export function findMapFaults({ terrain, zones }: Omit<MapFile, 'forts'>): Fault[] {
  const { left, sampleCount, spacing, verticalScale, heights } = terrain;
  const messages = [
    heights.length !== sampleCount &&
      `terrain.heights has ${heights.length} values; sampleCount says ${sampleCount}`,
    left + (sampleCount - 1) * spacing > EDGE_METRES && `the terrain runs past x = ${EDGE_METRES}`,
    heights.some((height) => Math.abs(height * verticalScale) > EDGE_METRES) &&
      `the terrain is more than ${EDGE_METRES} m from y = 0`,
    !(
      zones.left.from < zones.left.to &&
      zones.left.to <= zones.right.from &&
      zones.right.from < zones.right.to
    ) && 'zones.left must run from left to right, and end before zones.right does the same',
  ];
  return messages.filter((message) => message !== false).map((message) => ({ path: ['Map'], message }));
}

export function toGameMap(file: Omit<MapFile, 'forts'>): GameMap {
  const { left, spacing, verticalScale, heights } = file.terrain;
  const { spawns, zones } = file;
  return {
    name: file.name,
    terrain: {
      left: toInteger(left, METRE),
      spacing: toInteger(spacing, METRE),
      coarseHeights: heights.map((height) => toInteger(height * verticalScale, METRE / DISTANCE_PER_COARSE)),
    },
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
    sailingLimit: file.sailingLimit ?? {
      from: toInteger(left, METRE),
      to: toInteger(left + (heights.length - 1) * spacing, METRE),
    },
  };
}
