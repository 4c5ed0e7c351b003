// The ground that a match is played on, and where the field's things stand on it.
import type { Distance, Fraction } from '../fixed';
import type { Heightfield } from './ground/heightfield';
import type { Scenery } from './scenery';

export interface XRange {
  readonly from: Distance;
  readonly to: Distance;
}

export function isWithin({ from, to }: XRange, x: Distance): boolean {
  return x >= from && x <= to;
}

export interface Terrain extends Heightfield {
  /** Without a collider it still carries what stands on it, but shots and struts pass through. */
  readonly collider: boolean;
  /** The rest is only for drawing. A chunk has this many cells. */
  readonly chunkSize: number;
  readonly material?: string;
  readonly shadow: boolean;
}

/** What is scattered in it has a twin across the middle of the map, so a zone need be given only once. */
export interface ScatterZone extends XRange {
  readonly coverFree: boolean;
}

export interface GameMap {
  readonly name: string;
  readonly terrain: Terrain;
  readonly waterLevel?: Distance;
  /** Ground that takes no foundations. */
  readonly rock: readonly XRange[];
  /** The x of each deposit. */
  readonly ore: readonly Distance[];
  /** Where each fort may build. */
  readonly zones: readonly [XRange, XRange];
  readonly wind: Fraction;
  readonly victory: boolean;
  /** The x of each fort's dugout, where its players' sappers start and return. */
  readonly spawns: readonly [Distance, Distance];
  readonly scatter: readonly ScatterZone[];
  /** Rocks and clutter placed by hand. `kind` is a SaveName in Lua's `Props`. */
  readonly props: readonly { readonly kind: string; readonly x: Distance }[];
  /** The x of each. A pier's is its foot on the shore, from which its berths run out to sea. */
  readonly piers: readonly Distance[];
  readonly troughs: readonly Distance[];
  readonly outposts: readonly Distance[];
  /** Boats stay within it. */
  readonly sailingLimit: XRange;
  readonly scenery: readonly Scenery[];
}
