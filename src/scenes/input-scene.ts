import { Core, Scene } from 'phaser';
import { settings } from './settings';
import type { Vec } from '../view/space';
import { isMidRollback, type StageContext } from './context';
import { findInset } from './hud/inset';
import { Fingers } from './input/fingers';
import { Keys } from './input/keys';
import { Mouse } from './input/mouse';
import { regionUnderPointer } from './input/pointing';
import { listenToWheel } from './input/wheel';

const PAN_PX_PER_SECOND = 900;
const EDGE_PX = 4;

/** Turns the mouse, keys and fingers into the actions of the bindings table, as they happen and not once a frame. */
export class InputScene extends Scene {
  private keys!: Keys;

  constructor(
    private readonly context: StageContext,
    private readonly closed: AbortSignal,
  ) {
    super({ key: 'input', active: true });
  }

  create(): void {
    const { context, closed } = this;
    const { canvas } = this.game;
    this.keys = new Keys(context, closed);
    new Mouse(context, canvas).listen(closed);
    new Fingers(context, canvas).listen(closed);
    listenToWheel(context.rig, canvas, closed);
    this.game.events.on(Core.Events.STEP, () => closed.aborted || this.prepareFrame());
  }

  /** Runs ahead of every scene's `update`: they draw the preview, whose rows hold for this frame only. */
  private prepareFrame(): void {
    const { context } = this;
    const { controller, preview, page, match } = context;
    if (page.isDialogOpen()) controller.drag = controller.pointer = undefined;
    this.keys.update();
    this.moveCamera(Math.min(this.game.loop.rawDelta / 1000, 0.25));
    if (isMidRollback(context)) return;

    context.inset = findInset(context);
    const region = regionUnderPointer(context);
    preview.update(region !== undefined || match.isWatchOnly);
    const isGrabbable = region ? (region.press ?? region.drag) : preview.target;
    const isAimed = !region && (controller.mode === 'aiming' || controller.mode === 'sapper');
    this.game.canvas.style.cursor = isGrabbable ? 'pointer' : isAimed ? 'crosshair' : 'default';
  }

  private moveCamera(elapsedSeconds: number): void {
    const { rig } = this.context;
    rig.reducesMotion = settings.reducesMotion;
    // It may be following the sapper, and would go back with it.
    if (!isMidRollback(this.context)) rig.update(elapsedSeconds);
    const edge = this.edgePush();
    const x = edge.x + this.keys.axis('pan-left', 'pan-right');
    const y = edge.y + this.keys.axis('pan-up', 'pan-down');
    const stepPx = PAN_PX_PER_SECOND * elapsedSeconds;
    if (x !== 0 || y !== 0) rig.pan(x * stepPx, y * stepPx);
  }

  private edgePush(): Vec {
    const { controller, rig } = this.context;
    const { pointer, drag } = controller;
    if (!pointer || drag?.kind === 'view' || drag?.kind === 'hud') return { x: 0, y: 0 };
    const push = (at: number, size: number) => Number(at >= size - EDGE_PX) - Number(at < EDGE_PX);
    return { x: push(pointer.x, rig.size.width), y: push(pointer.y, rig.size.height) };
  }
}
