// A device is drawn in a circle of radius 50, with its floor at y = 50 and its gun pointing along +x.
import { TURN } from '../../fixed';
import type { Device, Weapon } from '../../sim';
import { ACCENT, ENERGY, INK, mix, WHITE } from '../palette';
import { box, disc, line, picture, shape, type Picture, type Shape } from './shapes';

/** A frame's size in radii: barrels and rotors reach past the circle. */
export const BODY_RADII = 2.4;
export const MOVER_RADII = 3.6;

const STEEL = 0x9aa5b1;
const DARK = 0x39424f;
const light = (colour: number) => mix(colour, WHITE, 0.35);
const dark = (colour: number) => mix(colour, INK, 0.35);

interface Look {
  readonly body: Shape[];
  /** Turns about the centre: a barrel, a rotor or a wheel. */
  readonly mover?: Shape[];
}

const plinth = box(-44, 38, 88, 12, DARK);
const tripod = [line('M-30 48L0 4L30 48M0 4V48', INK, 10), line('M-30 48L0 4L30 48M0 4V48', STEEL, 4)];
const carriage = (colour: number) => [shape('M-38 40L-16 -6H16L38 40Z', dark(colour)), plinth];
const pivot = disc(0, 0, 8, STEEL);
const bag = (x: number, y: number, colour: number) => box(x - 24, y - 12, 48, 24, colour, 11);

const LOOKS: Record<string, (colour: number) => Look> = {
  reactor: (colour) => ({
    body: [
      line('M-34 -20H-46V40M34 -20H46V40', INK, 9),
      line('M-34 -20H-46V40M34 -20H46V40', ACCENT, 3),
      box(-36, -42, 72, 84, STEEL, 18),
      box(-20, -52, 40, 12, DARK),
      plinth,
      disc(0, 0, 29, DARK),
      disc(0, 0, 22, colour, 0),
    ],
    mover: [
      line('M-17 0a17 7 0 1 0 34 0a17 7 0 1 0 -34 0M0 -17a7 17 0 1 0 0 34a7 17 0 1 0 0 -34', WHITE, 2.5),
      disc(0, 0, 4, WHITE, 0),
    ],
  }),
  mine: (colour) => ({
    body: [
      line('M-36 46L-8 -2H8L36 46M-22 22H22L-36 46M-22 22L36 46', INK, 9),
      line('M-36 46L-8 -2H8L36 46M-22 22H22', colour, 4),
      box(20, 14, 30, 34, dark(colour)),
      box(-52, 42, 104, 12, DARK),
    ],
    mover: [
      line('M-27 0H27M0 -27V27M-19 -19L19 19M-19 19L19 -19', INK, 4),
      { ...disc(0, 0, 28, 0, 10), fill: undefined },
      { ...disc(0, 0, 28, 0, 4), fill: undefined, stroke: colour },
      pivot,
    ],
  }),
  turbine: (colour) => ({
    body: [shape('M-10 44L-4 0H4L10 44Z', dark(colour)), box(-24, 40, 48, 10, DARK)],
    mover: [
      shape('M0 0L-9 -16L0 -48L7 -14Z', colour),
      shape('M0 0L18 0L42 24L9 13Z', colour),
      shape('M0 0L-9 16L-42 24L-16 1Z', colour),
      disc(0, 0, 7, ACCENT),
    ],
  }),
  battery: (colour) => ({
    body: [
      box(-28, -42, 16, 14, STEEL),
      box(12, -42, 16, 14, ACCENT),
      box(-40, -30, 80, 80, colour, 7),
      box(-40, -30, 80, 14, DARK),
      shape('M6 -8L-15 20H-2L-6 42L15 12H2Z', ENERGY),
    ],
  }),
  store: (colour) => ({
    body: [
      shape('M-34 -14L-28 -32H-2L4 -14Z', light(STEEL)),
      shape('M0 -14L6 -32H30L36 -14Z', STEEL),
      shape('M-16 -32L-10 -48H14L20 -32Z', light(STEEL)),
      box(-46, -14, 92, 64, colour, 4),
      line('M-46 -2H46M-46 38H46M-30 -2L30 38M30 -2L-30 38', dark(colour), 4),
    ],
  }),
  sandbags: (colour) => ({
    body: [
      bag(-24, 38, dark(colour)),
      bag(24, 38, colour),
      bag(-22, 14, colour),
      bag(22, 14, light(colour)),
      bag(-18, -10, light(colour)),
      bag(20, -10, colour),
      bag(0, -34, colour),
    ],
  }),
  workshop: (colour) => ({
    body: [
      box(-44, -14, 88, 64, colour, 2),
      shape('M-52 -12L0 -48L52 -12Z', DARK),
      box(22, 18, 16, 32, DARK, 2),
      box(-38, 26, 20, 16, ENERGY, 2),
    ],
    mover: [
      line('M-16 0H16M0 -16V16M-11 -11L11 11M-11 11L11 -11', light(STEEL), 7),
      disc(0, 0, 10, light(STEEL), 0),
      disc(0, 0, 4, DARK, 0),
    ],
  }),
  factory: (colour) => ({
    body: [
      box(26, -54, 15, 50, DARK, 1),
      shape('M-48 50V-8L-22 -30V-8L4 -30V-8L30 -30V-8H48V50Z', colour),
      ...[-38, -11, 16].map((x) => box(x, 4, 20, 14, ENERGY, 1)),
      box(-18, 28, 36, 22, DARK, 1),
    ],
  }),
  'machine-gun': (colour) => ({
    body: tripod,
    mover: [
      box(20, -5, 58, 10, DARK, 2),
      box(18, -9, 34, 18, STEEL),
      box(-32, -14, 54, 28, colour),
      box(-16, 12, 22, 18, ACCENT),
      pivot,
    ],
  }),
  sniper: (colour) => ({
    body: tripod,
    mover: [
      box(14, -4, 68, 8, DARK, 2),
      box(72, -7, 13, 14, STEEL, 2),
      shape('M-48 -6H28V8H-18L-48 18Z', colour),
      box(-14, -23, 38, 12, DARK),
      pivot,
    ],
  }),
  mortar: (colour) => ({
    body: carriage(colour),
    mover: [box(-26, -18, 78, 36, colour, 12), box(44, -22, 13, 44, light(colour)), pivot],
  }),
  flak: (colour) => ({
    body: carriage(colour),
    mover: [
      box(10, -16, 64, 10, DARK, 2),
      box(10, 6, 64, 10, DARK, 2),
      box(64, -19, 13, 38, STEEL, 2),
      box(-28, -22, 52, 44, colour, 9),
      pivot,
    ],
  }),
  swarm: (colour) => ({
    body: carriage(colour),
    mover: [
      ...[-17, 0, 17].map((y) => shape(`M38 ${y - 7}L58 ${y}L38 ${y + 7}Z`, ACCENT)),
      box(-36, -27, 76, 54, colour, 5),
      line('M-36 -9H40M-36 9H40', dark(colour)),
      pivot,
    ],
  }),
  emp: (colour) => ({
    body: carriage(colour),
    mover: [
      shape('M50 -12L76 0L50 12Z', light(colour)),
      box(-42, -13, 94, 26, colour, 5),
      ...[14, 26, 38].map((x) => box(x, -18, 7, 36, 0x9fe8ff, 2, 2)),
      pivot,
    ],
  }),
  cannon: (colour) => ({
    body: [...carriage(0x8a6238), disc(-22, 34, 14, DARK), disc(22, 34, 14, DARK)],
    mover: [
      disc(-44, 0, 7, colour),
      shape('M-22 -20L72 -12V12L-22 20A20 20 0 0 1 -22 -20Z', colour),
      line('M-20 -12L64 -7', light(colour)),
      box(68, -16, 13, 32, light(colour)),
      box(16, -19, 8, 38, ACCENT, 2),
      pivot,
    ],
  }),
  laser: (colour) => ({
    body: carriage(STEEL),
    mover: [
      box(10, -7, 66, 14, light(colour)),
      ...[28, 44, 60].map((x) => box(x, -20 + x / 8, 8, 40 - x / 4, STEEL, 2)),
      box(-40, -21, 62, 42, colour, 12),
      disc(78, 0, 7, 0xffd0dc),
      pivot,
    ],
  }),
};

function kinOfGun({ minAngle, rounds }: Weapon): string {
  return minAngle > TURN / 12 ? 'mortar' : rounds > 1 ? 'machine-gun' : 'cannon';
}

/** A mod's own device borrows the look of the base one that does the same job, in its own colour. */
function lookOf(device: Device): Look {
  const { saveName, weapon, reactor, onOre, windPowered, colour } = device;
  const kin = weapon
    ? kinOfGun(weapon)
    : reactor
      ? 'reactor'
      : onOre
        ? 'mine'
        : windPowered
          ? 'turbine'
          : 'store';
  return LOOKS[Object.hasOwn(LOOKS, saveName) ? saveName : kin](colour);
}

export const bodyFrame = (kind: number) => `body-${kind}`;
export const moverFrame = (kind: number) => `mover-${kind}`;

export function devicePictures(devices: readonly Device[]): Picture[] {
  return devices.flatMap((device, kind): Picture[] => {
    const { body, mover = [] } = lookOf(device);
    const still = picture(bodyFrame(kind), 50 * BODY_RADII, 50 * BODY_RADII, body);
    const turning = picture(moverFrame(kind), 50 * MOVER_RADII, 25 * MOVER_RADII + 14, mover);
    const index = device.picture;
    if (index === undefined) return [still, turning];
    // A weapon's picture is its barrel, and any other device's is all of it.
    if (device.weapon)
      return [
        still,
        { ...turning, png: { index, fit: { width: turning.width, height: turning.height, mode: 'middle' } } },
      ];
    return [
      { ...still, png: { index, fit: { width: 100, height: 100, mode: 'floor' } } },
      { ...turning, png: { index } },
    ];
  });
}

/** A mover's frame is this much as high as it is wide. */
export const MOVER_ASPECT = (25 * MOVER_RADII + 14) / (50 * MOVER_RADII);
