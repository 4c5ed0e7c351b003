import { Game, Scale, WEBGL, type Scene } from 'phaser';
import type { Rules } from '../sim';
import { paintAtlas } from '../view/art/atlas';
import type { CameraRig } from '../view/camera-rig';
import { SKY } from '../view/palette';

/** Runs scenes on a canvas that fills `parent`, and keeps the rig's size in step with it. */
export class Canvas {
  private readonly game: Game;
  private readonly resizing = new ResizeObserver(() => this.fit());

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
      backgroundColor: SKY,
      banner: false,
      audio: { noAudio: true },
      input: { mouse: false, touch: false, keyboard: false },
      scale: { mode: Scale.NONE, ...rig.size },
      // Pictures have soft edges of their own, and multisampling is very slow without a graphics card.
      render: { antialiasGL: false, mipmapFilter: 'LINEAR_MIPMAP_LINEAR' },
      callbacks: {
        postBoot: ({ textures, scene }) => {
          paintAtlas(textures, rules);
          for (const each of scenes) scene.add('', each);
          this.resizing.observe(parent);
        },
      },
    });
  }

  /** Phaser waits for its next frame to tear down, and a hidden tab or a fault means that none may come. */
  close(): void {
    this.resizing.disconnect();
    this.game.canvas.remove();
    this.game.destroy(true);
  }

  /** The canvas has a pixel for each of the display's. */
  private fit(): void {
    const { clientWidth: width, clientHeight: height } = this.parent;
    if (width === 0 || height === 0) return;
    this.rig.size = { width, height };
    this.game.scale.resize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    Object.assign(this.game.canvas.style, { width: `${width}px`, height: `${height}px` });
  }
}
