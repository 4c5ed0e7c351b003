// The HUD's own units, and its rectangles.
import { clamp } from '../../fixed';
import type { Rect, Vec } from '../../view/space';

/** The HUD is drawn at its own size between these windows, and scaled as a whole outside them. */
export const SMALLEST_LAYOUT = { width: 1100, height: 600 };
const LARGEST_LAYOUT = { width: 1500, height: 840 };

export function hudScale({ width, height }: { width: number; height: number }): number {
  const fit = (layout: typeof SMALLEST_LAYOUT) => Math.min(width / layout.width, height / layout.height);
  return clamp(1, fit(LARGEST_LAYOUT), fit(SMALLEST_LAYOUT));
}

export function scaled({ x, y, width, height }: Rect, factor: number): Rect {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}

export function shrunk({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function middleOf({ x, y, width, height }: Rect): Vec {
  return { x: x + width / 2, y: y + height / 2 };
}
