import type Phaser from 'phaser';
import type { Rect } from '../space';
import type { Chunk, ChunkedTerrain } from './chunks';
import { paintCoat } from './coats';
import { materialNamed, type TerrainMaterial } from './materials';
import { COATS, NUMBERS_PER_QUAD, type Coat } from './mesh';

/** A crust leans over its chunk's border by less than this. */
const MARGIN_METRES = 1;
/** How much the water hides of what is in it. */
const WATER_VEIL = 0.4;

/** Draws the chunks that are in view. Their quads are joined, so each coat is one mesh however many show. */
export class LandView {
  private readonly meshes: { coat: Coat; mesh: Phaser.GameObjects.Mesh2D }[] = [];
  /** The lowest of the ground that was last drawn, in metres. */
  lowest = -Infinity;
  private shown: readonly Chunk[] = [];
  private material: TerrainMaterial | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly terrain: ChunkedTerrain,
  ) {
    for (const coat of COATS) if (coat !== 'waves') this.addMesh(coat);
  }

  /** Call once the scene has all that can be under water. */
  addWaterFront(): void {
    this.addMesh('water').setAlpha(WATER_VEIL);
    this.addMesh('waves');
  }

  draw(materialName: string | undefined, views: readonly Pick<Rect, 'x' | 'width'>[], seconds: number): void {
    this.dress(materialNamed(materialName));
    const inView = new Set(
      views.flatMap(({ x, width }) => this.terrain.between(x - MARGIN_METRES, x + width + MARGIN_METRES)),
    );
    const isSame = inView.size === this.shown.length && this.shown.every((chunk) => inView.has(chunk));
    this.shown = [...inView];
    if (!isSame)
      this.lowest = Math.min(...this.shown.map(({ surface }) => Math.min(...surface.map(({ y }) => y))));
    for (const { coat, mesh } of this.meshes) {
      if (isSame && coat !== 'waves') continue;
      mesh.vertices = ([] as number[]).concat(...this.shown.map((chunk) => chunk.mesh[coat]));
      indexQuads(mesh);
      if (coat === 'waves') roll(mesh.vertices, seconds);
    }
  }

  private addMesh(coat: Coat) {
    const mesh = this.scene.add.mesh2d(0, 0, '__WHITE', [], [], true).buildOrderedIndices(0, true);
    this.meshes.push({ coat, mesh });
    return mesh;
  }

  private dress(material: TerrainMaterial) {
    if (material === this.material) return;
    this.material = material;
    const { textures } = this.scene;
    for (const coat of COATS) {
      if (textures.exists(coat)) textures.remove(coat);
      textures.addCanvas(coat, paintCoat(coat, material));
    }
    for (const { coat, mesh } of this.meshes) mesh.setTexture(coat);
  }
}

/** Phaser draws each pair of triangles as one quad, in the same batch as the pictures. */
function indexQuads(mesh: Phaser.GameObjects.Mesh2D) {
  const indices = mesh.indicesOrdered!;
  const wanted = (8 * mesh.vertices.length) / NUMBERS_PER_QUAD;
  for (let corner = indices.length / 2; indices.length < wanted; corner += 4) {
    indices.push(corner, corner + 1, corner + 2, 0, corner + 1, corner + 2, corner + 3, 0);
  }
  indices.length = wanted;
}

function roll(vertices: number[], seconds: number) {
  const drift = (seconds * 0.08 + 0.05 * Math.sin(seconds * 1.3)) % 1;
  for (let at = 0; at < vertices.length; at += 4) vertices[at + 2] += drift;
}
