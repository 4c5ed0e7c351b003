export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** The slope of the line that fits the points best, by least squares. */
export function regressionSlope(points: readonly (readonly [x: number, y: number])[]): number {
  const middle = mean(points.map(([x]) => x));
  return mean(points.map(([x, y]) => (x - middle) * y)) / mean(points.map(([x]) => (x - middle) ** 2));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const maxOf = (times: readonly number[]) => times.reduce((most, ms) => Math.max(most, ms));

/** Each step's shortest time over runs that repeat the same steps. That leaves out the machine's noise. */
export function minPerStep(runs: readonly (readonly number[])[]): number[] {
  return runs[0].map((_, at) => Math.min(...runs.map((run) => run[at])));
}
