// The ground, cut into chunks that are built, drawn and collided with one by one. None is ever saved.
import { clamp, METRE } from '../../fixed';
import type { Terrain } from '../../sim';
import { BEACH_METRES, buildMesh, type ChunkMesh, type Land } from './mesh';
import { samplePoint, surfaceOf, type Stretch, type SurfacePoint } from './surface';

export interface Chunk extends Stretch {
  readonly owner: ChunkedTerrain;
  readonly index: number;
  readonly surface: readonly SurfacePoint[];
  readonly mesh: ChunkMesh;
  /** A chain through every one of its samples: x, y, x, y… in metres. */
  readonly collider: readonly number[] | undefined;
}

/** Each stretch has `chunkSize` cells, or the last one fewer, and starts on the sample that ends the one before. */
function cutIntoStretches(sampleCount: number, chunkSize: number): Stretch[] {
  return Array.from({ length: Math.ceil((sampleCount - 1) / chunkSize) }, (_, index) => ({
    first: index * chunkSize,
    last: Math.min((index + 1) * chunkSize, sampleCount - 1),
  }));
}

export class ChunkedTerrain {
  /** A new list whenever any of them is new. */
  chunks: readonly Chunk[] = [];
  private land: Land | undefined;

  /** Rebuilds the chunks that differ in `land`, and returns those. With no land, no chunk is left. */
  follow(land: Land | undefined): Chunk[] {
    const before = this.land;
    if (land === before) return [];
    this.land = land;
    if (!land) return (this.chunks = []);

    const { coarseHeights, chunkSize } = land.terrain;
    const isSameGrid = before !== undefined && haveSameGrid(before.terrain, land.terrain);
    const rebuilt: Chunk[] = [];
    const chunks = cutIntoStretches(coarseHeights.length, chunkSize).map((stretch, index) => {
      if (isSameGrid && looksAlike(before, land, this.chunks[index])) return this.chunks[index];
      rebuilt.push(this.build(land, stretch, index));
      return rebuilt[rebuilt.length - 1];
    });
    if (rebuilt.length > 0) this.chunks = chunks;
    return rebuilt;
  }

  /** The chunk over or under an x. The outer two stand for all that lies beyond them. */
  indexAt(x: number): number {
    if (!this.land) return 0;
    const { left, spacing, chunkSize } = this.land.terrain;
    return clamp(Math.floor((x * METRE - left) / (spacing * chunkSize)), 0, this.chunks.length - 1);
  }

  between(left: number, right: number): Chunk[] {
    return this.chunks.slice(this.indexAt(left), this.indexAt(right) + 1);
  }

  private build(land: Land, { first, last }: Stretch, index: number): Chunk {
    const { terrain } = land;
    const surface = surfaceOf(terrain, { first, last });
    const ends = { isFirst: first === 0, isLast: last === terrain.coarseHeights.length - 1 };
    const collider = terrain.collider ? chainOf(terrain, { first, last }) : undefined;
    return { owner: this, index, first, last, surface, mesh: buildMesh(land, surface, ends), collider };
  }
}

function chainOf(terrain: Terrain, { first, last }: Stretch): number[] {
  const chain: number[] = [];
  for (let sample = first; sample <= last; sample++) {
    const { x, y } = samplePoint(terrain, sample);
    chain.push(x, y);
  }
  return chain;
}

function haveSameGrid(a: Terrain, b: Terrain): boolean {
  return (
    a.coarseHeights.length === b.coarseHeights.length &&
    (['left', 'spacing', 'chunkSize', 'collider', 'shadow'] as const).every((field) => a[field] === b[field])
  );
}

function looksAlike(before: Land, after: Land, { first, last }: Stretch): boolean {
  const [was, is] = [before.terrain.coarseHeights, after.terrain.coarseHeights];
  // The samples just outside count too, since they tilt the normals at its borders.
  for (let at = Math.max(first - 1, 0), end = Math.min(last + 2, is.length); at < end; at++) {
    if (was[at] !== is[at]) return false;
  }
  const { left, spacing } = after.terrain;
  const from = first === 0 ? -Infinity : left + first * spacing;
  const to = last === is.length - 1 ? Infinity : left + last * spacing;
  const rockIn = ({ rock }: Land) =>
    rock
      .filter((range) => range.to >= from && range.from <= to)
      .map((range) => `${range.from}:${range.to}`)
      .join();
  if (before.rock !== after.rock && rockIn(before) !== rockIn(after)) return false;
  if (before.waterLevel === after.waterLevel) return true;
  const highestWater = Math.max(before.waterLevel ?? -Infinity, after.waterLevel ?? -Infinity) / METRE;
  for (let at = first; at <= last; at++) {
    if (samplePoint(after.terrain, at).y < highestWater + BEACH_METRES) return false;
  }
  return true;
}
