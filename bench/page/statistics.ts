export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** Of the line that fits best, by least squares. */
export function slopeOf(points: readonly (readonly [x: number, y: number])[]): number {
  const middle = mean(points.map(([x]) => x));
  return mean(points.map(([x, y]) => (x - middle) * y)) / mean(points.map(([x]) => (x - middle) ** 2));
}
