// The ground, cut into chunks that are built, drawn and collided with one by one. None is ever saved.
import { clamp, METRE } from '../../fixed';
import type { Terrain } from '../../sim';
import { BEACH_METRES, buildChunkMesh, type ChunkMesh, type TerrainMeshInput } from './mesh';
import { heightSamplePoint, terrainOutline, type OutlinePoint, type HeightSampleRange } from './outline';

export interface TerrainChunk extends HeightSampleRange {
  readonly owner: ChunkedTerrain;
  readonly index: number;
  readonly surface: readonly OutlinePoint[];
  readonly mesh: ChunkMesh;
  /** A polyline through all the chunk's height samples: x, y, x, y… in metres. */
  readonly collider: readonly number[] | undefined;
}

/** Each range has `chunkSize` cells, or the last one fewer, and starts on the sample that ends the one before. */
function cutIntoRanges(sampleCount: number, chunkSize: number) {
  return Array.from({ length: Math.ceil((sampleCount - 1) / chunkSize) }, (_, index) => ({
    first: index * chunkSize,
    last: Math.min((index + 1) * chunkSize, sampleCount - 1),
  }));
}

export class ChunkedTerrain {
  /** The list is replaced whenever any chunk is rebuilt. */
  chunks: readonly TerrainChunk[] = [];
  private source: TerrainMeshInput | undefined;

  /** Rebuilds the chunks that differ in `source`, and returns those. With no source, no chunk is left. */
  update(source: TerrainMeshInput | undefined): TerrainChunk[] {
    const before = this.source;
    if (source === before) return [];
    this.source = source;
    if (!source) return (this.chunks = []);

    const { coarseHeights, chunkSize } = source.terrain;
    const isSameGrid = before !== undefined && haveSameGrid(before.terrain, source.terrain);
    const chunks = cutIntoRanges(coarseHeights.length, chunkSize).map((range, index) =>
      isSameGrid && isUnchanged(before, source, range)
        ? this.chunks[index]
        : this.build(source, range, index),
    );
    const rebuilt = chunks.filter((chunk, index) => chunk !== this.chunks[index]);
    if (rebuilt.length > 0) this.chunks = chunks;
    return rebuilt;
  }

  /** The index of the chunk at `x`. The outer two chunks stand for all that lies beyond them. */
  indexAt(x: number): number {
    if (!this.source) return 0;
    const { left, spacing, chunkSize } = this.source.terrain;
    return clamp(Math.floor((x * METRE - left) / (spacing * chunkSize)), 0, this.chunks.length - 1);
  }

  chunksBetween(left: number, right: number): TerrainChunk[] {
    return this.chunks.slice(this.indexAt(left), this.indexAt(right) + 1);
  }

  private build(source: TerrainMeshInput, range: HeightSampleRange, index: number): TerrainChunk {
    const surface = terrainOutline(source.terrain, range);
    const collider = source.terrain.collider ? colliderOf(source.terrain, range) : undefined;
    return { owner: this, index, ...range, surface, mesh: buildChunkMesh(source, surface, range), collider };
  }
}

function colliderOf(terrain: Terrain, { first, last }: HeightSampleRange) {
  const chain: number[] = [];
  for (let sample = first; sample <= last; sample++) {
    const { x, y } = heightSamplePoint(terrain, sample);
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

function isUnchanged(before: TerrainMeshInput, after: TerrainMeshInput, { first, last }: HeightSampleRange) {
  const [was, is] = [before.terrain.coarseHeights, after.terrain.coarseHeights];
  // The samples just outside the range count too, since they tilt the normals at its borders.
  for (let at = Math.max(first - 1, 0), end = Math.min(last + 2, is.length); at < end; at++) {
    if (was[at] !== is[at]) return false;
  }
  const { left, spacing } = after.terrain;
  const from = first === 0 ? -Infinity : left + first * spacing;
  const to = last === is.length - 1 ? Infinity : left + last * spacing;
  const rockIn = ({ rock }: TerrainMeshInput) =>
    rock
      .filter((range) => range.to >= from && range.from <= to)
      .map((range) => `${range.from}:${range.to}`)
      .join();
  if (before.rock !== after.rock && rockIn(before) !== rockIn(after)) return false;
  if (before.waterLevel === after.waterLevel) return true;
  const highestWater = Math.max(before.waterLevel ?? -Infinity, after.waterLevel ?? -Infinity) / METRE;
  for (let at = first; at <= last; at++) {
    if (heightSamplePoint(after.terrain, at).y < highestWater + BEACH_METRES) return false;
  }
  return true;
}
