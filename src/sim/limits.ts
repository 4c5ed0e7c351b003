import { METRE, METRE_PER_SECOND, type Amount, type Distance, type Velocity } from '../fixed';

/** What one fort may have at once. Reaching a limit refuses a command, and never harms another fort. */
export const PER_FORT_LIMITS = { nodes: 2400, struts: 4000, devices: 200, projectiles: 400 } as const;

/** The most of each thing that a map may hold. Scattering of props stops at the limit. */
export const FIELD_CAPACITY = {
  props: 400,
  scatterZones: 32,
  stations: 16,
  outposts: 16,
  vehicleKinds: 8,
} as const;

/** Limited because the time to find triangles grows with the square of the struts at a joint. */
export const MAX_STRUTS_PER_JOINT = 128;

// The limits below keep every product under 2^53 and every stored value inside an int32.
export const WORLD_EDGE: Distance = 500 * METRE;
/** The furthest x or y of anything: a gun at the world's edge reaches past it by its height and its barrel. */
export const MAX_COORDINATE: Distance = WORLD_EDGE + 11 * METRE;
export const MAX_STRUT_LENGTH: Distance = 16 * METRE;
export const MAX_SHOT_RANGE: Distance = 250 * METRE;
export const MAX_JOINT_SPEED: Velocity = 100 * METRE_PER_SECOND;
/** Stocks, their caps and the tally of damage stop here, however many stores or hits add to them. */
export const MAX_STOCK_OR_DAMAGE: Amount = 2_000_000_000;

export function isInsideWorld(x: Distance, y: Distance): boolean {
  return Math.abs(x) <= WORLD_EDGE && Math.abs(y) <= WORLD_EDGE;
}

/** Whether a shot can be at a point. Shots fly on past the world's edge, as far as there can be anything to hit. */
export function isWithinShotBounds(x: Distance, y: Distance): boolean {
  return Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;
}
