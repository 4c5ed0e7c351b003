import { clamp } from '../../fixed';
import type { Vec } from '../../view/space';
import { preventPressDefault, pointerPositionIn } from '../input/pointer';
import { listenToWheel } from '../input/wheel';
import { listenToEditorTouch } from './editor-touch';
import { finishEditorDrag, removeSelectedItem, startGesture } from './gestures';
import { mapOrItemBounds, zoomToRect } from './item-shapes';
import type { MapEditor } from './map-editor';
import { SELECT_TOOL } from './tools';

export const MIN_BRUSH_METRES = 0.5;
export const MAX_BRUSH_METRES = 30;
const BRUSH_GROWTH = 1.2;
const PAN_PX_PER_SECOND = 800;
const ARROWS: Partial<Record<string, Vec>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function isKeyForFieldOrDialog({ target }: KeyboardEvent): boolean {
  const fields = 'select, textarea, input:not([type=checkbox], [type=range], [type=file])';
  const isInField = target instanceof Element && target.closest(fields) !== null;
  // An open dialog may not have the focus: it loses it when the focused button is removed.
  return isInField || document.querySelector('dialog[open]') !== null;
}

/** The key's name in capitals. A non-Latin letter is named for its position on the keyboard. */
export function shortcutKeyOfEvent({ key, code }: KeyboardEvent): string {
  const isNonLatin = /^[^\p{Script=Latin}\p{Script=Common}]$/u.test(key);
  return isNonLatin && code.startsWith('Key') ? code.slice(-1) : key.toUpperCase();
}

/** Handles the mouse, touch and keys on the editor's canvas. Returns a function to call once a frame. */
export function listenToEditorInput(editor: MapEditor, surface: HTMLElement, signal: AbortSignal) {
  const { rig, brush } = editor;
  const updateTouch = listenToEditorTouch(editor, surface, signal);
  const heldArrows = new Set<string>();
  let isPanning = false;

  const continueGesture = () => editor.place && editor.gesture?.move(editor.place);

  function onMouseMove(event: MouseEvent): void {
    const pointer = pointerPositionIn(surface, event);
    if (isPanning && editor.pointer) rig.pan(editor.pointer.x - pointer.x, editor.pointer.y - pointer.y);
    const isForMap = isPanning || editor.gesture || surface.contains(event.target as Node);
    editor.pointer = isForMap ? pointer : undefined;
    editor.isShiftDown = event.shiftKey;
    editor.isTouch = false;
    continueGesture();
  }

  function onMouseDown(event: MouseEvent): void {
    // This takes the focus from any text field, so that keys go to the map.
    preventPressDefault(event);
    onMouseMove(event);
    // A second button cancels the drag.
    if (editor.gesture) editor.cancel();
    else if (event.button !== 0 || event.ctrlKey) isPanning = true;
    else if (editor.place) editor.gesture = startGesture(editor, editor.place);
  }

  function onMouseUp(): void {
    isPanning = false;
    finishEditorDrag(editor);
  }

  function releaseAll(): void {
    onMouseUp();
    heldArrows.clear();
    editor.pointer = undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    editor.isShiftDown = event.shiftKey;
    const shortcut = isKeyForFieldOrDialog(event) ? undefined : shortcutFor(event);
    if (shortcut) event.preventDefault();
    shortcut?.();
  }

  function onKeyUp({ shiftKey, code, key }: KeyboardEvent): void {
    editor.isShiftDown = shiftKey;
    heldArrows.delete(code);
    // macOS sends no keyup for a key that was released while Meta was down.
    if (key === 'Meta') heldArrows.clear();
  }

  function shortcutFor(event: KeyboardEvent): (() => void) | undefined {
    const { code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    // Digits are named for their position on the keyboard, since some layouts need Shift for them.
    const name = /^Digit\d$/.test(code) && !altKey ? code.slice(-1) : shortcutKeyOfEvent(event);
    if (name === '[' || name === ']') return () => scaleBrush(name === ']' ? BRUSH_GROWTH : 1 / BRUSH_GROWTH);
    if (altKey) return undefined;
    if (ctrlKey || metaKey) {
      if (name !== 'Z' && name !== 'Y') return undefined;
      return () => editor.undoOrRedo(name === 'Z' && !shiftKey ? 'undo' : 'redo');
    }
    if (ARROWS[code]) return target instanceof HTMLInputElement ? undefined : () => heldArrows.add(code);
    if (name === 'F') return () => zoomToRect(editor, mapOrItemBounds(editor, editor.selectedItem));
    if (name === 'DELETE' || name === 'BACKSPACE') return () => removeSelectedItem(editor);
    if (name === 'ESCAPE') return onEscape;
    const tools = [SELECT_TOOL, ...editor.toolGroups.flatMap((group) => group.tools)];
    const tool = tools.find(({ key }) => key === name);
    return tool && (() => editor.pickTool(tool));
  }

  function onEscape(): void {
    if (editor.gesture) editor.cancel();
    else if (editor.tool === SELECT_TOOL) editor.select(undefined);
    else editor.pickTool(SELECT_TOOL);
  }

  function scaleBrush(factor: number): void {
    brush.radius = clamp(Math.round(brush.radius * factor * 10) / 10, MIN_BRUSH_METRES, MAX_BRUSH_METRES);
    editor.onChange();
  }

  surface.addEventListener('mousedown', onMouseDown, { signal });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  listenToWheel(rig, surface, signal);
  // These listen on the window, so that a drag survives passing over a panel.
  addEventListener('mousemove', onMouseMove, { signal });
  addEventListener('mouseup', onMouseUp, { signal });
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  addEventListener('blur', releaseAll, { signal });
  signal.addEventListener('abort', releaseAll);

  return (seconds: number) => {
    rig.update(seconds);
    for (const code of heldArrows) {
      const { x, y } = ARROWS[code]!;
      rig.pan(x * PAN_PX_PER_SECOND * seconds, y * PAN_PX_PER_SECOND * seconds);
      continueGesture();
    }
    editor.gesture?.hold?.(seconds);
    updateTouch();
  };
}
