// The small signs that are drawn over a thing to tell its state. `pixel` is a screen pixel in metres.
import { clamp } from '../fixed';
import { TIMER_STEPS, timerFrame } from './art/effect-art';
import type { Brush } from './brush';
import { ACCENT, BAD, INK, WHITE } from './palette';
import { moved, type Vec } from './space';

export function drawTimer(brush: Brush, at: Vec, part: number, colour: number, size = 0.38): void {
  brush.spot(timerFrame(clamp(Math.ceil(part * TIMER_STEPS), 1, TIMER_STEPS)), at, size, colour);
}

export function drawWrench(brush: Brush, at: Vec, seconds: number): void {
  brush.spot('wrench', at, 0.38, WHITE, 1, 0.5 * Math.sin(seconds * 9));
}

/** Nothing for what is whole. The bar's length tells all, and its colour only darkens with it. */
export function drawHealth(brush: Brush, at: Vec, health: number, pixel: number): void {
  if (health >= 1) return;
  const [width, height] = [Math.max(0.8, 14 * pixel), Math.max(0.11, 3.5 * pixel)];
  const colour = health > 0.6 ? WHITE : health > 0.3 ? ACCENT : BAD;
  brush.stamp('line', at, width + 0.5 * height, 1.9 * height, INK);
  brush.stamp('line', moved(at, 0, (-width * (1 - health)) / 2), width * health, height, colour);
}
