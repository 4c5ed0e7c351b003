import { TURN } from '../../fixed';
import type { Device } from '../../sim';
import { CANVAS, INK, TIMBER } from '../palette';
import { DEVICE_LOOKS, type Look } from './device-looks';
import { flat, line, picture, rod, type Picture } from './shapes';

/** A device's radius in the units of its look. */
export const LOOK_RADIUS = 50;
/** A frame's size in radii: barrels and rotors reach past the circle. */
export const BODY_RADII = 2.4;
export const MOVER_RADII = 3.6;
const BODY_SIZE = LOOK_RADIUS * BODY_RADII;
const MOVER = { width: LOOK_RADIUS * MOVER_RADII, height: 25 * MOVER_RADII + 14 };
/** The height of a moving part's sprite over its width. */
export const MOVER_ASPECT = MOVER.height / MOVER.width;

/** The base device that does the same job. */
function similarDevice({ weapon, reactor, onOre, windPowered }: Device) {
  if (weapon) return weapon.minAngle > TURN / 12 ? 'mortar' : weapon.rounds > 1 ? 'machine-gun' : 'cannon';
  return reactor ? 'reactor' : onOre ? 'mine' : windPowered ? 'turbine' : 'store';
}

/** A mod's own device borrows the look of the base one that does the same job, in its own colour. */
export function lookOf(device: Device): Look {
  const name = Object.hasOwn(DEVICE_LOOKS, device.saveName) ? device.saveName : similarDevice(device);
  return DEVICE_LOOKS[name](device.colour);
}

export const bodyFrame = (kind: number) => `body-${kind}`;
export const moverFrame = (kind: number) => `mover-${kind}`;

export function devicePictures(devices: readonly Device[]): Picture[] {
  return devices.flatMap((device, kind): Picture[] => {
    const { body, mover = [] } = lookOf(device);
    const still = picture(bodyFrame(kind), BODY_SIZE, BODY_SIZE, body);
    const turning = picture(moverFrame(kind), MOVER.width, MOVER.height, mover);
    const index = device.picture;
    if (index === undefined) return [still, turning];
    // A weapon's picture is its barrel, and any other device's is all of it.
    if (device.weapon) return [still, { ...turning, png: { index, fit: { ...MOVER, mode: 'middle' } } }];
    return [
      { ...still, png: { index, fit: { width: 100, height: 100, mode: 'floor' } } },
      { ...turning, png: { index } },
    ];
  });
}

const DENTS = [
  [line('M-22 8l9 6l-3 9l8 5M-13 14l9 -3', INK, 2.6)],
  [line('M20 -10l-7 10l8 7l-5 12M13 0l-9 -3', INK, 2.6), flat('M8 26l7 -4l7 5l-3 7l-9 0Z', INK)],
  [line('M-4 -16l-8 8l-12 -2M-26 34l8 -8', INK, 2.6), flat('M-20 -6l8 -6l9 6l-2 10l-11 2Z', INK)],
];
export const dentFrame = (stage: number) => `dents-${stage}`;

/** What is laid over any device: its scaffold, and its stages of damage. */
export const DEVICE_OVERLAY_SPRITES = [
  picture('gantry', BODY_SIZE, BODY_SIZE, [
    rod('M-50 48L50 0L-50 -44', CANVAS, 2.5, 1.5),
    rod('M-50 50V-54M50 50V-54M-56 0H56M-56 -44H56', TIMBER, 4, 2),
  ]),
  ...DENTS.map((_, at) => picture(dentFrame(at + 1), BODY_SIZE, BODY_SIZE, DENTS.slice(0, at + 1))),
];
