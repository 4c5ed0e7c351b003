import { Core, Game, Renderer, Scale, WEBGL, type Scene } from 'phaser';
import type { Rules } from '../sim';
import { paintAtlas } from '../view/art/atlas';
import type { CameraRig } from '../view/camera-rig';
import { SKY_BLUE } from '../view/palette';

/** A browser that will restore a lost WebGL context does so within this time. */
const CONTEXT_RESTORE_MS = 3000;

/** Runs Phaser scenes on a canvas that fills `parent`, and keeps the camera rig's size equal to the canvas's. */
export class GameCanvas {
  /** Called if the WebGL context is lost for good. */
  onContextLost: (() => void) | undefined;
  private readonly game: Game;
  private isClosed = false;
  private fittedRatio = 0;
  private lossTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly resizeObserver = new ResizeObserver(() => this.fit());

  /** Throws if the browser has no WebGL. */
  constructor(
    private readonly parent: HTMLElement,
    private readonly rig: CameraRig,
    rules: Rules,
    scenes: readonly Scene[],
  ) {
    this.game = new Game({
      type: WEBGL,
      parent,
      backgroundColor: SKY_BLUE,
      banner: false,
      audio: { noAudio: true },
      input: { mouse: false, touch: false, keyboard: false },
      scale: { mode: Scale.NONE, ...rig.size },
      // Pictures have soft edges of their own, and multisampling is very slow without a graphics card.
      render: { antialiasGL: false, mipmapFilter: 'LINEAR_MIPMAP_LINEAR' },
      callbacks: {
        postBoot: ({ textures, scene, events, renderer }) => {
          // Phaser boots once its own images have loaded, whether or not it has been destroyed meanwhile.
          if (this.isClosed) return;
          paintAtlas(textures, rules);
          for (const each of scenes) scene.add('', each);
          this.resizeObserver.observe(parent);
          // A window that is moved to another display changes its ratio and keeps its size.
          events.on(Core.Events.PRE_STEP, () => devicePixelRatio === this.fittedRatio || this.fit());
          renderer.on(Renderer.Events.LOSE_WEBGL, () => this.setLost(true));
          renderer.on(Renderer.Events.RESTORE_WEBGL, () => this.setLost(false));
        },
      },
    });
  }

  /** Removes the canvas at once: Phaser tears down on its next frame, which may never come in a hidden tab. */
  close(): void {
    this.isClosed = true;
    this.onContextLost = undefined;
    this.resizeObserver.disconnect();
    this.game.canvas.remove();
    this.game.destroy(true);
  }

  /** Pauses Phaser while the WebGL context is lost, since it can neither draw nor create textures. */
  private setLost(isLost: boolean): void {
    this.game.isPaused = isLost;
    clearTimeout(this.lossTimer);
    if (isLost) this.lossTimer = setTimeout(() => this.onContextLost?.(), CONTEXT_RESTORE_MS);
    else this.fit();
  }

  /** Resizes the canvas to its parent, with one pixel for each of the display's. */
  private fit(): void {
    const { clientWidth: width, clientHeight: height } = this.parent;
    if (width === 0 || height === 0 || this.isClosed || this.game.isPaused) return;
    this.fittedRatio = devicePixelRatio;
    this.rig.size = { width, height };
    this.game.scale.resize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    Object.assign(this.game.canvas.style, { width: `${width}px`, height: `${height}px` });
  }
}
