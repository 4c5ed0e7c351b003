export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** Of the line that fits best, by least squares. */
export function slopeOf(points: readonly (readonly [x: number, y: number])[]): number {
  const middle = mean(points.map(([x]) => x));
  return mean(points.map(([x, y]) => (x - middle) * y)) / mean(points.map(([x]) => (x - middle) ** 2));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const worst = (times: readonly number[]) => times.reduce((most, ms) => Math.max(most, ms));

/** Of runs that repeat the same steps, each step's least time: its own cost, without the machine's noise. */
export function leastOfEach(runs: readonly (readonly number[])[]): number[] {
  return runs[0].map((_, at) => Math.min(...runs.map((run) => run[at])));
}
