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
function cutIntoStretches(sampleCount: number, chunkSize: number) {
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
    const chunks = cutIntoStretches(coarseHeights.length, chunkSize).map((range, index) =>
      isSameGrid && looksAlike(before, land, range) ? this.chunks[index] : this.build(land, range, index),
    );
    const rebuilt = chunks.filter((chunk, index) => chunk !== this.chunks[index]);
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

  private build(land: Land, range: Stretch, index: number): Chunk {
    const surface = surfaceOf(land.terrain, range);
    const collider = land.terrain.collider ? chainOf(land.terrain, range) : undefined;
    return { owner: this, index, ...range, surface, mesh: buildMesh(land, surface, range), collider };
  }
}

function chainOf(terrain: Terrain, { first, last }: Stretch) {
  const chain: number[] = [];
  for (let sample = first; sample <= last; sample++) {
    const { x, y } = samplePoint(terrain, sample);
    chain.push(x, y);
  }
  return chain;
}

function haveSameGrid(a: Terrain, b: Terrain) {
  return (
    a.coarseHeights.length === b.coarseHeights.length &&
    (['left', 'spacing', 'chunkSize', 'collider', 'shadow'] as const).every((field) => a[field] === b[field])
  );
}

function looksAlike(before: Land, after: Land, { first, last }: Stretch) {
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
