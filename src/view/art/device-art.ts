import { TURN } from '../../fixed';
import type { Device } from '../../sim';
import { BEIGE, INK, WOOD_BROWN } from '../palette';
import { DEVICE_ART, type DeviceArt } from './device-shapes';
import { flatPathShape, rodShape, strokedPathShape, svgSprite, type Sprite } from './shapes';

/** A device's radius in the units that its art is drawn in. */
export const DEVICE_ART_RADIUS = 50;
/** The sprites' widths, in device radii: barrels and rotors reach past the device's circle. */
export const DEVICE_BODY_WIDTH_IN_RADII = 2.4;
export const MOVING_PART_WIDTH_IN_RADII = 3.6;
const BODY_SIZE = DEVICE_ART_RADIUS * DEVICE_BODY_WIDTH_IN_RADII;
const MOVER = {
  width: DEVICE_ART_RADIUS * MOVING_PART_WIDTH_IN_RADII,
  height: 25 * MOVING_PART_WIDTH_IN_RADII + 14,
};
/** The height of a moving part's sprite over its width. */
export const MOVING_PART_ASPECT = MOVER.height / MOVER.width;

/** The base device that does the same job. */
function similarDevice({ weapon, reactor, onOre, windPowered }: Device) {
  if (weapon) return weapon.minAngle > TURN / 12 ? 'mortar' : weapon.rounds > 1 ? 'machine-gun' : 'cannon';
  return reactor ? 'reactor' : onOre ? 'mine' : windPowered ? 'turbine' : 'store';
}

/** A mod's own device borrows the art of the base one that does the same job, in its own colour. */
export function deviceArtOf(device: Device): DeviceArt {
  const name = Object.hasOwn(DEVICE_ART, device.saveName) ? device.saveName : similarDevice(device);
  return DEVICE_ART[name](device.colour);
}

export const deviceBodySpriteName = (kind: number) => `body-${kind}`;
export const movingPartSpriteName = (kind: number) => `mover-${kind}`;

export function deviceSprites(devices: readonly Device[]): Sprite[] {
  return devices.flatMap((device, kind): Sprite[] => {
    const { body, mover = [] } = deviceArtOf(device);
    const still = svgSprite(deviceBodySpriteName(kind), BODY_SIZE, BODY_SIZE, body);
    const turning = svgSprite(movingPartSpriteName(kind), MOVER.width, MOVER.height, mover);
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
  [strokedPathShape('M-22 8l9 6l-3 9l8 5M-13 14l9 -3', INK, 2.6)],
  [
    strokedPathShape('M20 -10l-7 10l8 7l-5 12M13 0l-9 -3', INK, 2.6),
    flatPathShape('M8 26l7 -4l7 5l-3 7l-9 0Z', INK),
  ],
  [
    strokedPathShape('M-4 -16l-8 8l-12 -2M-26 34l8 -8', INK, 2.6),
    flatPathShape('M-20 -6l8 -6l9 6l-2 10l-11 2Z', INK),
  ],
];
export const dentSpriteName = (stage: number) => `dents-${stage}`;

/** The sprites that are drawn over any device: its scaffold, and its stages of damage. */
export const DEVICE_OVERLAY_SPRITES = [
  svgSprite('gantry', BODY_SIZE, BODY_SIZE, [
    rodShape('M-50 48L50 0L-50 -44', BEIGE, 2.5, 1.5),
    rodShape('M-50 50V-54M50 50V-54M-56 0H56M-56 -44H56', WOOD_BROWN, 4, 2),
  ]),
  ...DENTS.map((_, at) => svgSprite(dentSpriteName(at + 1), BODY_SIZE, BODY_SIZE, DENTS.slice(0, at + 1))),
];
