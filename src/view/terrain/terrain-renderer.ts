import type Phaser from 'phaser';
import type { Rect } from '../space';
import type { ChunkedTerrain, TerrainChunk } from './chunks';
import { paintTerrainTexture } from './terrain-textures';
import { terrainMaterialNamed, type TerrainMaterial } from './materials';
import { NUMBERS_PER_QUAD, TERRAIN_LAYERS, type TerrainLayer } from './mesh';

/** A chunk's surface strip overhangs the chunk's border by less than this. */
const MARGIN_METRES = 1;
/** The opacity of the water that is drawn in front of submerged things. */
const WATER_FRONT_ALPHA = 0.4;

/** Draws the terrain chunks in view. Their quads are joined, so each layer is one mesh however many show. */
export class TerrainRenderer {
  private readonly meshes: { layer: TerrainLayer; mesh: Phaser.GameObjects.Mesh2D }[] = [];
  /** The height, in metres, of the lowest ground that was last drawn. */
  lowest = -Infinity;
  private drawn: readonly TerrainChunk[] = [];
  private material: TerrainMaterial | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly terrain: ChunkedTerrain,
  ) {
    for (const layer of TERRAIN_LAYERS) if (layer !== 'waves') this.addMesh(layer);
  }

  /** Adds the translucent front of the water. Call it after adding everything that can be under water. */
  addWaterFront(): void {
    this.addMesh('water').setAlpha(WATER_FRONT_ALPHA);
    this.addMesh('waves');
  }

  draw(materialName: string | undefined, views: readonly Pick<Rect, 'x' | 'width'>[], seconds: number): void {
    this.setMaterial(terrainMaterialNamed(materialName));
    const inView = new Set(
      views.flatMap(({ x, width }) =>
        this.terrain.chunksBetween(x - MARGIN_METRES, x + width + MARGIN_METRES),
      ),
    );
    const isSame = inView.size === this.drawn.length && this.drawn.every((chunk) => inView.has(chunk));
    this.drawn = [...inView];
    if (!isSame)
      this.lowest = Math.min(...this.drawn.map(({ surface }) => Math.min(...surface.map(({ y }) => y))));
    for (const { layer, mesh } of this.meshes) {
      if (isSame && layer !== 'waves') continue;
      mesh.vertices = ([] as number[]).concat(...this.drawn.map((chunk) => chunk.mesh[layer]));
      indexQuads(mesh);
      if (layer === 'waves') scrollWaves(mesh.vertices, seconds);
    }
  }

  private addMesh(layer: TerrainLayer) {
    const mesh = this.scene.add.mesh2d(0, 0, '__WHITE', [], [], true).buildOrderedIndices(0, true);
    this.meshes.push({ layer, mesh });
    return mesh;
  }

  private setMaterial(material: TerrainMaterial) {
    if (material === this.material) return;
    this.material = material;
    const { textures } = this.scene;
    for (const layer of TERRAIN_LAYERS) {
      if (textures.exists(layer)) textures.remove(layer);
      textures.addCanvas(layer, paintTerrainTexture(layer, material));
    }
    for (const { layer, mesh } of this.meshes) mesh.setTexture(layer);
  }
}

/** Phaser draws each pair of triangles as one quad, in the same batch as the sprites. */
function indexQuads(mesh: Phaser.GameObjects.Mesh2D) {
  const indices = mesh.indicesOrdered!;
  const wanted = (8 * mesh.vertices.length) / NUMBERS_PER_QUAD;
  for (let corner = indices.length / 2; indices.length < wanted; corner += 4) {
    indices.push(corner, corner + 1, corner + 2, 0, corner + 1, corner + 2, corner + 3, 0);
  }
  indices.length = wanted;
}

function scrollWaves(vertices: number[], seconds: number) {
  const drift = (seconds * 0.08 + 0.05 * Math.sin(seconds * 1.3)) % 1;
  for (let at = 0; at < vertices.length; at += 4) vertices[at + 2] += drift;
}
