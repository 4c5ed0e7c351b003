// Smoke, fire and splinters, in white, to be tinted.
import { PALE, WHITE } from '../palette';
import { disc, gear, line, picture, shape, type Picture } from './shapes';

const LUMPS = [
  [-22, 10, 24],
  [20, 14, 23],
  [-8, -18, 26],
  [22, -12, 20],
  [0, 22, 23],
] as const;

/** Long and short points by turns. */
function star(name: string, reaches: readonly number[], hollow: number): Picture {
  const corners = reaches.flatMap((reach, at) =>
    [reach, hollow].map((length, half) => {
      const angle = ((2 * at + half) * Math.PI) / reaches.length;
      return `${length * Math.cos(angle)} ${length * Math.sin(angle)}`;
    }),
  );
  return picture(name, 128, 128, [shape(`M${corners.join('L')}Z`, WHITE, 0)]);
}

export const EFFECTS = {
  billow: picture('billow', 100, 100, [
    ...LUMPS.map(([x, y, radius]) => disc(x, y, radius, 0xcfcfd6, 0)),
    ...LUMPS.map(([x, y, radius]) => disc(0.9 * x - 3, 0.9 * y - 4, 0.8 * radius, WHITE, 0)),
  ]),
  flash: star('flash', [62, 40, 56, 36, 60, 44, 52, 38, 58, 42, 50], 22),
  twinkle: star('twinkle', [62, 62, 62, 62], 13),
  /** Leaves a muzzle at its left edge. */
  jet: picture('jet', 128, 64, [
    shape('M-62 0L-34 -29L-32 -12L4 -22L0 -9L62 0L0 9L4 22L-32 12L-34 29Z', WHITE, 0),
  ]),
  spark: picture('spark', 48, 12, [shape('M-23 0L14 -5Q24 0 14 5Z', WHITE, 0)]),
  shock: picture('shock', 192, 192, [line('M-90 0a90 90 0 0 0 180 0a90 90 0 0 0 -180 0', WHITE, 4)]),
  splinter: picture('splinter', 48, 20, [shape('M-22 1L-6 -7L8 -3L22 -5L10 6L-8 7Z', PALE, 2)]),
  cog: picture('cog', 48, 48, gear(0, 0, 21, PALE, 7)),
  scorch: picture('scorch', 128, 48, [
    shape('M-62 -12L-30 -18H30L62 -12L40 -4L46 8L22 4L14 20L0 8L-16 22L-22 4L-48 10L-40 -4Z', WHITE, 0),
  ]),
};
