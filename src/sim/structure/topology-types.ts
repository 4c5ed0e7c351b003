import type { SpringBatch, RigidHold } from './springs';

/** Which struts meet at each node: those of node n are `struts[start[n]]` up to `struts[start[n + 1]]`. */
export interface Adjacency {
  readonly start: number[];
  readonly struts: number[];
  /** The joint at the far end of each of those. */
  readonly farEnds: number[];
}

/** All that follows from how the joints are connected. Lists of numbers and flags are by row. */
export interface Topology {
  readonly structureStamp: object;
  readonly adjacency: Adjacency;
  /** Has a path to a foundation. */
  readonly isSupported: boolean[];
  /** In Grams. */
  readonly masses: Float64Array;
  /** Struts that are in no triangle, and so answer to the angle rule. */
  readonly unbraced: number[];
  /** The row of the device on each strut, or NO_ROW. */
  readonly riders: number[];
  /** Struts that use energy. */
  readonly powered: number[];
  readonly doors: number[];
  /** The shortest and longest that each strut can be without snapping. */
  readonly shortest: Int32Array;
  readonly longest: Int32Array;
  readonly inertias: Float64Array;
  /** The joints that are no foundations. */
  readonly freeJoints: number[];
  /** The struts that act as springs, sorted by material into `batches`. */
  readonly springs: { rows: number[]; a: Uint16Array; b: Uint16Array; preload: Float64Array };
  readonly batches: SpringBatch[];
  readonly holds: (RigidHold & { readonly row: number })[];
}
