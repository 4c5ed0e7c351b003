export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: { readonly needs: string; readonly isMet: boolean };
}

/** What a module that `main.ts` lists gives back from its `measure`. */
export interface Part {
  readonly figures: readonly Figure[];
}

export const figure = (name: string, value: number, unit: string): Figure => ({ name, value, unit });

const judged =
  (relation: string, holds: (value: number, limit: number) => boolean) =>
  (name: string, value: number, unit: string, limit: number): Figure => ({
    ...figure(name, value, unit),
    target: { needs: `${relation} ${limit}`, isMet: holds(value, limit) },
  });

export const under = judged('under', (value, limit) => value < limit);
export const atMost = judged('at most', (value, limit) => value <= limit);
export const atLeast = judged('at least', (value, limit) => value >= limit);

const NUMBER = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

export function formatFigure({ name, value, unit, target }: Figure): string {
  const verdict = target ? `${target.isMet ? 'met' : 'MISSED'}: ${target.needs}` : '';
  return `  ${name.padEnd(66)} ${NUMBER.format(value).padStart(8)} ${unit.padEnd(7)} ${verdict}`.trimEnd();
}
