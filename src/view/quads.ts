import type Phaser from 'phaser';
import { ATLAS } from './art/atlas';

/** A corner, and the two edges that leave it: x, y, across x, across y, up x, up y. */
const NUMBERS_PER_QUAD = 6;
const RENDER_OPTIONS = { multiTexturing: true };

/**
 * Atlas frames, handed straight to Phaser's batch. One game object stands for them all, which is several times
 * cheaper than an image each; and a camera is given only those that it can see.
 */
export class Quads {
  /** The one game object that stands for all the quads. */
  readonly layer: Phaser.GameObjects.Image;
  private count = 0;
  private readonly places: number[] = [];
  private readonly frames: Phaser.Textures.Frame[] = [];
  /** 0xAARRGGBB of each one's top and bottom. */
  private readonly tints: number[] = [];
  private readonly areTriangles: boolean[] = [];
  private shownCount = 0;
  private readonly corners = new Float32Array(8);
  private readonly cornerTints = new Uint32Array(8);

  /** `unit` and `ySign` convert the caller's coordinates to Phaser's. */
  constructor(
    scene: Phaser.Scene,
    private readonly unit: number,
    protected readonly ySign: number,
  ) {
    this.layer = scene.add.image(0, 0, ATLAS);
    // It never calls the next step, so the image itself is not drawn.
    this.layer.addRenderStep((renderer, _, context) => this.render(renderer, context), 0);
  }

  /** From the picture's bottom left corner. A triangle is its lower left half. */
  protected add(
    frame: string,
    x: number,
    y: number,
    acrossX: number,
    acrossY: number,
    upX: number,
    upY: number,
    topTint: number,
    bottomTint = topTint,
    isTriangle = false,
  ): void {
    const { places, count } = this;
    let at = count * NUMBERS_PER_QUAD;
    places[at++] = x;
    places[at++] = y;
    places[at++] = acrossX;
    places[at++] = acrossY;
    places[at++] = upX;
    places[at] = upY;
    // Most quads are of the same picture as a frame ago.
    if (this.frames[count]?.name !== frame) this.frames[count] = this.layer.texture.get(frame);
    this.tints[2 * count] = topTint;
    this.tints[2 * count + 1] = bottomTint;
    this.areTriangles[count] = isTriangle;
    this.shownCount = ++this.count;
  }

  /** What has been added stays on show, and the next to be added is the first again. */
  finish(): void {
    this.shownCount = this.count;
    this.count = 0;
  }

  private render(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    context: Phaser.Renderer.WebGL.DrawingContext,
  ) {
    const { places, corners, cornerTints } = this;
    const camera = context.camera!;
    const batch = renderer.renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    // No camera of ours turns.
    const { a, d, e: shiftX, f: shiftY } = camera.getViewMatrix(!context.useCanvas);
    const [scaleX, scaleY] = [a * this.unit, d * this.unit * this.ySign];
    const [left, top] = context.useCanvas ? [camera.x, camera.y] : [0, 0];
    const [middleX, middleY] = [left + camera.width / 2, top + camera.height / 2];
    for (let quad = 0, at = 0; quad < this.shownCount; quad++) {
      const x = places[at++] * scaleX + shiftX;
      const y = places[at++] * scaleY + shiftY;
      const acrossX = places[at++] * scaleX;
      const acrossY = places[at++] * scaleY;
      const upX = places[at++] * scaleX;
      const upY = places[at++] * scaleY;
      if (Math.abs(2 * (x - middleX) + acrossX + upX) > camera.width + Math.abs(acrossX) + Math.abs(upX))
        continue;
      if (Math.abs(2 * (y - middleY) + acrossY + upY) > camera.height + Math.abs(acrossY) + Math.abs(upY))
        continue;
      const reach = this.areTriangles[quad] ? 0 : 1;
      corners[0] = x + upX;
      corners[1] = y + upY;
      corners[2] = x;
      corners[3] = y;
      corners[4] = x + acrossX;
      corners[5] = y + acrossY;
      corners[6] = x + upX + reach * acrossX;
      corners[7] = y + upY + reach * acrossY;
      cornerTints[0] = cornerTints[2] = this.tints[2 * quad];
      cornerTints[1] = cornerTints[3] = this.tints[2 * quad + 1];
      const frame = this.frames[quad];
      batch.batchQuad(context, frame.source.glTexture!, corners, frame, cornerTints, RENDER_OPTIONS);
    }
  }
}
