import type { StageContext } from '../context';
import { actionOfButton, claimPress, placeOf, pressRegion, regionUnderPointer } from './pointing';

const BUTTONS = ['left', 'middle', 'right'];

export class Mouse {
  private dragButton: number | undefined;

  constructor(
    private readonly context: StageContext,
    private readonly canvas: HTMLCanvasElement,
  ) {}

  listen(signal: AbortSignal): void {
    const { canvas } = this;
    const { controller } = this.context;
    canvas.addEventListener('mousedown', (event) => this.press(event), { signal });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    // Moves and releases are heard on the window, so that a drag survives passing over the page's own buttons.
    addEventListener('mousemove', (event) => this.move(event), { signal });
    addEventListener('mouseup', (event) => this.release(event), { signal });
    addEventListener('blur', () => (controller.drag = controller.pointer = undefined), { signal });
    const leave = () => controller.drag ?? (controller.pointer = undefined);
    document.documentElement.addEventListener('mouseleave', leave, { signal });
  }

  private move(event: MouseEvent): void {
    const { controller } = this.context;
    controller.isShiftDown = event.shiftKey;
    if (controller.drag || event.target === this.canvas) controller.moveTo(placeOf(event));
    else controller.pointer = undefined;
  }

  private press(event: MouseEvent): void {
    const { context } = this;
    const { controller } = context;
    claimPress(event);
    controller.isTouch = false;
    this.move(event);
    // A second button calls the drag off.
    if (controller.drag) return controller.cancel();
    this.dragButton = event.button;
    // On a Mac, Ctrl-click is the right button.
    const button = event.ctrlKey && event.button === 0 ? 'right' : BUTTONS[event.button];
    const region = regionUnderPointer(context);
    if (region && button === 'left') return pressRegion(context, region, event.shiftKey);
    const action = actionOfButton(context, button);
    if (action) controller.perform(action);
  }

  private release(event: MouseEvent): void {
    // A Ctrl-click may go down as one button and come up as the other.
    if (event.button !== this.dragButton && event.buttons !== 0) return;
    this.move(event);
    this.context.controller.release();
  }
}
