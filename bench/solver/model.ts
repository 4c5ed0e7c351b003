/** The truss's constants, in SI units. They are fixed here, so that retuning the game does not change the benchmark. */
export const TRUSS_PHYSICS = { gravity: 9.81, airDrag: 0.4, stiffness: 200_000, damping: 900 } as const;

/** A scene's start in SI units, for other engines. */
export interface SpringModel {
  readonly joints: { x: number; y: number; vx: number; vy: number; mass: number; isPinned: boolean }[];
  readonly springs: { a: number; b: number; restLength: number }[];
}
