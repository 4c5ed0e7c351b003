import { METRE, scale, type Distance, type Fraction, type Velocity } from '../../fixed';

/** All that vehicles and walkers know of the world. */
export interface Surroundings {
  readonly waterLevel?: Distance;
  /** Gained each substep. */
  readonly gravity: Velocity;
  groundAt(x: Distance): Distance;
  /** From -ONE to ONE of full strength, positive towards +x. */
  windAt(x: Distance): Fraction;
  /** The seaward direction where there is swell, else 0. */
  swellAt(x: Distance): number;
  /** Whether a body fits there, inside no cover. */
  isClear(x: Distance, radius: Distance): boolean;
  /** How far a body gets on its way, before cover or the map's end stops it. */
  furthest(from: Distance, to: Distance, radius: Distance): Distance;
}

/** The part of it that never changes. */
export type GroundAndWater = Pick<Surroundings, 'groundAt' | 'waterLevel'>;

/** Places are looked at, and slopes measured, this far apart. */
const STRIDE: Distance = METRE / 4;

/** 0 on dry land. */
export function waterDepthAt(shore: GroundAndWater, x: Distance): Distance {
  return shore.waterLevel === undefined ? 0 : Math.max(0, shore.waterLevel - shore.groundAt(x));
}

export function isTooSteep(
  shore: GroundAndWater,
  x: Distance,
  direction: number,
  maxGradient: Fraction,
): boolean {
  return shore.groundAt(x + direction * STRIDE) - shore.groundAt(x) > scale(STRIDE, maxGradient);
}

export interface SpotSearch {
  readonly from: Distance;
  /** The side that is tried first. */
  readonly direction: number;
  readonly range: Distance;
}

export function findNearestSpot({ from, direction, range }: SpotSearch, suits: (x: Distance) => boolean) {
  for (let gap = 0; gap <= range; gap += STRIDE) {
    if (suits(from + direction * gap)) return from + direction * gap;
    if (suits(from - direction * gap)) return from - direction * gap;
  }
  return undefined;
}

/** The one search that places every body: the nearest spot that is clear, and no deeper than `wade`. */
export function findSafeSpot(
  shore: Surroundings,
  search: SpotSearch & { readonly radius: Distance; readonly wade: Distance },
): Distance | undefined {
  return findNearestSpot(
    search,
    (x) => waterDepthAt(shore, x) <= search.wade && shore.isClear(x, search.radius),
  );
}
