// The ground that a match is played on, and where the field's things stand on it.
import type { Distance, Fraction } from '../fixed';
import type { Heightfield } from './ground/heightfield';
import type { PlacedScenery } from './scenery';

export interface XRange {
  readonly from: Distance;
  readonly to: Distance;
}

export function isInXRange({ from, to }: XRange, x: Distance): boolean {
  return x >= from && x <= to;
}

export interface Terrain extends Heightfield {
  /** Whether the ground stops shots and struts. Without a collider it still carries what stands on it. */
  readonly collider: boolean;
  /** The cells in a chunk of the mesh. This field and those below are only for drawing. */
  readonly chunkSize: number;
  readonly material?: string;
  readonly shadow: boolean;
}

/** A stretch where props are scattered. Each prop is mirrored across the map's middle, so a zone is listed once. */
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
  /** The x of each pier, trough and outpost. A pier's x is its foot on the shore; its berths run out to sea. */
  readonly piers: readonly Distance[];
  readonly troughs: readonly Distance[];
  readonly outposts: readonly Distance[];
  /** The range of x that boats stay within. */
  readonly sailingLimit: XRange;
  readonly scenery: readonly PlacedScenery[];
}
