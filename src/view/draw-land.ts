// Draws what lies on the ground and never changes in a match. The ground itself is in ./terrain.
import { METRE, TURN, type Distance } from '../fixed';
import { groundPointAt, TEAMS, type GameMap } from '../sim';
import { SCENERY_DIMENSIONS, type SceneryKind } from '../sim/scenery';
import { FIELD_BUILDING_SPRITES } from './art/field-art';
import { SCENERY_SPRITE_PADDING, scenerySpriteName } from './art/land-art';
import type { SpriteBatch } from './sprite-batch';
import { drawFlag } from './field/draw-sites';
import { SpriteNode } from './sprite-node';
import { WHITE } from './palette';
import { pointAbove, pointToMetres, type Vec } from './space';

export function drawOreAndBorders(batch: SpriteBatch, map: GameMap, seconds: number): void {
  const surface = (x: Distance) => pointToMetres(groundPointAt(map, x));
  for (const x of map.ore) drawOre(batch, surface(x));
  for (const team of TEAMS) {
    for (const edge of [map.zones[team].from, map.zones[team].to]) {
      const stake = new SpriteNode(batch, surface(edge)).draw(FIELD_BUILDING_SPRITES.stake);
      drawFlag(batch, stake.point(2, -118), team, seconds, { scale: 0.7 });
    }
  }
}

export function drawOre(batch: SpriteBatch, at: Vec, alpha = 1): void {
  batch.stamp('vein', pointAbove(at, -1.3), 2, 2, WHITE, alpha);
  batch.stamp('ore', pointAbove(at, -0.3), 1.3, 1, WHITE, alpha);
}

export function drawScenery(batch: SpriteBatch, { scenery }: GameMap): void {
  for (const piece of scenery)
    drawSceneryPiece(batch, piece.kind, pointToMetres(piece), (2 * Math.PI * piece.angle) / TURN);
}

export function drawSceneryPiece(
  batch: SpriteBatch,
  kind: SceneryKind,
  at: Vec,
  radians: number,
  alpha = 1,
): void {
  const { width, height } = SCENERY_DIMENSIONS[kind];
  const [wide, high] = [width, height].map((size) => size / METRE + SCENERY_SPRITE_PADDING);
  batch.stamp(scenerySpriteName(kind), at, wide, high, WHITE, alpha, radians);
}
