// Every simulated quantity is an integer in one of these scales. A JavaScript number serves as a 53-bit
// integer register: products stay exact, and every quotient is rounded towards zero, the same for +x and
// -x, so that mirrored forts behave alike.

/** A number in one unit. A plain number passes for any unit, so arithmetic needs no casts, but another unit does not. */
export type NumberInUnit<Name extends string> = number & { readonly unit?: Name };

export const TICKS_PER_SECOND = 60;
export const SUBSTEPS_PER_TICK = 14;
export const SUBSTEPS_PER_SECOND = TICKS_PER_SECOND * SUBSTEPS_PER_TICK;

/** A count of 1/60 s steps. */
export type Ticks = NumberInUnit<'Ticks'>;

/** 2^-22 m, so that an int32 spans ±512 m and one substep of gravity is still 58 units. */
export type Distance = NumberInUnit<'Distance'>;
export const METRE: Distance = 1 << 22;

/** A joint's speed, in 2^-30 m per substep: any coarser, and drag rounds to nothing before a swing ends. */
export type Velocity = NumberInUnit<'Velocity'>;
export const VELOCITY_PER_DISTANCE = 256;
export const METRE_PER_SECOND: Velocity = Math.trunc((METRE * VELOCITY_PER_DISTANCE) / SUBSTEPS_PER_SECOND);

/** The speed of whatever moves once a tick, such as a shell: Distance per tick. */
export type SpeedPerTick = NumberInUnit<'Pace'>;

/** Force per length, in 1/4 N/m. Times a Distance it gives the solver's force, in 2^-24 N. */
export type Stiffness = NumberInUnit<'Stiffness'>;
export const NEWTON_PER_METRE: Stiffness = 4;

export type Grams = NumberInUnit<'Grams'>;
export const KILOGRAM: Grams = 1000;

/** Whole newton-seconds. */
export type Impulse = NumberInUnit<'Impulse'>;

/** Metal, energy or hit points, in 1/600, so that a rate of 0.1 a second is a whole amount a tick. */
export type Amount = NumberInUnit<'Amount'>;
export const POINT: Amount = 600;

/** A share of something, in 2^-16. */
export type Fraction = NumberInUnit<'Fraction'>;
export const ONE: Fraction = 1 << 16;

/** `value` times a Fraction. Exact while |value × fraction| stays under 2^53. */
export function scale(value: number, fraction: Fraction): number {
  return Math.trunc((value * fraction) / ONE);
}

/** `part` of `whole` as a Fraction. Exact while |part| stays under 2^37. */
export function fractionOf(part: number, whole: number): Fraction {
  return Math.trunc((part * ONE) / whole);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** A vector's length, exact up to 2^26 (16 m as a Distance): below 2^52 a rounded root has the true whole part. */
export function vectorLength(x: number, y: number): number {
  return Math.trunc(Math.sqrt(x * x + y * y));
}
