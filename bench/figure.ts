/** One measured value, with the target that it must meet, if it has one. */
export interface BenchFigure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: { readonly needs: string; readonly isMet: boolean };
}

/** What `measure` returns in each part of the benchmark. `main.ts` lists the parts. */
export interface BenchPartResult {
  readonly figures: readonly BenchFigure[];
}

export const figure = (name: string, value: number, unit: string): BenchFigure => ({ name, value, unit });

const withTarget =
  (relation: string, holds: (value: number, limit: number) => boolean) =>
  (name: string, value: number, unit: string, limit: number): BenchFigure => ({
    ...figure(name, value, unit),
    target: { needs: `${relation} ${limit}`, isMet: holds(value, limit) },
  });

export const mustBeUnder = withTarget('under', (value, limit) => value < limit);
export const mustBeAtMost = withTarget('at most', (value, limit) => value <= limit);
export const mustBeAtLeast = withTarget('at least', (value, limit) => value >= limit);

const NUMBER = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

export function formatFigure({ name, value, unit, target }: BenchFigure): string {
  const outcome = target ? `${target.isMet ? 'met' : 'MISSED'}: ${target.needs}` : '';
  return `  ${name.padEnd(66)} ${NUMBER.format(value).padStart(8)} ${unit.padEnd(7)} ${outcome}`.trimEnd();
}
