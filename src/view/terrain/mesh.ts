// Builds one terrain chunk's quads, for each of the textures that the terrain is drawn with.
import { clamp, METRE } from '../../fixed';
import type { GameMap } from '../../sim';
import { PHASER_UNITS_PER_METRE } from '../sprite-batch';
import { outlinePointAtX, type OutlinePoint, type HeightSampleRange } from './outline';

/** The parts of a map that terrain chunks are built from. */
export type TerrainMeshInput = Pick<GameMap, 'terrain' | 'rock' | 'waterLevel'>;

/** The terrain's textures, from the back to the front. The crust is the strip along the surface. */
export const TERRAIN_LAYERS = ['water', 'earth', 'topsoil', 'rock', 'shadow', 'crust', 'waves'] as const;
export type TerrainLayer = (typeof TERRAIN_LAYERS)[number];

/** For each layer: x, y, u and v of each quad's top left, bottom left, top right and bottom right. */
export type ChunkMesh = Record<TerrainLayer, number[]>;
export const NUMBERS_PER_QUAD = 16;

/** The rows of the crust's texture. */
export const SURFACE_KINDS = ['turf', 'bare', 'sand', 'rock'] as const;

/** Ground that is less than this above the water is sand. */
export const BEACH_METRES = 0.35;
/** The ground is drawn this far past the map's ends, and this far down. */
const BEYOND_METRES = 1100;
/** A cell wider than this is subdivided, so that a rock's underside can curve. */
const MAX_CELL_METRES = 1;
/** How many metres one repeat of each texture spans. */
const TILE_METRES = { earth: 16, topsoil: 32, rock: 8, crust: 8, waves: 4 };
const DEPTH_METRES = { topsoil: 6, shadow: 3, water: 7 };
/** Ground is too steep for turf where its normal's y is less than this. */
const STEEP = 0.55;
const SUN = { x: -0.5, y: 0.866 };

type Vertex = readonly [x: number, y: number, u: number, v: number];
/** The top and bottom vertices of a layer at one point of the surface. */
type Edge = (point: OutlinePoint) => readonly [Vertex, Vertex];

export function buildChunkMesh(
  { terrain, rock, waterLevel }: TerrainMeshInput,
  surface: readonly OutlinePoint[],
  { first, last }: HeightSampleRange,
): ChunkMesh {
  const mesh: ChunkMesh = { water: [], earth: [], topsoil: [], rock: [], shadow: [], crust: [], waves: [] };
  const level = (waterLevel ?? -Infinity) / METRE;
  const [start, end] = [surface[0], surface[surface.length - 1]];
  const outcrops = rock
    .map(({ from, to }) => ({ from: from / METRE, to: to / METRE }))
    .filter(({ from, to }) => to >= start.x && from <= end.x);
  const beyond = ({ x, y }: OutlinePoint, by: number) => ({ x: x + by, y, normal: { x: 0, y: 1 } });
  const rockEdges = outcrops.flatMap(({ from, to }) => [from, to]);
  const points = subdivide(surface, rockEdges, level);
  if (first === 0) points.unshift(beyond(start, -BEYOND_METRES));
  if (last === terrain.coarseHeights.length - 1) points.push(beyond(end, BEYOND_METRES));

  for (let at = 1; at < points.length; at++) {
    const [from, to] = [points[at - 1], points[at]];
    const add = (layer: TerrainLayer, edge: Edge) => {
      pushEdge(mesh[layer], edge(from));
      pushEdge(mesh[layer], edge(to));
    };
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const outcrop = outcrops.find((range) => x >= range.from && x <= range.to);
    const isSteep = from.normal.y + to.normal.y < 2 * STEEP;
    add('earth', earth);
    add('topsoil', topsoil);
    if (outcrop) add('rock', rockOf(outcrop));
    if (terrain.shadow) add('shadow', shadow);
    add('crust', crustOf(outcrop ? 'rock' : y < level + BEACH_METRES ? 'sand' : isSteep ? 'bare' : 'turf'));
    if (y >= level) continue;
    add('water', waterOf(level));
    add('waves', wavesOf(level));
  }
  return mesh;
}

function pushEdge(numbers: number[], edge: ReturnType<Edge>) {
  for (const vertex of edge)
    numbers.push(
      vertex[0] * PHASER_UNITS_PER_METRE,
      -vertex[1] * PHASER_UNITS_PER_METRE,
      vertex[2],
      vertex[3],
    );
}

/** Adds points where rock and water begin, and across wide cells. */
function subdivide(surface: readonly OutlinePoint[], borders: readonly number[], level: number) {
  const points = [surface[0]];
  for (let at = 1; at < surface.length; at++) {
    const [from, to] = [surface[at - 1], surface[at]];
    const cuts = [...borders, from.x + ((level - from.y) / (to.y - from.y)) * (to.x - from.x)];
    for (let x = from.x + MAX_CELL_METRES; x < to.x - 0.01; x += MAX_CELL_METRES) cuts.push(x);
    const inside = cuts.filter((x) => x > from.x && x < to.x).toSorted((a, b) => a - b);
    points.push(...inside.map((x) => outlinePointAtX(from, to, x)), to);
  }
  return points;
}

const tiled = (x: number, y: number, metres: number): Vertex => [x, y, x / metres, -y / metres];

/** The v range of a texture that is shown once. It stops short of the edges, where the texture wraps. */
const [TOP, BOTTOM] = [0.02, 0.98];

const earth: Edge = ({ x, y }) => [
  tiled(x, y, TILE_METRES.earth),
  tiled(x, -BEYOND_METRES, TILE_METRES.earth),
];

const topsoil: Edge = ({ x, y }) => [
  [x, y, x / TILE_METRES.topsoil, TOP],
  [x, y - DEPTH_METRES.topsoil, x / TILE_METRES.topsoil, BOTTOM],
];

/** The shadow is darker the further the slope is turned from the sun. */
const shadow: Edge = ({ x, y, normal }) => {
  const darkness = clamp(1 - (normal.x * SUN.x + normal.y * SUN.y), 0.1, 0.9);
  return [
    [x, y, darkness, TOP],
    [x, y - DEPTH_METRES.shadow / Math.max(normal.y, 0.7), darkness, BOTTOM],
  ];
};

/** An outcrop is deepest in its middle. */
function rockOf({ from, to }: { from: number; to: number }): Edge {
  return ({ x, y }) => {
    const inset = Math.max(Math.min(x - from, to - x), 0);
    const depth = Math.sqrt(inset) * (3.6 + 0.25 * Math.sin(x * 2.3)) + 0.5 * inset;
    return [tiled(x, y, TILE_METRES.rock), tiled(x, y - depth, TILE_METRES.rock)];
  };
}

/** The crust is a strip a metre wide, with 0.4 m of it above the ground for tufts. */
function crustOf(crust: (typeof SURFACE_KINDS)[number]): Edge {
  const row = SURFACE_KINDS.indexOf(crust);
  return ({ x, y, normal }) => {
    const u = (x + y / 2) / TILE_METRES.crust;
    return [
      [x + 0.4 * normal.x, y + 0.4 * normal.y, u, row / SURFACE_KINDS.length],
      [x - 0.6 * normal.x, y - 0.6 * normal.y, u, (row + 1) / SURFACE_KINDS.length],
    ];
  };
}

function waterOf(level: number): Edge {
  return ({ x, y }) => [
    [x, level, 0.5, TOP],
    [x, y, 0.5, clamp((level - y) / DEPTH_METRES.water, TOP, BOTTOM)],
  ];
}

function wavesOf(level: number): Edge {
  return ({ x }) => [
    [x, level + 0.2, x / TILE_METRES.waves, TOP],
    [x, level - 0.3, x / TILE_METRES.waves, BOTTOM],
  ];
}
