import type { CameraRig } from '../../view/camera-rig';
import { lerpPoint, distance, type Vec } from '../../view/space';
import type { HudHitRegion, MatchSceneContext } from '../context';
import type { InputAction } from './bindings';
import {
  actionForMouseButton,
  preventPressDefault,
  pointerPosition,
  handleHudRegionPress,
  hudRegionUnderPointer,
} from './pointer';

/** A finger that moves less than this has tapped. */
export const MAX_TAP_MOVE_PX = 10;
/** On the HUD, a press this long is a Shift-click. */
const LONG_PRESS_MS = 500;

/** The actions that happen where a finger lifts, so that it can slide into position first. */
const DONE_ON_LIFTING = new Set<InputAction | undefined>(['place', 'recycle']);

interface SingleTouch {
  readonly from: Vec;
  readonly startMs: number;
  readonly region: HudHitRegion | undefined;
  isDragging: boolean;
}

/** Pans and zooms so that what was under the fingers stays under them. With one finger it only pans. */
export function pinchCamera(rig: CameraRig, [a, b = a]: Vec[], [c, d = c]: Vec[]): void {
  const [from, to] = [lerpPoint(a, b, 0.5), lerpPoint(c, d, 0.5)];
  rig.pan(from.x - to.x, from.y - to.y);
  if (distance(a, b) > 0 && distance(c, d) > 0) rig.zoomAt(to, distance(c, d) / distance(a, b));
}

/**
 * Handles a touch screen or a pen. One finger is the left button, and pans where that would do nothing; two
 * pinch and pan. Nothing happens as a finger lands, since a second may be about to join it.
 */
export function listenToTouch(
  context: MatchSceneContext,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): void {
  const { controller, rig } = context;
  const down = new Map<number, Vec>();
  /** Set while the finger that is down has been the only one. */
  let touch: SingleTouch | undefined;
  const cancel = () => (touch = controller.drag = controller.pointer = undefined);

  function land(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    const from = pointerPosition(event);
    // This also stops the browser from sending mouse events for the touch.
    preventPressDefault(event);
    controller.isTouch = true;
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, from);
    cancel();
    if (down.size > 1) return;
    controller.moveTo(from);
    touch = { from, startMs: event.timeStamp, region: hudRegionUnderPointer(context), isDragging: false };
  }

  function move(event: PointerEvent): void {
    if (!down.has(event.pointerId)) return;
    const before = [...down.values()];
    const position = pointerPosition(event);
    down.set(event.pointerId, position);
    if (!touch) return pinchCamera(rig, before, [...down.values()]);
    if (!touch.isDragging) {
      if (distance(touch.from, position) <= MAX_TAP_MOVE_PX) return;
      touch.isDragging = true;
      startDrag(touch.region);
    }
    controller.moveTo(position);
  }

  function startDrag(region: HudHitRegion | undefined): void {
    const action = actionForMouseButton(context, 'left');
    if (region?.drag) handleHudRegionPress(context, region, false);
    if (region || DONE_ON_LIFTING.has(action)) return;
    if (action && action !== 'send') controller.perform(action);
    if (!controller.drag) controller.perform('drag-view');
  }

  function lift(event: PointerEvent): void {
    if (!down.delete(event.pointerId) || !touch) return;
    const { region, isDragging, startMs } = touch;
    const action = actionForMouseButton(context, 'left');
    const isDue = !isDragging || (DONE_ON_LIFTING.has(action) && !hudRegionUnderPointer(context));
    if (region && !isDragging)
      handleHudRegionPress(context, region, event.timeStamp - startMs >= LONG_PRESS_MS);
    if (!region && action && isDue) controller.perform(action);
    controller.release();
    cancel();
  }

  controller.isTouch = matchMedia('(pointer: coarse)').matches;
  canvas.addEventListener('pointerdown', land, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', ({ pointerId }) => down.delete(pointerId) && cancel(), { signal });
}
