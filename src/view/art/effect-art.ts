// Shots and the small things. They are pale, to be tinted as they are drawn.
import type { Projectile, Rules } from '../../sim';
import { INK, PALE, WHITE } from '../palette';
import { box, disc, flat, gear, line, picture, ring, rod, shape, starPath } from './shapes';
import type { Fit, Picture } from './shapes';
import { BAR, slab, strutFrame } from './strut-art';

const shell = [shape('M-24 -11H4Q22 -10 29 0Q22 10 4 11H-24Z', PALE), line('M-14 -10V10')];

export function shotFrame({ picture: index, flight }: Projectile): string {
  return index === undefined ? (flight === 'guided' ? 'rocket' : 'shell') : `shot-picture-${index}`;
}

const glow: Picture = {
  name: 'glow',
  width: 64,
  height: 64,
  paint(context) {
    const fade = context.createRadialGradient(0, 0, 0, 0, 0, 32);
    fade.addColorStop(0, '#fff');
    fade.addColorStop(0.45, '#fff6');
    fade.addColorStop(1, '#fff0');
    context.fillStyle = fade;
    context.fillRect(-32, -32, 64, 64);
  },
};

export const TIMER_STEPS = 24;
export const timerFrame = (step: number) => `timer-${step}`;

function timer(step: number) {
  const angle = (2 * Math.PI * step) / TIMER_STEPS - 0.001;
  const pie = `M0 0V-15A15 15 0 ${Number(angle > Math.PI)} 1 ${15 * Math.sin(angle)} ${-15 * Math.cos(angle)}Z`;
  return picture(timerFrame(step), 44, 44, [disc(0, 0, 20, INK, 0), shape(pie, WHITE, 0)]);
}

export const SHOT_AND_ICON_SPRITES = [
  picture('line', 32, 12, box(-18, -4, 36, 8, WHITE, 0, 0)),
  picture('solid', 16, 16, box(-16, -16, 32, 32, WHITE, 0, 0)),
  picture('dot', 32, 32, disc(0, 0, 14, WHITE, 0)),
  picture('ring', 128, 128, ring(58, WHITE, 6)),
  picture(
    'crosshair',
    64,
    64,
    line('M0 -28V-12M0 12V28M-28 0H-12M12 0H28M-20 0a20 20 0 0 0 40 0a20 20 0 0 0 -40 0', WHITE, 4),
  ),
  picture(
    'flame',
    48,
    72,
    flat('M2 -34C6 -12 22 -4 21 13A21 21 0 0 1 -21 13C-21 2 -14 -2 -12 -14C-4 -8 -4 -20 2 -34Z'),
  ),
  picture('shell', 64, 32, shell),
  picture('rocket', 64, 32, [
    shape('M-29 -14L-12 -6V6L-29 14L-24 0Z', 0x8a8a8a, 2.5),
    shape('M-24 -6H12Q24 -6 30 0Q24 6 12 6H-24Z', PALE, 2.5),
    line('M12 -5V5', INK, 2),
  ]),
  picture('sun', 96, 96, disc(0, 0, 46, WHITE, 0)),
  picture('chip', 32, 20, shape('M-14 -3L6 -8L14 2L-4 8Z', PALE, 2)),
  picture('wrench', 48, 48, rod('M-15 15L6 -6M6 -6v-10l5 -4M6 -6h10l4 -5', WHITE, 6)),
  picture('bolt', 48, 48, shape('M6 -21L-14 4H-2L-6 21L14 -5H2Z', WHITE, 2)),
  picture('ingot', 48, 48, [shape('M-21 13L-13 -10H13L21 13Z', PALE, 2), line('M-10 -5H10', WHITE, 4)]),
  picture('lock', 48, 48, [line('M-8 -2V-9a8 8 0 0 1 16 0V-2', WHITE, 5), box(-14, -3, 28, 22, WHITE, 3, 2)]),
  glow,
  ...Array.from({ length: TIMER_STEPS }, (_, at) => timer(at + 1)),
];

/** A frame for each picture that a material or a projectile has. */
export function modPartPictures({ materials, projectiles }: Rules): Picture[] {
  const frames = new Map<string, Picture>();
  const add = (index: number | undefined, plain: Picture, fit: Fit) => {
    if (index !== undefined) frames.set(plain.name, { ...plain, png: { index, fit } });
  };
  for (const each of materials)
    add(each.picture, picture(strutFrame(each), ...BAR, slab), {
      width: BAR[0],
      height: 31,
      mode: 'stretch',
    });
  for (const each of projectiles)
    add(each.picture, picture(shotFrame(each), 64, 64, shell), { width: 64, height: 64, mode: 'middle' });
  return [...frames.values()];
}

const LUMPS = [
  [-22, 10, 24],
  [20, 14, 23],
  [-8, -18, 26],
  [22, -12, 20],
  [0, 22, 23],
] as const;

/** Long and short points by turns. */
function star(name: string, reaches: readonly number[], hollow: number) {
  const radii = reaches.flatMap((reach) => [reach, hollow]);
  return picture(name, 128, 128, flat(starPath(0, 0, radii)));
}

export const EFFECTS = [
  picture('billow', 100, 100, [
    LUMPS.map(([x, y, radius]) => disc(x, y, radius, 0xcfcfd6, 0)),
    LUMPS.map(([x, y, radius]) => disc(0.9 * x - 3, 0.9 * y - 4, 0.8 * radius, WHITE, 0)),
  ]),
  star('flash', [62, 40, 56, 36, 60, 44, 52, 38, 58, 42, 50], 22),
  star('twinkle', [62, 62, 62, 62], 13),
  /** Leaves a muzzle at its left edge. */
  picture('jet', 128, 64, flat('M-62 0L-34 -29L-32 -12L4 -22L0 -9L62 0L0 9L4 22L-32 12L-34 29Z')),
  picture('spark', 48, 12, flat('M-23 0L14 -5Q24 0 14 5Z')),
  picture('shock', 192, 192, line('M-90 0a90 90 0 0 0 180 0a90 90 0 0 0 -180 0', WHITE, 4)),
  picture('splinter', 48, 20, shape('M-22 1L-6 -7L8 -3L22 -5L10 6L-8 7Z', PALE, 2)),
  picture('cog', 48, 48, gear(0, 0, 21, PALE, 7)),
  picture(
    'scorch',
    128,
    48,
    flat('M-62 -12L-30 -18H30L62 -12L40 -4L46 8L22 4L14 20L0 8L-16 22L-22 4L-48 10L-40 -4Z'),
  ),
];
