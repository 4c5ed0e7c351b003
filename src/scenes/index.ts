import { Game, Scale, WEBGL } from 'phaser';
import type { Match } from '../match/match';
import { paintAtlas } from '../view/art/atlas';
import { CameraRig } from '../view/camera-rig';
import { frameBattle, frameFort } from '../view/framing';
import { SKY } from '../view/palette';
import { Presentation } from '../view/presentation';
import type { Page, StageContext } from './context';
import { describeStage } from './describe';
import { HudScene } from './hud-scene';
import { InputScene } from './input-scene';
import { Controller } from './input/controller';
import { Preview } from './input/preview';
import { WorldScene } from './world-scene';

/** One match on a canvas that fills `parent`. It draws and takes orders; it never ticks the match. */
export class Stage {
  private readonly context: StageContext;
  private readonly game: Game;
  private readonly hud: HudScene;
  private readonly closing = new AbortController();
  private readonly resizing = new ResizeObserver(() => this.fit());

  /** Throws if the browser has no WebGL. */
  constructor(
    private readonly parent: HTMLElement,
    match: Match,
    page: Page,
  ) {
    const { world, rules, side } = match;
    const rig = new CameraRig(rules.map);
    rig.size = { width: parent.clientWidth, height: parent.clientHeight };
    rig.cutTo(match.isWatchOnly ? frameBattle(rig, rules) : frameFort(rig, world, rules, side));
    const controller = new Controller(match, rig, page);
    const shown = new Presentation(world, rules);
    match.game.watcher = shown;
    this.context = {
      match,
      page,
      rig,
      shown,
      controller,
      preview: new Preview(controller),
      hudRegions: [],
      inset: undefined,
    };

    this.hud = new HudScene(this.context);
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
          for (const each of [
            new InputScene(this.context, this.closing.signal),
            new WorldScene(this.context),
            this.hud,
          ])
            scene.add('', each);
          this.resizing.observe(parent);
        },
      },
    });
  }

  /** Undefined until the first frame has been drawn. */
  describe(): ReturnType<typeof describeStage> | undefined {
    return this.context.hudRegions.length > 0 ? describeStage(this.context, this.hud.words) : undefined;
  }

  /** Phaser waits for its next frame to tear down, and a hidden tab or a fault means that none may come. */
  close(): void {
    this.closing.abort();
    this.resizing.disconnect();
    this.game.canvas.remove();
    this.game.destroy(true);
  }

  /** The canvas has a pixel for each of the display's. */
  private fit(): void {
    const { clientWidth: width, clientHeight: height } = this.parent;
    if (width === 0 || height === 0) return;
    this.context.rig.size = { width, height };
    this.game.scale.resize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    Object.assign(this.game.canvas.style, { width: `${width}px`, height: `${height}px` });
  }
}
