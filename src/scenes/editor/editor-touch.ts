import { distance, type Vec } from '../../view/space';
import { pinchCamera, MAX_TAP_MOVE_PX } from '../input/touch';
import { preventPressDefault, pointerPositionIn } from '../input/pointer';
import { finishEditorDrag, startGesture } from './gestures';
import { pickMapItem } from './item-shapes';
import type { MapEditor } from './map-editor';

/** A finger that has rested alone for this long is not the start of a pinch, so its brush may start. */
const HOLD_MS = 200;
/** The tools that do all their work at the press, so that there is nothing to drag or to cancel. */
const INSTANT_TOOLS = ['point', 'starter', 'device', 'demolish'];

/**
 * Handles a touch screen or a pen, and returns a function to call once a frame. One finger is the left button,
 * and pans where Select finds nothing to drag; two pinch and pan. Nothing happens when a finger lands, since a
 * second may be about to join it. An instant tool acts where the finger lifts.
 */
export function listenToEditorTouch(editor: MapEditor, surface: HTMLElement, signal: AbortSignal) {
  const fingers = new Map<number, Vec>();
  /** Set while the finger that is down has been the only one, and is not panning. */
  let touch: { from: Vec; startMs: number; hasMoved?: true; hasUsedTool?: true } | undefined;

  function useToolOnce(at: Vec): void {
    if (!touch || touch.hasUsedTool) return;
    touch.hasUsedTool = true;
    editor.pointer = at;
    editor.gesture = startGesture(editor, editor.rig.toWorld(at));
  }

  function cancelTouch(): void {
    if (editor.gesture) editor.cancel();
    touch = editor.pointer = undefined;
  }

  function onDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    const from = pointerPositionIn(surface, event);
    // This also stops the browser from sending mouse events for the same touch.
    preventPressDefault(event);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, from);
    cancelTouch();
    if (fingers.size > 1) return;
    editor.pointer = from;
    editor.isTouch = true;
    touch = { from, startMs: performance.now() };
  }

  function onMove(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    const place = pointerPositionIn(surface, event);
    if (touch && !touch.hasMoved) {
      if (distance(touch.from, place) <= MAX_TAP_MOVE_PX) return;
      touch.hasMoved = true;
      const { kind } = editor.tool.action;
      if (kind === 'select' && !pickMapItem(editor, editor.rig.toWorld(touch.from))) cancelTouch();
      else if (!INSTANT_TOOLS.includes(kind)) useToolOnce(touch.from);
    }
    const before = [...fingers.values()];
    fingers.set(event.pointerId, place);
    if (!touch) return pinchCamera(editor.rig, before, [...fingers.values()]);
    editor.pointer = place;
    editor.gesture?.move(editor.rig.toWorld(place));
  }

  function onUp({ pointerId, clientX, clientY }: PointerEvent): void {
    const place = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (!place || !touch) return;
    // A finger that has slid off the map places nothing.
    if (surface.contains(document.elementFromPoint(clientX, clientY))) useToolOnce(place);
    finishEditorDrag(editor);
    cancelTouch();
  }

  surface.addEventListener('pointerdown', onDown, { signal });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', (event) => fingers.delete(event.pointerId) && cancelTouch(), { signal });
  return () => {
    const isBrush = ['sculpt', 'paint'].includes(editor.tool.action.kind);
    if (touch && isBrush && performance.now() - touch.startMs > HOLD_MS) useToolOnce(touch.from);
  };
}
