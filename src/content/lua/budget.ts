import { Stopwatch } from './stopwatch';

/** The base game takes a few thousand, and two forts of the largest size under a million. */
const MOST_STEPS = 5_000_000;
/** All that is ever made counts, freed or not. Two forts of the largest size take about a fifth. */
const MOST_MEGABYTES = 300;
export const LONGEST_STRING_BYTES = 10_000;
/** Some single steps are slow, such as comparing long strings. Only a clock bounds those. */
const MOST_MS = 1500;

export const TOO_LONG = 'it runs for too long; is there an endless loop?';
export const LONG_STRING = `it makes a string of more than ${LONGEST_STRING_BYTES} bytes`;
const TOO_LARGE = `it makes more than ${MOST_MEGABYTES} MB of tables and strings; is there an endless loop?`;

/** What all the Lua of one load may use. Each method gives the reason to stop, if there is one. */
export class Budget {
  private steps = 0;
  private bytes = 0;
  private readonly stopwatch = new Stopwatch();

  /** Only mods are timed, so that the base game loads on the busiest of machines. */
  timed<Result>(work: () => Result): Result {
    return this.stopwatch.during(work);
  }

  spendSteps(count: number): string | undefined {
    this.steps += count;
    return this.steps > MOST_STEPS || this.stopwatch.isPast(MOST_MS) ? TOO_LONG : undefined;
  }

  spendBytes(count: number): string | undefined {
    this.bytes += count;
    return this.bytes > MOST_MEGABYTES * 1e6 ? TOO_LARGE : undefined;
  }
}
