import type { Match } from '../match/match';
import { CameraRig } from '../view/camera-rig';
import { overviewCameraPose, fortCameraPose } from '../view/camera-poses';
import { MatchPresentation } from '../view/presentation';
import { GameCanvas } from './canvas';
import type { SceneToPageCallbacks, MatchSceneContext } from './context';
import { sceneStateForScripts } from './describe';
import { MatchHudScene } from './hud-scene';
import { MatchInputScene } from './input-scene';
import { InputController } from './input/controller';
import { ActionPreview } from './input/preview';
import { MatchWorldScene } from './world-scene';

/** Shows one match on a canvas that fills `parent`, and takes the player's commands. It never ticks the match. */
export class MatchStage {
  readonly context: MatchSceneContext;
  readonly canvas: GameCanvas;
  private readonly hud: MatchHudScene;
  private readonly closing = new AbortController();

  /** Throws if the browser has no WebGL. A bare stage shows the world, with no HUD and no controls. */
  constructor(parent: HTMLElement, match: Match, page: SceneToPageCallbacks, isBare = false) {
    const { world, rules, fort } = match;
    const rig = new CameraRig(rules.map);
    rig.size = { width: parent.clientWidth, height: parent.clientHeight };
    rig.cutTo(match.isWatchOnly ? overviewCameraPose(rig, rules) : fortCameraPose(rig, world, rules, fort));
    const controller = new InputController(match, rig, page);
    const presentation = new MatchPresentation(world, rules);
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

    this.hud = new MatchHudScene(this.context);
    const worldScene = new MatchWorldScene(this.context);
    const scenes = isBare
      ? [worldScene]
      : [new MatchInputScene(this.context, this.closing.signal), worldScene, this.hud];
    this.canvas = new GameCanvas(parent, rig, rules, scenes);
  }

  /** What the scenes show, or undefined until the first frame has been drawn. */
  describe() {
    return this.context.hudRegions.length > 0
      ? sceneStateForScripts(this.context, this.hud.texts)
      : undefined;
  }

  close(): void {
    this.closing.abort();
    this.canvas.close();
  }
}
