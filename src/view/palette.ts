import { clamp } from '../fixed';

/** Lists are indexed by team. Colours are 0xRRGGBB. */
export const TEAM_LABELS = ['Blue', 'Orange'] as const;
export const TEAM_COLOURS = [0x4fa8ff, 0xff8a3d, 0xb9bec7] as const;

export const WHITE = 0xffffff;
export const INK = 0x1b202b;
export const GOOD_GREEN = 0x7dde9b;
export const BAD_RED = 0xff7468;
export const ACCENT = 0xf5b942;
export const METAL_GREY = 0xc9d2dc;
export const ENERGY_YELLOW = 0xffd84d;
export const SKY_BLUE = 0xa9d3ee;

/** The colours of the art. PALE_GREY is for parts that are tinted as they are drawn. */
export const PALE_GREY = 0xececec;
export const WOOD_BROWN = 0xb58a55;
export const DARK_BROWN = 0x74553a;
export const STEEL_GREY = 0x9aa5b1;
export const IRON_GREY = 0x39424f;
export const BEIGE = 0xd6c294;
export const DEEP_RED = 0xd8402e;

const COMPRESSION = 0xff2e1f;
const TENSION = 0x2a7bff;

function mixChannel(from: number, to: number, part: number, shift: number) {
  const start = (from >> shift) & 0xff;
  return (start + (((to >> shift) & 0xff) - start) * part + 0.5) << shift;
}

export function mixColours(from: number, to: number, part: number): number {
  return mixChannel(from, to, part, 16) | mixChannel(from, to, part, 8) | mixChannel(from, to, part, 0);
}

/** `stress` runs from -1 to 1. The curve is steep early, so that a load shows long before it is a danger. */
export function tintByStress(colour: number, stress: number): number {
  const felt = clamp((Math.abs(stress) - 0.06) / 0.74, 0, 1) ** 0.75;
  return mixColours(colour, stress < 0 ? COMPRESSION : TENSION, felt);
}

export const lighten = (colour: number) => mixColours(colour, WHITE, 0.35);
export const darken = (colour: number) => mixColours(colour, INK, 0.35);

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
