// The HUD's icons, and the parts of its panels.
import { ENERGY_YELLOW, INK, METAL_GREY, WHITE } from '../palette';
import {
  boxShape,
  circleShape,
  filledPathShape,
  flatPathShape,
  ringShape,
  strokedPathShape,
  svgSprite,
} from './shapes';
import type { ShapeList, Sprite } from './shapes';

const icon = (name: string, shapes: ShapeList) => svgSprite(`hud-${name}`, 40, 40, shapes);
const stroke = (path: string) => strokedPathShape(path, WHITE, 3.5);

const SPEAKER = flatPathShape('M-17 -6H-10L0 -15V15L-10 6H-17Z');
const FORT = flatPathShape('M-15 16V-15H-8V-9H-3.5V-15H3.5V-9H8V-15H15V16H5V7a5 5 0 0 0 -10 0V16Z');

/** A highlight that fades downwards. It is painted past its sides, so that they stay sharp when stretched. */
const sheen: Sprite = {
  name: 'hud-sheen',
  width: 16,
  height: 32,
  paint(context) {
    const fade = context.createLinearGradient(0, -16, 0, 16);
    fade.addColorStop(0, '#fff');
    fade.addColorStop(1, '#fff0');
    context.fillStyle = fade;
    context.fillRect(-14, -22, 28, 38);
  },
};

export const HUD_SPRITES = [
  sheen,
  // A top left corner, painted past its two straight sides.
  svgSprite('hud-corner', 16, 16, flatPathShape('M-8 14V8A16 16 0 0 1 8 -8H14V14Z')),
  icon('metal', [
    filledPathShape('M-18 13L-13 -2H7L12 13Z', METAL_GREY, 2),
    filledPathShape('M7 -2L14 -11L19 3L12 13Z', 0x7f8b9b, 2),
    filledPathShape('M-13 -2L-5 -11H14L7 -2Z', 0xf4f8fc, 2),
  ]),
  icon('energy', filledPathShape('M6 -18L-12 4H-2L-6 18L12 -5H2Z', ENERGY_YELLOW, 2)),
  icon('time', [ringShape(14, WHITE, 3.5), stroke('M0 -8V0L6 4')]),
  icon('reactor', [
    circleShape(0, 0, 18, WHITE, 0),
    flatPathShape(
      'M0 0L-7 -12A14 14 0 0 1 7 -12ZM0 0H14A14 14 0 0 1 7 12ZM0 0L-7 12A14 14 0 0 1 -14 0Z',
      INK,
    ),
    { ...circleShape(0, 0, 3.5, INK, 2), stroke: WHITE },
  ]),
  icon('sound', [SPEAKER, stroke('M6 -6Q10 0 6 6M11 -12Q20 0 11 12')]),
  icon('muted', [SPEAKER, stroke('M6 -6L17 6M17 -6L6 6')]),
  icon('fort', [FORT]),
  icon('target', stroke('M0 -17V-7M0 7V17M-17 0H-7M7 0H17M-12 0a12 12 0 0 0 24 0a12 12 0 0 0 -24 0')),
  icon('field', stroke('M-17 0H17M-9 -8L-17 0L-9 8M9 -8L17 0L9 8')),
  icon('repeat', [stroke('M12 4A13 13 0 1 1 8 -10'), flatPathShape('M16 -17V-2H1Z')]),
  icon('lock', [
    strokedPathShape('M-7 -2V-8a7 7 0 0 1 14 0V-2', WHITE, 4),
    boxShape(-12, -3, 24, 19, WHITE, 3, 2),
  ]),
  icon('flag', filledPathShape('M-9 18V-17H-4L17 -8L-4 1V18Z', WHITE, 3)),
  icon('sapper', [filledPathShape('M-13 18Q-13 2 0 2T13 18Z', WHITE, 3), circleShape(0, -7, 9, WHITE, 3)]),
  icon('flame', [
    filledPathShape('M1 -18C4 -6 13 -3 13 6A13 12 0 0 1 -13 6C-13 0 -9 -3 -8 -9Q-1 -6 1 -18Z', WHITE, 3),
  ]),
];
