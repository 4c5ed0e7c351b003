import { Core, Scene } from 'phaser';
import { settings } from './settings';
import { isMidRollback, type MatchSceneContext } from './context';
import { findInsetView } from './hud/inset';
import { listenToTouch } from './input/touch';
import { KeyboardInput } from './input/keys';
import { listenToMouse } from './input/mouse';
import { hudRegionUnderPointer } from './input/pointer';
import { listenToWheel } from './input/wheel';

const PAN_PX_PER_SECOND = 900;
const EDGE_PX = 4;

/** Turns the mouse, keys and touch into input actions, as each event arrives and not once a frame. */
export class MatchInputScene extends Scene {
  private keys!: KeyboardInput;

  constructor(
    private readonly context: MatchSceneContext,
    private readonly closed: AbortSignal,
  ) {
    super({ key: 'input', active: true });
  }

  create(): void {
    const { context, closed } = this;
    const { canvas } = this.game;
    this.keys = new KeyboardInput(context, closed);
    listenToMouse(context, canvas, closed);
    listenToTouch(context, canvas, closed);
    listenToWheel(context.rig, canvas, closed);
    this.game.events.on(Core.Events.STEP, () => closed.aborted || this.prepareFrame());
  }

  /** Updates the camera and the preview before any scene draws. The preview's rows are valid for one frame. */
  private prepareFrame(): void {
    const { context } = this;
    const { controller, preview, page, match } = context;
    if (page.isDialogOpen()) controller.drag = controller.pointer = undefined;
    this.keys.update();
    this.moveCamera(Math.min(this.game.loop.rawDelta / 1000, 0.25));
    if (isMidRollback(context)) return;

    context.inset = findInsetView(context);
    const region = hudRegionUnderPointer(context);
    preview.update(region !== undefined || match.isWatchOnly);
    const isGrabbable = region ? (region.onPress ?? region.drag) : preview.target;
    const isAimed = !region && (controller.mode === 'aiming' || controller.mode === 'sapper');
    this.game.canvas.style.cursor = isGrabbable ? 'pointer' : isAimed ? 'crosshair' : 'default';
  }

  private moveCamera(elapsedSeconds: number): void {
    const { rig, controller } = this.context;
    rig.reducesMotion = settings.reducesMotion;
    // A camera that follows the sapper would jump back with it during a rollback.
    if (!isMidRollback(this.context)) rig.update(elapsedSeconds);
    const { pointer, drag } = controller;
    const edgePointer = drag?.kind === 'view' || drag?.kind === 'hud' ? undefined : pointer;
    const edgePush = (axis: 'x' | 'y', size: number) =>
      edgePointer ? Number(edgePointer[axis] >= size - EDGE_PX) - Number(edgePointer[axis] < EDGE_PX) : 0;
    const x = edgePush('x', rig.size.width) + this.keys.axis('pan-left', 'pan-right');
    const y = edgePush('y', rig.size.height) + this.keys.axis('pan-up', 'pan-down');
    const stepPx = PAN_PX_PER_SECOND * elapsedSeconds;
    if (x !== 0 || y !== 0) rig.pan(x * stepPx, y * stepPx);
  }
}
