import type Phaser from 'phaser';
import { ATLAS_KEY } from './art/atlas';

type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;

/** A quad is a corner and the two edges that leave it: x, y, across x, across y, up x, up y. */
const NUMBERS_PER_QUAD = 6;
const RENDER_OPTIONS = { multiTexturing: true };

/**
 * Hands quads straight to Phaser's batch. One game object stands for them all, which is several times
 * cheaper than an image each; and a camera is given only those that it can see.
 */
export class QuadRenderer {
  /** The one game object that stands for all the quads. */
  readonly layer: Phaser.GameObjects.Image;
  private count = 0;
  private readonly geometry: number[] = [];
  private readonly frames: Phaser.Textures.Frame[] = [];
  /** The 0xAARRGGBB tints of each quad's top and bottom. */
  private readonly tints: number[] = [];
  private readonly areTriangles: boolean[] = [];
  private drawnCount = 0;
  private readonly corners = new Float32Array(8);
  private readonly cornerTints = new Uint32Array(8);

  /** `unit` and `ySign` convert the caller's coordinates to Phaser's. */
  constructor(
    scene: Phaser.Scene,
    private readonly unit: number,
    protected readonly ySign: number,
  ) {
    this.layer = scene.add.image(0, 0, ATLAS_KEY);
    // This render step never calls the next one, so the image itself is not drawn.
    this.layer.addRenderStep((renderer, _, context) => this.render(renderer, context), 0);
  }

  /** `x` and `y` are the sprite's bottom left corner. A triangle is the sprite's lower left half. */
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
    const { geometry, count } = this;
    let at = count * NUMBERS_PER_QUAD;
    geometry[at++] = x;
    geometry[at++] = y;
    geometry[at++] = acrossX;
    geometry[at++] = acrossY;
    geometry[at++] = upX;
    geometry[at] = upY;
    // Most quads show the same sprite as in the last frame, which saves the look-up.
    if (this.frames[count]?.name !== frame) this.frames[count] = this.layer.texture.get(frame);
    this.tints[2 * count] = topTint;
    this.tints[2 * count + 1] = bottomTint;
    this.areTriangles[count] = isTriangle;
    this.drawnCount = ++this.count;
  }

  /** Ends a frame. Its quads stay on screen until the next `add` starts a new list. */
  finish(): void {
    this.drawnCount = this.count;
    this.count = 0;
  }

  private render({ renderNodes }: Phaser.Renderer.WebGL.WebGLRenderer, context: DrawingContext) {
    const { geometry, corners, cornerTints } = this;
    const camera = context.camera!;
    const batch = renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    // No camera rotates, so the view matrix only scales and shifts.
    const { a, d, e: shiftX, f: shiftY } = camera.getViewMatrix(!context.useCanvas);
    const [scaleX, scaleY] = [a * this.unit, d * this.unit * this.ySign];
    const [left, top] = context.useCanvas ? [camera.x, camera.y] : [0, 0];
    const [middleX, middleY] = [left + camera.width / 2, top + camera.height / 2];
    for (let quad = 0, at = 0; quad < this.drawnCount; quad++) {
      const x = geometry[at++] * scaleX + shiftX;
      const y = geometry[at++] * scaleY + shiftY;
      const acrossX = geometry[at++] * scaleX;
      const acrossY = geometry[at++] * scaleY;
      const upX = geometry[at++] * scaleX;
      const upY = geometry[at++] * scaleY;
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
