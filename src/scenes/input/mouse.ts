import type { MatchSceneContext } from '../context';
import {
  actionForMouseButton,
  preventPressDefault,
  pointerPosition,
  handleHudRegionPress,
  hudRegionUnderPointer,
} from './pointer';

/** The names that the bindings use, by `MouseEvent.button`. */
const BUTTONS = ['left', 'middle', 'right'];

export function listenToMouse(
  context: MatchSceneContext,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): void {
  const { controller } = context;
  let dragButton: number | undefined;

  function move(event: MouseEvent): void {
    controller.isShiftDown = event.shiftKey;
    if (controller.drag || event.target === canvas) controller.moveTo(pointerPosition(event));
    else controller.pointer = undefined;
  }

  function pressButton(event: MouseEvent): void {
    preventPressDefault(event);
    controller.isTouch = false;
    move(event);
    // A second button cancels the drag.
    if (controller.drag) return controller.cancel();
    dragButton = event.button;
    // On a Mac, Ctrl-click is the right button.
    const button = event.ctrlKey && event.button === 0 ? 'right' : BUTTONS[event.button];
    const region = hudRegionUnderPointer(context);
    if (region && button === 'left') return handleHudRegionPress(context, region, event.shiftKey);
    const action = actionForMouseButton(context, button);
    if (action) controller.perform(action);
  }

  function releaseButton(event: MouseEvent): void {
    // A Ctrl-click may go down as one button and come up as the other.
    if (event.button !== dragButton && event.buttons !== 0) return;
    move(event);
    controller.release();
  }

  canvas.addEventListener('mousedown', pressButton, { signal });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // These listeners are on the window, so that a drag survives passing over the page's own buttons.
  addEventListener('mousemove', move, { signal });
  addEventListener('mouseup', releaseButton, { signal });
  addEventListener('blur', () => (controller.drag = controller.pointer = undefined), { signal });
  const leave = () => controller.drag ?? (controller.pointer = undefined);
  document.documentElement.addEventListener('mouseleave', leave, { signal });
}
