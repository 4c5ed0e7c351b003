import { METRE, METRE_PER_SECOND, type Distance, type Velocity } from '../fixed';

/** What one fort may have at once. Reaching a limit refuses a command, and never harms another fort. */
export const FORT_CAPACITY = { nodes: 2400, struts: 4000, devices: 200, projectiles: 400 } as const;

/** Finding triangles takes the square of this. */
export const MAX_STRUTS_PER_JOINT = 128;

// The rest keep every product under 2^53 and every stored value inside an int32.
export const WORLD_EDGE: Distance = 500 * METRE;
/** What stands at the world's edge reaches past it, by a gun's height and then its barrel at most. */
export const MAX_COORDINATE: Distance = WORLD_EDGE + 11 * METRE;
export const MAX_STRUT_LENGTH: Distance = 16 * METRE;
export const MAX_SHOT_RANGE: Distance = 250 * METRE;
export const MAX_JOINT_SPEED: Velocity = 100 * METRE_PER_SECOND;

export function isInsideWorld(x: Distance, y: Distance): boolean {
  return Math.abs(x) <= WORLD_EDGE && Math.abs(y) <= WORLD_EDGE;
}

/** A shot flies on past the world's edge, for as far as there can be anything to hit. */
export function isInsideAirspace(x: Distance, y: Distance): boolean {
  return Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;
}
