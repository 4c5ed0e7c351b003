// Draws the icons that show a thing's state. `pixel` is a screen pixel in metres.
import { clamp } from '../fixed';
import { PIE_TIMER_STEPS, pieTimerSpriteName } from './art/effect-art';
import type { SpriteBatch } from './sprite-batch';
import { ACCENT, BAD_RED, INK, WHITE } from './palette';
import { polarOffset, type Vec } from './space';

export function drawPieTimer(batch: SpriteBatch, at: Vec, part: number, colour: number, size = 0.38): void {
  batch.spot(
    pieTimerSpriteName(clamp(Math.ceil(part * PIE_TIMER_STEPS), 1, PIE_TIMER_STEPS)),
    at,
    size,
    colour,
  );
}

export function drawRepairIcon(batch: SpriteBatch, at: Vec, seconds: number): void {
  batch.spot('wrench', at, 0.38, WHITE, 1, 0.5 * Math.sin(seconds * 9));
}

/** Draws nothing at full health. The bar's length shows the health, and its colour only repeats that. */
export function drawHealthBar(batch: SpriteBatch, at: Vec, health: number, pixel: number): void {
  if (health >= 1) return;
  const [width, height] = [Math.max(0.8, 14 * pixel), Math.max(0.11, 3.5 * pixel)];
  const colour = health > 0.6 ? WHITE : health > 0.3 ? ACCENT : BAD_RED;
  batch.stamp('line', at, width + 0.5 * height, 1.9 * height, INK);
  batch.stamp('line', polarOffset(at, 0, (-width * (1 - health)) / 2), width * health, height, colour);
}
