import { METRE } from '../../fixed';
import { groundPointAt, type GameMap } from '../../sim';
import { css, mix, TEAM_COLOURS } from '../../view/palette';
import type { Rect } from '../../view/space';
import { materialNamed } from '../../view/terrain/materials';
import { MinimapScale } from './minimap-scale';
import { PANEL } from './sheet';

const [SKY_TOP, SKY_FOOT, WATER] = [0x141c2e, 0x2f4261, 0x2f74ad];

/** The minimap's backdrop. It is dim, so that whatever moves on it stands out. */
export function paintLand(map: GameMap, land: Rect, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  const scale = new MinimapScale(land, { x: 0, y: 0, width, height });
  const { turf, soils } = materialNamed(map.terrain.material);

  const sky = context.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, css(SKY_TOP));
  sky.addColorStop(1, css(SKY_FOOT));
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  map.zones.forEach((zone, team) => {
    const [from, to] = [zone.from, zone.to].map((x) => scale.toFrame({ x: x / METRE, y: 0 }).x);
    context.fillStyle = `${css(TEAM_COLOURS[team])}18`;
    context.fillRect(from, 0, to - from, height);
  });
  if (map.waterLevel !== undefined) {
    context.fillStyle = css(WATER);
    context.fillRect(0, scale.toFrame({ x: 0, y: map.waterLevel / METRE }).y, width, height);
  }

  const surface = new Path2D();
  for (let column = 0; column <= width; column++) {
    const { x } = scale.toWorld({ x: column, y: 0 });
    surface.lineTo(column, scale.toFrame({ x, y: groundPointAt(map, Math.round(x * METRE)).y / METRE }).y);
  }
  const ground = new Path2D(surface);
  ground.lineTo(width, height);
  ground.lineTo(0, height);
  context.fillStyle = css(mix(soils[0], PANEL, 0.35));
  context.fill(ground);
  context.strokeStyle = css(mix(turf, PANEL, 0.2));
  context.lineWidth = height / 45;
  context.stroke(surface);
  return canvas;
}
