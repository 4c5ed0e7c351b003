// Struts, joints and the small things. They are pale, to be tinted as they are drawn.
import type { Material, Projectile, Rules } from '../../sim';
import { INK, WHITE } from '../palette';
import { box, disc, line, picture, shape, type Fit, type Picture } from './shapes';

const PALE = 0xe4e4e4;
const GREY = 0xb4b4b4;
const BAR = [192, 36] as const;

const slab = box(-96, -14, 192, 28, PALE, 3, 3);
const shell = [shape('M-24 -11H4Q22 -10 29 0Q22 10 4 11H-24Z', PALE), line('M-14 -10V10')];
const rivets = [-72, -36, 0, 36, 72].map((x) => disc(x, 0, 3.5, WHITE, 1.5));
const CRACKS = [
  'M-30 -14l6 9l-5 6M44 14l-4 -9l5 -4',
  'M8 14l-7 -10l8 -6l-4 -7M-62 14l5 -12l-6 -4M-24 -5l12 3',
  'M66 -14l-8 11l9 7l-5 10M-44 -14l-5 10l8 7l-3 11M1 4l-16 2M9 -2l22 -3',
];

export function strutFrame({ tensionOnly, shield, door, burnRate, picture: index }: Material): string {
  if (index !== undefined) return `strut-picture-${index}`;
  return tensionOnly ? 'rope' : shield ? 'shield' : door ? 'door' : burnRate > 0 ? 'plank' : 'plate';
}

export function shotFrame({ picture: index }: Projectile): string {
  return index === undefined ? 'shell' : `shot-picture-${index}`;
}

export const DAMAGE_STAGES = CRACKS.length;
export const crackFrame = (stage: number) => `cracks-${stage}`;

function radialFade(name: string, solidPart: number): Picture {
  const paint = (context: CanvasRenderingContext2D) => {
    const fade = context.createRadialGradient(0, 0, 0, 0, 0, 32);
    fade.addColorStop(solidPart, '#fff');
    fade.addColorStop(1, '#fff0');
    context.fillStyle = fade;
    context.fillRect(-32, -32, 64, 64);
  };
  return { name, width: 64, height: 64, paint };
}

export const TIMER_STEPS = 24;
export const timerFrame = (step: number) => `timer-${step}`;

function timer(step: number): Picture {
  const angle = (2 * Math.PI * step) / TIMER_STEPS - 0.001;
  const pie = `M0 0V-15A15 15 0 ${Number(angle > Math.PI)} 1 ${15 * Math.sin(angle)} ${-15 * Math.cos(angle)}Z`;
  return picture(timerFrame(step), 44, 44, [disc(0, 0, 20, INK, 0), shape(pie, WHITE, 0)]);
}

export function partPictures(): Picture[] {
  return [
    picture('plank', ...BAR, [
      slab,
      line('M-92 -9H92', WHITE, 3),
      line('M-84 -1q30 -4 60 0t50 0M-40 7q40 3 70 -1t56 1M48 -3h36', GREY, 2),
    ]),
    picture('plate', ...BAR, [
      slab,
      line('M-92 -9H92', WHITE, 3),
      line('M-92 10H92M-54 -12V12M18 -12V12', GREY, 3),
      ...rivets,
    ]),
    picture('door', ...BAR, [
      slab,
      ...[-70, -44, 22, 48].map((x) => shape(`M${x} 11l10 -22h12l-10 22z`, 0x707070, 0)),
      line('M0 -14V14', INK, 4),
    ]),
    picture('shield', ...BAR, [
      box(-96, -12, 192, 24, PALE, 10, 0),
      line('M-84 0l14 -6l14 12l14 -12l14 12l14 -12l14 12l14 -12l14 12l14 -12l14 12l14 -12l14 6', WHITE, 4),
    ]),
    picture('rope', 64, 16, [
      box(-34, -5, 68, 10, PALE, 0, 2),
      line('M-28 4l6 -8M-12 4l6 -8M4 4l6 -8M20 4l6 -8', GREY, 2),
    ]),
    ...CRACKS.map((_, at) =>
      picture(crackFrame(at + 1), ...BAR, [line(CRACKS.slice(0, at + 1).join(''), INK, 3 + at)]),
    ),
    picture('joint', 48, 48, [
      disc(0, 0, 20, PALE, 4),
      shape('M-9 0L-4.5 -8H4.5L9 0L4.5 8H-4.5Z', 0x555555, 0),
    ]),
    picture('footing', 80, 64, [shape('M-20 -26H20L36 28H-36Z', PALE), line('M-16 -19H16', WHITE, 4)]),
    picture('line', 32, 12, [box(-18, -4, 36, 8, WHITE, 0, 0)]),
    picture('solid', 16, 16, [box(-16, -16, 32, 32, WHITE, 0, 0)]),
    picture('dot', 32, 32, [disc(0, 0, 14, WHITE, 0)]),
    picture('ring', 128, 128, [{ ...disc(0, 0, 58, 0, 6), fill: undefined, stroke: WHITE }]),
    picture('crosshair', 64, 64, [
      line('M0 -28V-12M0 12V28M-28 0H-12M12 0H28M-20 0a20 20 0 0 0 40 0a20 20 0 0 0 -40 0', WHITE, 4),
    ]),
    picture('flame', 48, 72, [
      shape('M2 -34C6 -12 22 -4 21 13A21 21 0 0 1 -21 13C-21 2 -14 -2 -12 -14C-4 -8 -4 -20 2 -34Z', WHITE, 0),
    ]),
    picture('shell', 64, 32, shell),
    picture('chip', 32, 20, [shape('M-14 -3L6 -8L14 2L-4 8Z', PALE, 2)]),
    picture('wrench', 48, 48, [
      line('M-15 15L6 -6M6 -6v-10l5 -4M6 -6h10l4 -5', INK, 11),
      line('M-15 15L6 -6M6 -6v-10l5 -4M6 -6h10l4 -5', WHITE, 6),
    ]),
    picture('bolt', 48, 48, [shape('M6 -21L-14 4H-2L-6 21L14 -5H2Z', WHITE, 2)]),
    picture('ingot', 48, 48, [shape('M-21 13L-13 -10H13L21 13Z', PALE, 2), line('M-10 -5H10', WHITE, 4)]),
    picture('lock', 48, 48, [
      line('M-8 -2V-9a8 8 0 0 1 16 0V-2', WHITE, 5),
      box(-14, -3, 28, 22, WHITE, 3, 2),
    ]),
    radialFade('glow', 0),
    radialFade('puff', 0.55),
    ...Array.from({ length: TIMER_STEPS }, (_, at) => timer(at + 1)),
  ];
}

/** A frame for each picture that a material or a projectile has. */
export function modPartPictures({ materials, projectiles }: Rules): Picture[] {
  const frames = new Map<string, Picture>();
  const add = (index: number | undefined, plain: Picture, fit: Fit) => {
    if (index !== undefined) frames.set(plain.name, { ...plain, png: { index, fit } });
  };
  for (const each of materials)
    add(each.picture, picture(strutFrame(each), ...BAR, [slab]), {
      width: BAR[0],
      height: 31,
      mode: 'stretch',
    });
  for (const each of projectiles)
    add(each.picture, picture(shotFrame(each), 64, 64, shell), { width: 64, height: 64, mode: 'middle' });
  return [...frames.values()];
}
