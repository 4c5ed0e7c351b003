import { RIDGE } from './art/land-art';
import type { Brush } from './brush';
import type { CameraRig } from './camera-rig';
import { WHITE } from './palette';
import type { Rect } from './space';
import type { TerrainMaterial } from './terrain/materials';

/** Sizes are in heights of the window, and `drift` is how far a layer moves for a metre of camera. */
const RIDGES = [
  { frame: 'mountains', top: 0.4, height: 0.26, drift: 0.002 },
  { frame: 'hills', top: 0.55, height: 0.2, drift: 0.005 },
];
const CLOUDS = [
  { x: 0.1, y: 0.2, size: 0.26 },
  { x: 0.75, y: 0.33, size: 0.18 },
  { x: 1.3, y: 0.16, size: 0.33 },
  { x: 1.95, y: 0.28, size: 0.22 },
  { x: 2.5, y: 0.2, size: 0.17 },
];
const CLOUD_LOOP = 3;

/** The sky and the far country. Bands do not overlap more than they must, since fill rate is the cost. */
export function drawBackdrop(
  brush: Brush,
  { view, centre }: CameraRig,
  windSeconds: number,
  { ridges }: TerrainMaterial,
): void {
  const unit = view.height;
  const rise = Math.min(Math.max(centre.y, -20), 60);
  const tops = RIDGES.map(({ top, drift }) => top + rise * drift);
  const place = (frame: string, { x, y, width, height }: Rect, tint = WHITE, alpha = 1) => {
    const at = { x: view.x + (x + width / 2) * unit, y: view.y + unit - (y + height / 2) * unit };
    brush.stamp(frame, at, width * unit, height * unit, tint, alpha);
  };
  const width = view.width / unit;

  place('sky', { x: 0, y: 0, width, height: tops[0] + RIDGES[0].height });
  for (const { x, y, size } of CLOUDS) {
    const left = wrap(x + windSeconds * 0.02 * size - centre.x * 0.001, CLOUD_LOOP) - 0.4;
    place('cloud', { x: left, y: y + rise * 0.001, width: size, height: size / 2.6 }, WHITE, 0.75);
  }
  RIDGES.forEach(({ frame, height, drift }, at) => {
    const colour = ridges[at];
    const tile = (height * RIDGE.width) / RIDGE.height;
    for (let x = wrap(-centre.x * drift, tile) - tile; x < width; x += tile) {
      place(frame, { x, y: tops[at], width: tile, height }, colour);
    }
    const foot = tops[at] + height - 0.002;
    const floor = at + 1 < RIDGES.length ? tops[at + 1] + RIDGES[at + 1].height : 1;
    place('solid', { x: 0, y: foot, width, height: Math.max(floor - foot, 0) }, colour);
  });
}

function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}
