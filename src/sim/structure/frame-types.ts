// The solver's working copy of the structure. It holds integers, as the state does, but in plain objects:
// reading a field needs no bounds check, which makes the hot loop a fifth faster than on typed arrays.
// Numbers start as NaN so that engines store them as doubles from the first.
import type { Distance, Grams, Stiffness, Velocity } from '../../fixed';

export class Particle {
  x: Distance = NaN;
  y: Distance = NaN;
  vx: Velocity = NaN;
  vy: Velocity = NaN;
  /** In 2^-24 N, summed over this substep. */
  forceX = NaN;
  forceY = NaN;
  /** The force that adds one unit of Velocity in one substep. */
  inertia = NaN;
}

/** What the springs of one material have in common. Sharing it keeps more of a fort in the processor's cache. */
export class SpringLaw {
  /** k + c. */
  gain: Stiffness = NaN;
  damping: Stiffness = NaN;
  /** A spring exerts nothing while its tension per length is below this. */
  slackBelow: Stiffness = NaN;
}

export class Spring {
  /** k × rest length. */
  preload = NaN;
  length: Distance = NaN;
  row = 0;

  constructor(
    public a: Particle,
    public b: Particle,
    public law: SpringLaw,
  ) {}
}

/** A strut in its build grace. */
export interface Hold {
  readonly row: number;
  readonly a: Particle;
  readonly b: Particle;
  readonly stiffness: Stiffness;
  readonly damping: Stiffness;
  readonly builtX: Distance;
  readonly builtY: Distance;
}

/** Which struts meet at each node: those of node n are `struts[start[n]]` up to `struts[start[n + 1]]`. */
export interface Adjacency {
  readonly start: number[];
  readonly struts: number[];
}

/** All that follows from how the joints are connected. Lists of numbers and flags are by row. */
export interface Frame {
  readonly structureStamp: object;
  readonly adjacency: Adjacency;
  /** Has a path to a foundation. */
  readonly isSupported: boolean[];
  readonly masses: Grams[];
  /** Struts that are in no triangle, and so answer to the angle rule. */
  readonly unbraced: number[];
  /** The row of the device on each strut, or NO_ROW. */
  readonly riders: number[];
  /** Struts that use energy. */
  readonly powered: number[];
  /** The shortest and longest that each strut can be without snapping. */
  readonly shortest: Distance[];
  readonly longest: Distance[];
  readonly particles: Particle[];
  readonly freeParticles: Particle[];
  readonly springs: Spring[];
  readonly holds: Hold[];
}
