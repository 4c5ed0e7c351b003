import { clamp } from '../fixed';
import { HILLS_SPRITE_SIZE, backdropHillDepthAt } from './art/sky-art';
import type { SpriteBatch } from './sprite-batch';
import type { CameraRig } from './camera-rig';
import { INK, mixColours, WHITE } from './palette';
import type { Rect } from './space';
import type { TerrainMaterial } from './terrain/materials';

// Lengths are in window heights, from the top left. `drift` is how far a layer moves per metre of camera.
const PEAKS = { drift: 0.0012, spacing: 0.36, height: 0.3, foot: 0.03 };
const HILL_RANGES = [
  { drift: 0.003, top: -0.07, height: 0.12, tile: 1.3, treeSpacing: 0.013, treeHeight: 0.026, haze: 0.5 },
  { drift: 0.006, top: 0.01, height: 0.14, tile: 2.1, treeSpacing: 0.026, treeHeight: 0.05, haze: 0.15 },
  { drift: 0.009, top: 0.15, height: 0.15, tile: 1.7, treeSpacing: 0.034, treeHeight: 0.068, haze: 0 },
];
const CLOUDS = [
  { drift: 0.0006, spacing: 0.5, width: 0.17, top: -0.36, spread: 0.14, alpha: 0.6 },
  { drift: 0.0016, spacing: 0.8, width: 0.34, top: -0.56, spread: 0.2, alpha: 0.95 },
];
/** How far a cloud moves each second in a wind of 1, as a share of its own width. */
const CLOUD_SPEED = 0.035;

type DrawItem = (index: number, x: number) => void;

/** A pseudo-random number from 0 to 1, which is the same for the same arguments. */
function hash01(place: number, salt: number) {
  const wave = Math.sin(place * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/**
 * Draws the sky and the distant hills. Fill rate is the cost, so bands overlap no more than they must, and none is
 * drawn under the height `coveredBelow`, where the ground will hide it.
 */
export function drawBackdrop(
  batch: SpriteBatch,
  { view, centre }: Pick<CameraRig, 'view' | 'centre'>,
  windSeconds: number,
  terrain: TerrainMaterial,
  coveredBelow = -Infinity,
): void {
  const unit = view.height;
  const width = view.width / unit;
  // The horizon partly follows the ground as the camera climbs or zooms out.
  const horizon = 0.44 + 0.22 * clamp(0.5 + centre.y / unit, 0, 2);
  const inWorld = (x: number, y: number, wide: number, high: number): Rect => ({
    x: view.x + x * unit,
    y: view.y + (1 - y - high) * unit,
    width: wide * unit,
    height: high * unit,
  });
  const place = (frame: string, x: number, y: number, size: number, tint: number, alpha = 1, aspect = 1) =>
    batch.stamp(frame, inWorld(x, y, 0, 0), size * unit, (size * unit) / aspect, tint, alpha);
  const hidden = Math.min(1 - (coveredBelow - view.y) / unit, 1);
  // Seen from afar, a tree behind an outpost must not tower over it.
  const nearness = clamp(Math.sqrt(22 / unit), 0.5, 1.15);
  const [zenith, middle, haze] = terrain.sky;
  const [farRidge, nearRidge] = terrain.ridges;

  const glowTop = horizon - 0.3;
  batch.fade('solid', inWorld(0, 0, width, glowTop + 0.002), zenith, middle);
  batch.fade('solid', inWorld(0, glowTop, width, 0.36), middle, haze);
  place('glow', 0.2 * width, horizon - 0.36, 0.42, 0xfff3cf, 0.75);
  place('sun', 0.2 * width, horizon - 0.36, 0.075, 0xfffbe8);

  /** Calls `draw` with the index and x of each item of an endless row that is within `reach` of the view. */
  const repeatRow = (shift: number, spacing: number, reach: number, draw: DrawItem) => {
    for (let index = Math.floor((shift - reach) / spacing); index * spacing - shift < width + reach; index++)
      draw(index, index * spacing - shift);
  };
  const drawClouds = (layer: number) => {
    const { drift, spacing, width: size, top, spread, alpha } = CLOUDS[layer];
    repeatRow(centre.x * drift - windSeconds * CLOUD_SPEED * size, spacing, spacing, (index, x) => {
      const [left, y] = [x + 0.6 * spacing * hash01(index, layer), horizon + top + spread * hash01(index, 2)];
      const wide = size * (0.6 + 0.5 * hash01(index, 3));
      place(`cloud-${index & 1}`, left, y, wide, mixColours(WHITE, haze, 0.25), alpha, 2.5);
    });
  };
  drawClouds(0);
  for (const near of [0, 1]) {
    const { drift, spacing, height, foot } = PEAKS;
    const tint = near ? farRidge : mixColours(farRidge, mixColours(middle, haze, 0.5), 0.55);
    repeatRow(centre.x * drift * (near ? 1.4 : 1), 2 * spacing, 2 * spacing, (index, x) => {
      const high = height * ((near ? 0.62 : 0.8) + 0.35 * hash01(index, 4 + near));
      const left = x + spacing * (near + 0.5 * hash01(index, 6)) - 1.3 * high;
      const frame = terrain.peaks[Math.abs(index + near) % terrain.peaks.length];
      const footTint = mixColours(tint, mixColours(middle, haze, 0.75), 0.8);
      batch.fade(frame, inWorld(left, horizon + foot - high, 2.6 * high, high), tint, footTint);
    });
  }
  drawClouds(1);

  HILL_RANGES.forEach(({ drift, top, height, tile, treeSpacing, treeHeight, haze: haziness }, at) => {
    const [shift, crest] = [centre.x * drift + at * 0.7, horizon + top];
    if (crest - treeHeight > hidden) return;
    const clear = mixColours(nearRidge, INK, 0.1 * Math.max(at - 1, 0));
    const colour = mixColours(clear, mixColours(farRidge, haze, 0.5), haziness);
    const mist = mixColours(colour, haze, 0.12 + haziness / 2);
    repeatRow(shift, treeSpacing, treeHeight, (index, x) => {
      // Trees stand in groves.
      if (hash01(index, at) > terrain.treeShare * (1 + Math.sin(index * 0.31 + at))) return;
      const size = treeHeight * nearness * (0.6 + 0.5 * hash01(index, 7));
      const ground = crest + height * backdropHillDepthAt((x + shift) / tile);
      const treeTint = mixColours(colour, INK, 0.04 + 0.05 * at);
      place(terrain.tree, x, ground - 0.36 * size, size / 1.5, treeTint, 1, 1 / 1.5);
    });
    repeatRow(shift, tile, 0, (_, x) => batch.fade('hills', inWorld(x, crest, tile, height), colour, mist));
    const foot = crest + height - 1 / HILLS_SPRITE_SIZE.height / 10;
    const next = HILL_RANGES.at(at + 1);
    const floor = Math.min(next ? horizon + next.top + next.height : 1, hidden);
    if (floor > foot) batch.fade('solid', inWorld(0, foot, width, floor - foot), mist, next ? mist : colour);
  });
}
