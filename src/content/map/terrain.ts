// The terrain descriptor of a map file.
import * as v from 'valibot';
import { DISTANCE_PER_COARSE_UNIT, METRE } from '../../fixed';
import { createHeightfield, WORLD_EDGE, type Terrain } from '../../sim';
import {
  optionalBooleanSchema,
  listSchema,
  contentNameSchema,
  numberSchema,
  strictObjectSchema,
  toSimUnits,
  wholeNumberSchema,
} from '../schema/values';

export const WORLD_EDGE_METRES = WORLD_EDGE / METRE;
export const MAX_TERRAIN_SAMPLES = 65_536;
const MAX_CHUNKS = 2048;

export const terrainSchema = strictObjectSchema({
  enabled: optionalBooleanSchema(true),
  left: numberSchema(-WORLD_EDGE_METRES, WORLD_EDGE_METRES),
  sampleCount: wholeNumberSchema(2, MAX_TERRAIN_SAMPLES),
  spacing: numberSchema(0.01, 16),
  verticalScale: numberSchema(0.001, 100),
  chunkSize: v.optional(wholeNumberSchema(4, 1024), 32),
  material: v.optional(contentNameSchema),
  collider: optionalBooleanSchema(true),
  shadow: optionalBooleanSchema(true),
  heights: listSchema(numberSchema(-1_000_000, 1_000_000), MAX_TERRAIN_SAMPLES),
});

export type MapFileTerrain = Readonly<v.InferOutput<typeof terrainSchema>>;

export function findTerrainFaults(terrain: MapFileTerrain): string[] {
  const { left, sampleCount, spacing, verticalScale, chunkSize, heights } = terrain;
  const smallestChunk = Math.ceil((sampleCount - 1) / MAX_CHUNKS);
  return [
    heights.length !== sampleCount &&
      `terrain.heights has ${heights.length} values; sampleCount says ${sampleCount}`,
    left + (sampleCount - 1) * spacing > WORLD_EDGE_METRES &&
      `the terrain runs past x = ${WORLD_EDGE_METRES}`,
    heights.some((height) => Math.abs(height * verticalScale) > WORLD_EDGE_METRES) &&
      `the terrain is more than ${WORLD_EDGE_METRES} m from y = 0`,
    chunkSize < smallestChunk &&
      `terrain.chunkSize is ${chunkSize}, which makes over ${MAX_CHUNKS} chunks; expected ${smallestChunk} or more`,
  ].filter((message) => message !== false);
}

/** Level ground, for a new map and for one that has no terrain. A map without terrain cannot be played. */
export const FLAT_TERRAIN: MapFileTerrain = v.parse(terrainSchema, {
  left: -80,
  sampleCount: 321,
  spacing: 0.5,
  verticalScale: 1,
  heights: Array(321).fill(0),
});

export function toSimTerrain(descriptor = FLAT_TERRAIN): Terrain {
  const { left, spacing, verticalScale, heights, chunkSize, material, collider, shadow } = descriptor;
  // A plain loop, since the editor converts the heights at every brush stamp and `map` would box each one.
  const coarseHeights = Array<number>(heights.length);
  for (let at = 0; at < heights.length; at++) {
    coarseHeights[at] = toSimUnits(heights[at] * verticalScale, METRE / DISTANCE_PER_COARSE_UNIT) | 0;
  }
  const heightfield = createHeightfield(toSimUnits(left, METRE), toSimUnits(spacing, METRE), coarseHeights);
  // With the spread first, engines give the terrains of different maps different hidden classes.
  return { collider, chunkSize, material, shadow, ...heightfield };
}
