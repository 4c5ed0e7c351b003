import { clamp } from '../../fixed';
import type { Rect, Vec } from '../space';

/** How a sound reaches the player. */
export interface Placement {
  /** From -1, the left ear alone, to 1. */
  readonly pan: number;
  readonly gain: number;
  /** The air takes what is above this. */
  readonly cutoffHz: number;
}

export const UP_CLOSE: Placement = { pan: 0, gain: 1, cutoffHz: Infinity };

const PAN_AT_EDGE = 0.6;
const WIDEST_PAN = 0.85;
/** A view of this width or less is heard at full strength. */
const CLOSE_VIEW_METRES = 32;
const USUAL_CARRY_METRES = 25;

export function placeIn(view: Rect, at: Vec, carryMetres = USUAL_CARRY_METRES): Placement {
  const [halfWidth, halfHeight] = [view.width / 2, view.height / 2];
  const [right, up] = [at.x - view.x - halfWidth, at.y - view.y - halfHeight];
  const beyond = (offset: number, half: number) => Math.max(Math.abs(offset) - half, 0);
  const outside = Math.hypot(beyond(right, halfWidth), beyond(up, halfHeight));
  const nearness = clamp(Math.sqrt(CLOSE_VIEW_METRES / view.width), 0.5, 1);
  return {
    pan: clamp((PAN_AT_EDGE * right) / halfWidth, -WIDEST_PAN, WIDEST_PAN),
    gain: nearness / (1 + outside / carryMetres),
    cutoffHz: outside === 0 ? Infinity : 1200 + 12_000 / (1 + outside / 10),
  };
}
