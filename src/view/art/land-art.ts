import { css, SKY, WHITE } from '../palette';
import { box, disc, line, picture, shape, type Picture } from './shapes';

export const RIDGE = { width: 1000, height: 160 } as const;
export const ZENITH = 0x4f93d6;

/** Whole numbers of waves, so that the ridge tiles. It runs past its frame, so that tiles meet cleanly. */
function ridge(
  name: string,
  waves: readonly (readonly [count: number, height: number])[],
  isPeaked: boolean,
): Picture {
  let path = `M-508 88`;
  for (let x = -508; x <= 508; x += 4) {
    const heights = waves.map(([count, height]) => {
      const wave = Math.sin((2 * Math.PI * count * x) / RIDGE.width + count * count);
      return height * (isPeaked ? Math.asin(wave * 0.97) / 1.4 : wave);
    });
    path += `L${x} ${heights.reduce((sum, height) => sum + height)}`;
  }
  return picture(name, RIDGE.width, RIDGE.height, [shape(`${path}V88Z`, WHITE, 0)]);
}

const sky: Picture = {
  name: 'sky',
  width: 8,
  height: 256,
  paint(context) {
    const gradient = context.createLinearGradient(0, -128, 0, 128);
    gradient.addColorStop(0, css(ZENITH));
    gradient.addColorStop(0.6, css(SKY));
    gradient.addColorStop(1, '#f6ecd6');
    context.fillStyle = gradient;
    context.fillRect(-12, -136, 24, 272);
  },
};

export function landPictures(): Picture[] {
  return [
    sky,
    ridge(
      'mountains',
      [
        [2, 26],
        [5, 26],
        [11, 12],
        [23, 5],
      ],
      true,
    ),
    ridge(
      'hills',
      [
        [1, 22],
        [3, 20],
        [7, 8],
      ],
      false,
    ),
    picture('cloud', 260, 100, [
      box(-120, 8, 240, 36, WHITE, 18, 0),
      disc(-58, 6, 32, WHITE, 0),
      disc(-4, -6, 42, WHITE, 0),
      disc(50, 10, 28, WHITE, 0),
    ]),
    picture('stone', 64, 48, [shape('M-28 8L-18 -14L8 -20L28 -2L20 18L-12 20Z', WHITE, 0)]),
    picture('tuft', 48, 48, [line('M0 22Q-2 0 -14 -10M0 22Q1 -4 2 -20M2 22Q6 4 17 -4', WHITE, 5)]),
    picture('ore', 128, 96, [
      shape('M-52 -14L-36 -34L-14 -26L-18 0L-42 6Z', 0xaab6c4),
      shape('M12 -30L38 -36L54 -10L36 8L14 -2Z', 0x94a2b3),
      shape('M-20 14L2 2L22 20L8 42L-16 38Z', 0x8492a3),
      shape('M-18 -24L-2 -44L18 -30L14 -6L-10 -4Z', 0xd2dbe5),
      line('M-6 -28L0 -35M-42 -16L-34 -26M24 -24L34 -28', WHITE, 4),
    ]),
    picture('pennant', 64, 128, [line('M-20 62V-58', 0x777777, 5), shape('M-20 -58L28 -40L-20 -22Z', WHITE)]),
  ];
}
