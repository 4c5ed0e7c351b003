import { clamp, ONE, scale, sin, TURN, type Distance, type Fraction, type Velocity } from '../../fixed';
import { groundBounds, groundPointAt } from '../ground/queries';
import { isInXRange, type GameMap, type Rules, type World, type XRange } from '../model';
import type { Surroundings } from '../vehicles/surroundings';
import { blocksMovement, radiusOfProp } from './props';

/** The mirror image of x across the middle of the map. */
export function mirrorX({ zones }: GameMap, x: Distance): Distance {
  return zones[0].to + zones[1].from - x;
}

/** The direction from x to the middle of the map; 0 at the middle itself. */
export function directionToMapCentre(map: GameMap, x: Distance): number {
  return Math.sign(mirrorX(map, x) - x);
}

/** How far a sapper or a horse can go: to the ends of the ground or of the build zones, whichever is further. */
export function walkableRange(map: GameMap): XRange {
  const { from, to } = groundBounds(map);
  return { from: Math.min(from, map.zones[0].from), to: Math.max(to, map.zones[1].to) };
}

/** The `Surroundings` of a real match, for its sappers and vehicles. */
export class WorldSurroundings implements Surroundings {
  readonly waterLevel?: Distance;
  readonly gravity: Velocity;
  private readonly ends: XRange;

  constructor(
    readonly world: World,
    readonly rules: Rules,
  ) {
    this.waterLevel = rules.map.waterLevel;
    this.gravity = rules.physics.gravity;
    this.ends = walkableRange(rules.map);
  }

  groundAt(x: Distance): Distance {
    return groundPointAt(this.rules.map, x).y;
  }

  /** Gusts blow outwards from the middle, so that neither team has the wind behind it. */
  windAt(x: Distance): Fraction {
    const { map, field } = this.rules;
    const phase = Math.trunc(((this.world.tick % field.gustTicks) * TURN) / field.gustTicks);
    return -directionToMapCentre(map, x) * Math.min(scale((ONE + sin(phase)) >> 1, map.wind), ONE);
  }

  swellAt(x: Distance): number {
    const { from, to } = this.rules.map.sailingLimit;
    const { swellWidth } = this.rules.field;
    return x > from + swellWidth && x < to - swellWidth ? 0 : Math.sign(2 * x - from - to);
  }

  isClear(x: Distance, radius: Distance): boolean {
    const { world, rules } = this;
    for (let prop = 0; prop < world.props.count; prop++) {
      if (!blocksMovement(world, rules, prop)) continue;
      if (Math.abs(world.props.x[prop] - x) < radiusOfProp(world, rules, prop) + radius) return false;
    }
    return isInXRange(this.ends, x);
  }

  furthest(from: Distance, to: Distance, radius: Distance): Distance {
    const { world, rules } = this;
    const direction = Math.sign(to - from);
    let way = (clamp(to, this.ends.from, this.ends.to) - from) * direction;
    for (let prop = 0; prop < world.props.count; prop++) {
      const ahead = (world.props.x[prop] - from) * direction;
      if (ahead <= 0 || !blocksMovement(world, rules, prop)) continue;
      way = Math.min(way, ahead - radiusOfProp(world, rules, prop) - radius);
    }
    return from + direction * clamp(way, 0, Math.abs(to - from));
  }
}
