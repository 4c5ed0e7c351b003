import { clamp } from '../../fixed';
import type { Rect, Vec } from '../space';

/** The pan, volume and muffling that make a sound seem to come from its position. */
export interface SoundPlacement {
  /** From -1, the left ear alone, to 1. */
  readonly pan: number;
  readonly gain: number;
  /** Frequencies above this are filtered out, as air does over a distance. */
  readonly cutoffHz: number;
}

export const CENTRED_SOUND: SoundPlacement = { pan: 0, gain: 1, cutoffHz: Infinity };

const PAN_AT_EDGE = 0.6;
const MAX_PAN = 0.85;
/** Sounds play at full volume while the view is this wide or narrower. */
const CLOSE_VIEW_METRES = 32;
const DEFAULT_CARRY_METRES = 25;

export function placeSound(view: Rect, at: Vec, carryMetres = DEFAULT_CARRY_METRES): SoundPlacement {
  const [halfWidth, halfHeight] = [view.width / 2, view.height / 2];
  const [right, up] = [at.x - view.x - halfWidth, at.y - view.y - halfHeight];
  const beyond = (offset: number, half: number) => Math.max(Math.abs(offset) - half, 0);
  const outside = Math.hypot(beyond(right, halfWidth), beyond(up, halfHeight));
  const nearness = clamp(Math.sqrt(CLOSE_VIEW_METRES / view.width), 0.5, 1);
  return {
    pan: clamp((PAN_AT_EDGE * right) / halfWidth, -MAX_PAN, MAX_PAN),
    gain: nearness / (1 + outside / carryMetres),
    cutoffHz: outside === 0 ? Infinity : 1200 + 12_000 / (1 + outside / 10),
  };
}
