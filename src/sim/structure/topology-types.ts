import type { BuildGraceConstraint, SpringBatch } from './springs';

/** Which struts meet at each joint: those of joint n are `struts[start[n]]` up to `struts[start[n + 1]]`. */
export interface Adjacency {
  readonly start: number[];
  readonly struts: number[];
  /** The joint at the far end of each entry of `struts`. */
  readonly farEnds: number[];
}

/** All that follows from how the joints are connected. Lists of numbers and flags are by row. */
export interface Topology {
  readonly structureStamp: object;
  readonly adjacency: Adjacency;
  /** Whether each joint has a path of struts to a foundation. */
  readonly isSupported: boolean[];
  /** Each joint's mass, in Grams. */
  readonly masses: Float64Array;
  /** The struts that are in no triangle, and so snap when they turn past their angle limit. */
  readonly unbraced: number[];
  /** The row of the device on each strut, or NO_ROW. */
  readonly strutDevices: number[];
  /** Struts that use energy. */
  readonly powered: number[];
  readonly doors: number[];
  /** The shortest and longest that each strut can be without snapping. */
  readonly shortest: Int32Array;
  readonly longest: Int32Array;
  readonly inertias: Float64Array;
  /** The joints that are not foundations. */
  readonly freeJoints: number[];
  /** The struts that act as springs, sorted by material into `batches`. */
  readonly springs: { rows: number[]; a: Uint16Array; b: Uint16Array; preload: Float64Array };
  readonly batches: SpringBatch[];
  readonly holds: (BuildGraceConstraint & { readonly row: number })[];
}
