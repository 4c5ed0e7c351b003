import { clamp } from '../../fixed';
import { settings } from '../settings';
import type { CameraRig } from '../../view/camera-rig';
import { pointerPositionIn } from './pointer';

const ZOOM_PER_WHEEL_PX = 0.0015;
/** Browsers report a pinch as a turn of -100 ln(scale), with Ctrl. */
const ZOOM_PER_PINCH_PX = 0.01;
/** A pinch is capped at this, since a larger step is a wheel's notch with Ctrl really held. */
const MAX_PINCH_PX = 30;
const PX_PER_LINE = 30;
const MIN_NOTCH_PX = 40;
/** macOS accelerates a wheel in multiples of this. */
const MAC_NOTCH_PX = 4.000244140625;
const GESTURE_GAP_MS = 250;

/** Guesses whether a scroll is a trackpad's swipe: fingers start gently or askew, a wheel with a whole notch. */
export function isStartOfTrackpadSwipe({ deltaMode, deltaX, deltaY }: WheelEvent): boolean {
  if (deltaMode !== 0) return false;
  return deltaX !== 0 || (Math.abs(deltaY) < MIN_NOTCH_PX && deltaY % MAC_NOTCH_PX !== 0);
}

/** A wheel and a pinch zoom, and two fingers on a trackpad pan. */
export function listenToWheel(rig: CameraRig, surface: HTMLElement, signal: AbortSignal): void {
  let gesture = { isSwipe: false, lastMs: -Infinity };
  const turn = (event: WheelEvent) => {
    // A pinch over one of the page's buttons must not zoom the page either.
    if (!surface.contains(event.target as Node) && !event.ctrlKey) return;
    event.preventDefault();
    const at = pointerPositionIn(surface, event);
    // Firefox gives a wheel's turn in lines only if the mode is read first.
    const unitPx = event.deltaMode === 0 ? 1 : PX_PER_LINE;
    const [x, y] = [event.deltaX * unitPx, event.deltaY * unitPx];
    if (event.ctrlKey) {
      const pinchPx = clamp(y, -MAX_PINCH_PX, MAX_PINCH_PX);
      return rig.zoomAt(at, Math.exp(-pinchPx * ZOOM_PER_PINCH_PX));
    }
    if (x === 0 && y === 0) return;
    const isNew = event.timeStamp - gesture.lastMs > GESTURE_GAP_MS;
    gesture = { isSwipe: isNew ? isStartOfTrackpadSwipe(event) : gesture.isSwipe, lastMs: event.timeStamp };
    if (settings.scrolling === 'automatic' ? gesture.isSwipe : settings.scrolling === 'pans') rig.pan(x, y);
    else rig.zoomAt(at, Math.exp(-y * ZOOM_PER_WHEEL_PX));
  };
  addEventListener('wheel', turn, { signal, passive: false });
}
