import { clamp, METRE } from '../../fixed';
import type { GameMap } from '../../sim';
import { groundPoint, type Rect, type Vec } from '../../view/space';

const SIDE_MARGIN_METRES = 4;
/** Room over the highest ground for a tall fort, and under the lowest to see the ground by. */
const [SKY_METRES, SOIL_METRES] = [18, 4];
/** On a wide map, heights are stretched by up to this factor, or a fort would be a smear. */
const MAX_STRETCH = 2;
const SAMPLES = 200;

/** The part of the world, in metres, that a minimap shows. `aspect` is its width over its height. */
export function minimapWorldBounds(map: GameMap, aspect: number): Rect {
  const { zones, spawns, outposts, piers, troughs } = map;
  const xs = [...zones.flatMap(({ from, to }) => [from, to]), ...spawns, ...outposts, ...piers, ...troughs];
  const x = Math.min(...xs) / METRE - SIDE_MARGIN_METRES;
  const width = Math.max(...xs) / METRE + SIDE_MARGIN_METRES - x;
  const heights = Array.from(
    { length: SAMPLES + 1 },
    (_, at) => groundPoint(map, x + (width * at) / SAMPLES).y,
  );
  const y = Math.min(...heights) - SOIL_METRES;
  const top = Math.max(...heights, (map.waterLevel ?? -Infinity) / METRE) + SKY_METRES;
  return { x, y, width, height: Math.max(top - y, width / aspect / MAX_STRETCH) };
}

/** Converts between the world and a minimap that shows `land` in `frame`. */
export class MinimapProjection {
  constructor(
    readonly land: Rect,
    readonly frame: Rect,
  ) {}

  /** A point beyond the minimap is clamped to its edge, or to `margin` inside the edge. */
  toFrame({ x, y }: Vec, margin = 0): Vec {
    const { land, frame } = this;
    return {
      x: frame.x + clamp(((x - land.x) / land.width) * frame.width, margin, frame.width - margin),
      y: frame.y + clamp((1 - (y - land.y) / land.height) * frame.height, margin, frame.height - margin),
    };
  }

  toWorld({ x, y }: Vec): Vec {
    const { land, frame } = this;
    return {
      x: land.x + land.width * clamp((x - frame.x) / frame.width, 0, 1),
      y: land.y + land.height * (1 - clamp((y - frame.y) / frame.height, 0, 1)),
    };
  }
}
