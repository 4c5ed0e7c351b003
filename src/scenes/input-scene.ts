import { Core, Scene } from 'phaser';
import { contains, type Vec } from '../view/space';
import type { HudRegion, StageContext } from './context';
import { findInset } from './hud/inset';
import { actionFor, isForWatchers, materialOfAction } from './input/bindings';

const BUTTONS = ['left', 'middle', 'right'];
const PAN_PX_PER_SECOND = 900;
const EDGE_PX = 4;
const ZOOM_PER_WHEEL_PX = 0.0015;
const ARROWS: Record<string, Vec> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Turns the mouse and keys into the actions of the bindings table, as they happen and not once a frame. */
export class InputScene extends Scene {
  private readonly heldArrows = new Set<string>();
  private dragButton: number | undefined;

  constructor(
    private readonly context: StageContext,
    private readonly closed: AbortSignal,
  ) {
    super({ key: 'input', active: true });
  }

  create(): void {
    const { controller, rig } = this.context;
    const { canvas } = this.game;
    const options = { signal: this.closed };
    this.game.events.on(Core.Events.STEP, () => this.prepareFrame());

    // Moves and releases are heard on the window, so that a drag survives passing over the page's own buttons.
    canvas.addEventListener('mousedown', (event) => this.press(event), options);
    addEventListener('mousemove', (event) => this.move(event), options);
    addEventListener('mouseup', (event) => this.release(event), options);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    const zoom = (event: WheelEvent) => {
      event.preventDefault();
      rig.zoomAt(
        placeOf(event),
        Math.exp(-event.deltaY * (event.deltaMode === 0 ? 1 : 30) * ZOOM_PER_WHEEL_PX),
      );
    };
    canvas.addEventListener('wheel', zoom, { ...options, passive: false });
    addEventListener('keydown', (event) => this.pressKey(event), options);
    addEventListener('keyup', (event) => this.releaseKey(event), options);
    addEventListener('blur', () => this.letGo(), options);
    const leave = () => controller.drag ?? (controller.pointer = undefined);
    document.documentElement.addEventListener('mouseleave', leave, options);
  }

  /** Runs ahead of every scene's `update`: they draw the preview, whose rows hold for this frame only. */
  private prepareFrame(): void {
    const { rig, controller, preview, page } = this.context;
    const elapsedSeconds = Math.min(this.game.loop.rawDelta / 1000, 0.25);
    rig.update(elapsedSeconds);
    if (page.isDialogOpen()) controller.drag = undefined;
    const pushes = page.isDialogOpen()
      ? []
      : [...[...this.heldArrows].map((code) => ARROWS[code]), this.edgePush()];
    const x = pushes.reduce((sum, push) => sum + push.x, 0) * PAN_PX_PER_SECOND * elapsedSeconds;
    const y = pushes.reduce((sum, push) => sum + push.y, 0) * PAN_PX_PER_SECOND * elapsedSeconds;
    if (x !== 0 || y !== 0) rig.pan(x, y);

    this.context.inset = findInset(this.context);
    const region = this.regionUnderPointer();
    preview.update(region !== undefined || this.context.match.isWatchOnly);
    const isGrabbable = region ? region.press : preview.target;
    this.game.canvas.style.cursor = isGrabbable
      ? 'pointer'
      : controller.mode === 'aiming'
        ? 'crosshair'
        : 'default';
  }

  private edgePush(): Vec {
    const { controller, rig } = this.context;
    const { pointer, drag } = controller;
    if (!pointer || drag?.kind === 'view') return { x: 0, y: 0 };
    const push = (at: number, size: number) => Number(at >= size - EDGE_PX) - Number(at < EDGE_PX);
    return { x: push(pointer.x, rig.size.width), y: push(pointer.y, rig.size.height) };
  }

  private regionUnderPointer(): HudRegion | undefined {
    const { pointer } = this.context.controller;
    return pointer && this.context.hudRegions.findLast((region) => contains(region, pointer));
  }

  private move(event: MouseEvent): void {
    const { controller } = this.context;
    controller.isShiftDown = event.shiftKey;
    if (controller.drag || event.target === this.game.canvas) controller.moveTo(placeOf(event));
    else controller.pointer = undefined;
  }

  private press(event: MouseEvent): void {
    const { controller } = this.context;
    // Otherwise the middle button scrolls, and Space would press whichever button of the page had the focus.
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
    this.move(event);
    // A second button calls the drag off.
    if (controller.drag) return controller.cancel();
    // On a Mac, Ctrl-click is the right button.
    const button = event.ctrlKey && event.button === 0 ? 'right' : BUTTONS[event.button];
    const region = this.regionUnderPointer();
    if (region && button === 'left') return region.press?.(event.shiftKey);

    const shifted = event.shiftKey ? actionFor(controller.mode, `Shift+${button}`) : undefined;
    // With nothing to build, any button drags the view.
    const action = this.context.match.isWatchOnly
      ? 'drag-view'
      : (shifted ?? actionFor(controller.mode, button));
    this.dragButton = event.button;
    if (action) controller.perform(action);
  }

  private release(event: MouseEvent): void {
    if (event.button !== this.dragButton) return;
    this.move(event);
    this.context.controller.release();
  }

  private pressKey(event: KeyboardEvent): void {
    const { controller, page, match } = this.context;
    controller.isShiftDown = event.shiftKey;
    const action = actionFor(controller.mode, event.code);
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && action !== 'undo');
    const isPages =
      page.isDialogOpen() ||
      isFormField(event.target) ||
      (event.code === 'Space' && event.target instanceof HTMLButtonElement);
    if (!action || isBrowsers || isPages || (match.isWatchOnly && !isForWatchers(action))) return;
    event.preventDefault();
    if (action.startsWith('pan-')) this.heldArrows.add(event.code);
    else if (materialOfAction(action) >= 0) controller.pickMaterial(materialOfAction(action));
    else if (!event.repeat && !/^(steer|act|select)/.test(action)) controller.perform(action);
  }

  private releaseKey(event: KeyboardEvent): void {
    this.context.controller.isShiftDown = event.shiftKey;
    this.heldArrows.delete(event.code);
    // macOS sends no keyup for a key that was let go while Meta was down.
    if (event.key === 'Meta') this.heldArrows.clear();
  }

  private letGo(): void {
    const { controller } = this.context;
    this.heldArrows.clear();
    controller.isShiftDown = false;
    controller.drag = controller.pointer = undefined;
  }
}

function isFormField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input, select, textarea');
}

function placeOf({ clientX, clientY }: MouseEvent): Vec {
  return { x: clientX, y: clientY };
}
