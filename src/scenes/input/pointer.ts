// What the mouse and a finger have in common.
import { rectContains, type Vec } from '../../view/space';
import type { HudHitRegion, MatchSceneContext } from '../context';
import { actionForTrigger, type InputAction } from './bindings';

export function pointerPosition({ clientX, clientY }: MouseEvent): Vec {
  return { x: clientX, y: clientY };
}

/** The event's position from the top left corner of `surface`. */
export function pointerPositionIn(surface: HTMLElement, { clientX, clientY }: MouseEvent): Vec {
  const { left, top } = surface.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function hudRegionUnderPointer({ controller: { pointer }, hudRegions }: MatchSceneContext) {
  return pointer && hudRegions.findLast((region) => rectContains(region, pointer));
}

/** The action of a mouse button. For a spectator, and after the match, every button drags the view. */
export function actionForMouseButton(
  { match, controller }: MatchSceneContext,
  button: string,
): InputAction | undefined {
  if (match.isWatchOnly || match.isOver) return 'drag-view';
  const shifted = controller.isShiftDown ? actionForTrigger(controller.mode, `Shift+${button}`) : undefined;
  return shifted ?? actionForTrigger(controller.mode, button);
}

export function handleHudRegionPress(
  { controller }: MatchSceneContext,
  region: HudHitRegion,
  isShifted: boolean,
): void {
  region.onPress?.(isShifted);
  if (!region.drag || !controller.pointer) return;
  controller.startDrag({ kind: 'hud', move: region.drag });
  region.drag(controller.pointer);
}

/** Prevents a press's default and clears the focus, or the middle button scrolls and Space clicks a button. */
export function preventPressDefault(event: Event): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}
