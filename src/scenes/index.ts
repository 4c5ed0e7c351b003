import type { Match } from '../match/match';
import { CameraRig } from '../view/camera-rig';
import { battleCameraPose, fortCameraPose } from '../view/camera-poses';
import { Presentation } from '../view/presentation';
import { GameCanvas } from './canvas';
import type { PageCallbacks, StageContext } from './context';
import { describeStage } from './describe';
import { HudScene } from './hud-scene';
import { InputScene } from './input-scene';
import { InputController } from './input/controller';
import { ActionPreview } from './input/preview';
import { WorldScene } from './world-scene';

/** Shows one match on a canvas that fills `parent`, and takes the player's commands. It never ticks the match. */
export class Stage {
  readonly context: StageContext;
  readonly canvas: GameCanvas;
  private readonly hud: HudScene;
  private readonly closing = new AbortController();

  /** Throws if the browser has no WebGL. A bare stage shows the world, with no HUD and no controls. */
  constructor(parent: HTMLElement, match: Match, page: PageCallbacks, isBare = false) {
    const { world, rules, fort } = match;
    const rig = new CameraRig(rules.map);
    rig.size = { width: parent.clientWidth, height: parent.clientHeight };
    rig.cutTo(match.isWatchOnly ? battleCameraPose(rig, rules) : fortCameraPose(rig, world, rules, fort));
    const controller = new InputController(match, rig, page);
    const presentation = new Presentation(world, rules);
    match.game.observer = presentation;
    this.context = {
      match,
      page,
      rig,
      presentation,
      controller,
      preview: new ActionPreview(controller),
      hudRegions: [],
    };

    this.hud = new HudScene(this.context);
    const worldScene = new WorldScene(this.context);
    const scenes = isBare
      ? [worldScene]
      : [new InputScene(this.context, this.closing.signal), worldScene, this.hud];
    this.canvas = new GameCanvas(parent, rig, rules, scenes);
  }

  /** What the scenes show, or undefined until the first frame has been drawn. */
  describe() {
    return this.context.hudRegions.length > 0 ? describeStage(this.context, this.hud.texts) : undefined;
  }

  close(): void {
    this.closing.abort();
    this.canvas.close();
  }
}
