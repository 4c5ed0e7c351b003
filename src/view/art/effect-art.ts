// The sprites of shots, icons and particles. They are pale or white, to be tinted as they are drawn.
import type { Projectile, Rules } from '../../sim';
import { INK, PALE_GREY, WHITE } from '../palette';
import {
  boxShape,
  circleShape,
  filledPathShape,
  flatPathShape,
  gearShape,
  ringShape,
  rodShape,
  starPath,
  strokedPathShape,
  svgSprite,
} from './shapes';
import type { ImageFit, Sprite } from './shapes';
import { plainStrutArt, STRUT_SPRITE_SIZE, strutSpriteName } from './strut-art';

const shell = [
  filledPathShape('M-24 -11H4Q22 -10 29 0Q22 10 4 11H-24Z', PALE_GREY),
  strokedPathShape('M-14 -10V10'),
];

export function shotSpriteName({ picture: index, flight }: Projectile): string {
  return index === undefined ? (flight === 'guided' ? 'rocket' : 'shell') : `shot-picture-${index}`;
}

const glow: Sprite = {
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

export const PIE_TIMER_STEPS = 24;
export const pieTimerSpriteName = (step: number) => `timer-${step}`;

function timer(step: number) {
  const angle = (2 * Math.PI * step) / PIE_TIMER_STEPS - 0.001;
  const pie = `M0 0V-15A15 15 0 ${Number(angle > Math.PI)} 1 ${15 * Math.sin(angle)} ${-15 * Math.cos(angle)}Z`;
  return svgSprite(pieTimerSpriteName(step), 44, 44, [
    circleShape(0, 0, 20, INK, 0),
    filledPathShape(pie, WHITE, 0),
  ]);
}

export const SHOT_AND_ICON_SPRITES = [
  svgSprite('line', 32, 12, boxShape(-18, -4, 36, 8, WHITE, 0, 0)),
  svgSprite('solid', 16, 16, boxShape(-16, -16, 32, 32, WHITE, 0, 0)),
  svgSprite('dot', 32, 32, circleShape(0, 0, 14, WHITE, 0)),
  svgSprite('ring', 128, 128, ringShape(58, WHITE, 6)),
  svgSprite('crosshair', 64, 64, [
    strokedPathShape(
      'M0 -28V-12M0 12V28M-28 0H-12M12 0H28M-20 0a20 20 0 0 0 40 0a20 20 0 0 0 -40 0',
      WHITE,
      4,
    ),
  ]),
  svgSprite('flame', 48, 72, [
    flatPathShape('M2 -34C6 -12 22 -4 21 13A21 21 0 0 1 -21 13C-21 2 -14 -2 -12 -14C-4 -8 -4 -20 2 -34Z'),
  ]),
  svgSprite('shell', 64, 32, shell),
  svgSprite('rocket', 64, 32, [
    filledPathShape('M-29 -14L-12 -6V6L-29 14L-24 0Z', 0x8a8a8a, 2.5),
    filledPathShape('M-24 -6H12Q24 -6 30 0Q24 6 12 6H-24Z', PALE_GREY, 2.5),
    strokedPathShape('M12 -5V5', INK, 2),
  ]),
  svgSprite('sun', 96, 96, circleShape(0, 0, 46, WHITE, 0)),
  svgSprite('chip', 32, 20, filledPathShape('M-14 -3L6 -8L14 2L-4 8Z', PALE_GREY, 2)),
  svgSprite('wrench', 48, 48, rodShape('M-15 15L6 -6M6 -6v-10l5 -4M6 -6h10l4 -5', WHITE, 6)),
  svgSprite('bolt', 48, 48, filledPathShape('M6 -21L-14 4H-2L-6 21L14 -5H2Z', WHITE, 2)),
  svgSprite('ingot', 48, 48, [
    filledPathShape('M-21 13L-13 -10H13L21 13Z', PALE_GREY, 2),
    strokedPathShape('M-10 -5H10', WHITE, 4),
  ]),
  svgSprite('lock', 48, 48, [
    strokedPathShape('M-8 -2V-9a8 8 0 0 1 16 0V-2', WHITE, 5),
    boxShape(-14, -3, 28, 22, WHITE, 3, 2),
  ]),
  glow,
  ...Array.from({ length: PIE_TIMER_STEPS }, (_, at) => timer(at + 1)),
];

/** A sprite for each picture that a mod gives a material or a projectile. */
export function modPictureSprites({ materials, projectiles }: Rules): Sprite[] {
  const frames = new Map<string, Sprite>();
  const add = (index: number | undefined, plain: Sprite, fit: ImageFit) => {
    if (index !== undefined) frames.set(plain.name, { ...plain, png: { index, fit } });
  };
  for (const each of materials)
    add(each.picture, svgSprite(strutSpriteName(each), ...STRUT_SPRITE_SIZE, plainStrutArt), {
      width: STRUT_SPRITE_SIZE[0],
      height: 31,
      mode: 'stretch',
    });
  for (const each of projectiles)
    add(each.picture, svgSprite(shotSpriteName(each), 64, 64, shell), {
      width: 64,
      height: 64,
      mode: 'middle',
    });
  return [...frames.values()];
}

const LUMPS = [
  [-22, 10, 24],
  [20, 14, 23],
  [-8, -18, 26],
  [22, -12, 20],
  [0, 22, 23],
] as const;

/** A star with a point at each of `reaches`, and notches at the radius `hollow` between them. */
function star(name: string, reaches: readonly number[], hollow: number) {
  const radii = reaches.flatMap((reach) => [reach, hollow]);
  return svgSprite(name, 128, 128, flatPathShape(starPath(0, 0, radii)));
}

export const PARTICLE_SPRITES = [
  svgSprite('billow', 100, 100, [
    LUMPS.map(([x, y, radius]) => circleShape(x, y, radius, 0xcfcfd6, 0)),
    LUMPS.map(([x, y, radius]) => circleShape(0.9 * x - 3, 0.9 * y - 4, 0.8 * radius, WHITE, 0)),
  ]),
  star('flash', [62, 40, 56, 36, 60, 44, 52, 38, 58, 42, 50], 22),
  star('twinkle', [62, 62, 62, 62], 13),
  /** A muzzle flame, which starts at the sprite's left edge. */
  svgSprite('jet', 128, 64, flatPathShape('M-62 0L-34 -29L-32 -12L4 -22L0 -9L62 0L0 9L4 22L-32 12L-34 29Z')),
  svgSprite('spark', 48, 12, flatPathShape('M-23 0L14 -5Q24 0 14 5Z')),
  svgSprite('shock', 192, 192, strokedPathShape('M-90 0a90 90 0 0 0 180 0a90 90 0 0 0 -180 0', WHITE, 4)),
  svgSprite('splinter', 48, 20, filledPathShape('M-22 1L-6 -7L8 -3L22 -5L10 6L-8 7Z', PALE_GREY, 2)),
  svgSprite('cog', 48, 48, gearShape(0, 0, 21, PALE_GREY, 7)),
  svgSprite('scorch', 128, 48, [
    flatPathShape('M-62 -12L-30 -18H30L62 -12L40 -4L46 8L22 4L14 20L0 8L-16 22L-22 4L-48 10L-40 -4Z'),
  ]),
];
