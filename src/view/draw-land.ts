import type Phaser from 'phaser';
import { METRE, Random } from '../fixed';
import { groundHeight, isWithin, SIDES, terrainRight, type GameMap } from '../sim';
import { Brush, UNITS_PER_METRE } from './brush';
import { mix, TEAM_COLOURS } from './palette';
import { toMetres, type Vec } from './space';

/** The ground is drawn on this far past the map's ends, and this far down. */
const BEYOND_METRES = 600;
/** Half a metre apart on the widest map. */
const MOST_SAMPLES_DRAWN = 2000;
const GRASS = 0x6fae4b;
const ROCK = 0x8b8f96;
const STRATA = [
  { depth: 0, colour: 0x7a5638 },
  { depth: 1.6, colour: 0x66472f },
  { depth: 4.5, colour: 0x523a29 },
];

/** Draws the ground once: it never changes in a match. */
export function drawLand(scene: Phaser.Scene, map: GameMap): void {
  const { left, spacing, coarseHeights } = map.terrain;
  const surface = (x: number): Vec => toMetres({ x, y: groundHeight(map.terrain, Math.round(x)) });
  const stride = Math.ceil(coarseHeights.length / MOST_SAMPLES_DRAWN);
  const samples = [...coarseHeights.keys()]
    .filter((at) => at % stride === 0)
    .map((at) => surface(left + at * spacing));
  if (stride > 1) samples.push(surface(terrainRight(map.terrain)));
  const outline = [
    surface(left - BEYOND_METRES * METRE),
    ...samples,
    surface(terrainRight(map.terrain) + BEYOND_METRES * METRE),
  ];
  const isRock = (x: number) => map.rock.some((range) => isWithin(range, x * METRE));

  const graphics = scene.add.graphics();
  if (map.waterLevel !== undefined) {
    const [x, y, size] = [outline[0].x, -map.waterLevel / METRE, 4 * BEYOND_METRES].map(
      (metres) => metres * UNITS_PER_METRE,
    );
    graphics.fillStyle(0x3f8fc4, 0.8).fillRect(x, y, size, size);
  }
  drawStrata(graphics, outline);

  const brush = new Brush(scene);
  const random = new Random(coarseHeights.length);
  const unit = () => random.below(1000) / 1000;
  for (let x = samples[0].x; x < samples[samples.length - 1].x; x += 0.3 + unit() * 1.2) {
    const { y } = surface(x * METRE);
    const size = 0.15 + unit() * unit() * 0.7;
    brush.stamp('stone', { x, y: y - 0.8 - unit() * 9 }, size, size * 0.75, 0x2e2018, 0.3, unit() * 6);
    if (!isRock(x)) brush.spot('tuft', { x, y: y + 0.08 }, 0.25 + unit() * 0.2, mix(GRASS, 0x3f7a35, unit()));
  }
  outline.slice(1).forEach((to, at) => {
    const from = outline[at];
    const turf = isRock((from.x + to.x) / 2) ? ROCK : GRASS;
    const lowered = (by: number) =>
      [
        { x: from.x - 0.01, y: from.y - by },
        { x: to.x + 0.01, y: to.y - by },
      ] as const;
    brush.bar('line', ...lowered(0.26), 0.3, mix(turf, 0x2e2018, 0.45));
    brush.bar('line', ...lowered(0.08), 0.36, turf);
  });
  for (const x of map.ore) brush.stamp('ore', { x: x / METRE, y: surface(x).y - 0.3 }, 1.3, 1);
  for (const side of SIDES) {
    for (const edge of [map.zones[side].from, map.zones[side].to]) {
      const { x, y } = surface(edge);
      brush.stamp('pennant', { x: x + 0.19, y: y + 0.55 }, 0.6, 1.2, TEAM_COLOURS[side]);
    }
  }
}

function drawStrata(graphics: Phaser.GameObjects.Graphics, outline: readonly Vec[]): void {
  STRATA.forEach(({ depth, colour }, layer) => {
    const floor = STRATA[layer + 1]?.depth ?? BEYOND_METRES;
    const below = ({ x, y }: Vec, by: number) =>
      [
        x * UNITS_PER_METRE,
        (by + Math.min(by, 4) * 0.09 * Math.sin(x * 0.45 + by) - y) * UNITS_PER_METRE,
      ] as const;
    graphics.fillStyle(colour);
    outline.slice(1).forEach((to, at) => {
      const from = outline[at];
      graphics.fillTriangle(...below(from, depth), ...below(to, depth), ...below(to, floor));
      graphics.fillTriangle(...below(from, depth), ...below(to, floor), ...below(from, floor));
    });
  });
}
