// How the editor shows the field's things. Each is drawn at 64 units a metre, with the ground at its foot.
import { BAD, INK, WHITE } from '../palette';
import { box, disc, line, picture, shape, type Picture } from './shapes';

const [TIMBER, DARK] = [0xb08a58, 0x6d563b];

export function markerPictures(): Picture[] {
  return [
    picture('mark-spawn', 128, 96, [
      shape('M-60 46Q-50 -26 0 -26T60 46Z', 0xd9dde3),
      shape('M-20 46V14Q0 -8 20 14V46Z', INK),
      disc(0, -28, 14, WHITE),
    ]),
    picture('mark-trough', 128, 64, [
      line('M-44 30L-36 0M44 30L36 0', DARK, 8),
      shape('M-48 -14Q-30 -34 -10 -22Q10 -36 48 -14Z', 0xe2c766),
      shape('M-60 -14H60L50 14H-50Z', TIMBER),
    ]),
    picture('mark-pier', 160, 96, [
      line('M-58 44V-22M0 44V-6M58 44V-34', DARK, 10),
      box(-76, -12, 152, 16, TIMBER),
      line('M50 -24H66', 0xe8dcc0, 5),
    ]),
    picture('mark-outpost', 128, 192, [
      line('M-38 94L-24 0M38 94L24 0M-34 70L28 26M34 70L-28 26M0 -60V-92', DARK, 7),
      box(-36, -32, 72, 36, TIMBER),
      shape('M-48 -32L0 -62L48 -32Z', 0x8a4a3a),
      shape('M2 -92L36 -82L2 -70Z', WHITE),
    ]),
    picture('mark-mound', 128, 80, [
      shape('M-62 36L-54 -2L-30 -28L8 -36L42 -18L62 14V36Z', WHITE),
      line('M-30 -26L-18 4L-34 30M-18 4L22 -2L40 -16M22 -2L30 30', 0x999999, 3),
    ]),
    picture('mark-problem', 64, 64, [disc(0, 0, 28, BAD), line('M0 -15V3M0 15V15.5', WHITE, 8)]),
  ];
}
