import { ONE, type Fraction, type NumberInUnit } from './units';

/** 2^-16 of a turn, anticlockwise from +x. */
export type Angle = NumberInUnit<'Angle'>;
export const TURN: Angle = 1 << 16;
export const HALF_TURN: Angle = TURN / 2;
const QUARTER_TURN: Angle = TURN / 4;

/** The series is summed in 2^-24, eight bits finer than its result. */
const FINE = 1 << 24;
const HALF_PI_FINE = 26_353_589;

/** Taylor's series to x^11 by Horner's rule: sin x = x(1 - x²/6(1 - x²/20(1 - …))). */
function firstQuadrantSine(angle: Angle): Fraction {
  const x = Math.trunc((angle * HALF_PI_FINE) / QUARTER_TURN);
  const xSquared = Math.trunc((x * x) / FINE);
  let sum = FINE;
  for (let power = 11; power > 1; power -= 2) {
    sum = FINE - Math.trunc((xSquared * sum) / (FINE * power * (power - 1)));
  }
  const resultUnit = (FINE / ONE) * FINE;
  return Math.trunc((x * sum + resultUnit / 2) / resultUnit);
}

/** The sine of each angle of the first quadrant. A table, since a tick needs hundreds. */
const SINES = new Int32Array(QUARTER_TURN + 1).map((_, angle) => firstQuadrantSine(angle));

/** The same direction, from -HALF_TURN up to HALF_TURN. */
export function wrapAngle(angle: Angle): Angle {
  return (angle << 16) >> 16;
}

export function sin(angle: Angle): Fraction {
  const wrapped = wrapAngle(angle);
  const size = Math.abs(wrapped);
  const sine = SINES[Math.min(size, HALF_TURN - size)];
  return wrapped < 0 ? 0 - sine : sine;
}

export function cos(angle: Angle): Fraction {
  return sin(angle + QUARTER_TURN);
}

/** The direction of (x, y), from -HALF_TURN to HALF_TURN. Components may reach 2^36. */
export function angleOf(x: number, y: number): Angle {
  const run = Math.abs(x);
  const rise = Math.abs(y);
  let angle = 0;
  if (rise > 0) {
    // Bit by bit, the largest angle that the vector is not below.
    for (let bit = QUARTER_TURN; bit > 0; bit >>= 1) {
      const trial = angle + bit;
      if (trial <= QUARTER_TURN && rise * cos(trial) >= run * sin(trial)) angle = trial;
    }
  }
  if (x < 0) angle = HALF_TURN - angle;
  return y < 0 ? 0 - angle : angle;
}
