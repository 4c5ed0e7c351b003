import { METRE, scale, type Distance, type Fraction, type Velocity } from '../../fixed';

/** All that vehicles and walkers know of the world. */
export interface Surroundings {
  readonly waterLevel?: Distance;
  /** The downward velocity that a joint gains in each substep. */
  readonly gravity: Velocity;
  groundAt(x: Distance): Distance;
  /** The wind, from -ONE to ONE of full strength, positive towards +x. */
  windAt(x: Distance): Fraction;
  /** The seaward direction where there is swell, else 0. */
  swellAt(x: Distance): number;
  /** Whether a body fits there, inside no cover. */
  isClear(x: Distance, radius: Distance): boolean;
  /** How far a body gets on its way, before cover or the map's end stops it. */
  furthest(from: Distance, to: Distance, radius: Distance): Distance;
}

/** The part of the surroundings that never changes. */
type GroundAndWater = Pick<Surroundings, 'groundAt' | 'waterLevel'>;

/** The distance between the places that a search tries, and over which a slope is measured. */
const SAMPLE_SPACING: Distance = METRE / 4;

/** The depth of the water at x; 0 on dry land. */
export function waterDepthAt(env: GroundAndWater, x: Distance): Distance {
  return env.waterLevel === undefined ? 0 : Math.max(0, env.waterLevel - env.groundAt(x));
}

export function isGroundTooSteep(
  env: GroundAndWater,
  x: Distance,
  direction: number,
  maxGradient: Fraction,
): boolean {
  return env.groundAt(x + direction * SAMPLE_SPACING) - env.groundAt(x) > scale(SAMPLE_SPACING, maxGradient);
}

interface SpotSearch {
  readonly from: Distance;
  /** The direction that is tried first. */
  readonly direction: number;
  readonly range: Distance;
}

export function findNearestXWhere({ from, direction, range }: SpotSearch, suits: (x: Distance) => boolean) {
  for (let gap = 0; gap <= range; gap += SAMPLE_SPACING) {
    if (suits(from + direction * gap)) return from + direction * gap;
    if (suits(from - direction * gap)) return from - direction * gap;
  }
  return undefined;
}

/** Where to put a sapper or a horse: the nearest spot that is clear, and no deeper than `wade`. */
export function findClearStandingSpot(
  env: Surroundings,
  search: SpotSearch & { readonly radius: Distance; readonly wade: Distance },
): Distance | undefined {
  return findNearestXWhere(
    search,
    (x) => waterDepthAt(env, x) <= search.wade && env.isClear(x, search.radius),
  );
}
