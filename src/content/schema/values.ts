// Field types: each checks an author's value in SI units, and converts it to the simulation's integers.
// Only multiplication and rounding are used, so every engine gets the same integers.
import * as v from 'valibot';
import { KILOGRAM, METRE, ONE, POINT, TICKS_PER_SECOND, TURN } from '../../fixed';
import type { SimFieldName } from '../../sim';

/** Halves round away from zero, so that mirrored coordinates stay mirrored. */
export function toInteger(value: number, unitsEach: number): number {
  return Math.sign(value) * Math.round(Math.abs(value) * unitsEach) + 0;
}

export function number(low: number, high: number) {
  const expected = `a number from ${low} to ${high}`;
  return v.pipe(v.number(expected), v.minValue(low, expected), v.maxValue(high, expected));
}

export function wholeNumber(low: number, high: number) {
  const expected = `a whole number from ${low} to ${high}`;
  return v.pipe(
    v.number(expected),
    v.integer(expected),
    v.minValue(low, expected),
    v.maxValue(high, expected),
  );
}

export function scaled(unitsEach: number) {
  return (low: number, high: number) =>
    v.pipe(
      number(low, high),
      v.transform((value) => toInteger(value, unitsEach)),
    );
}

export const metres = scaled(METRE);
export const kilograms = scaled(KILOGRAM);
export const seconds = scaled(TICKS_PER_SECOND);
export const degrees = scaled(TURN / 360);
export const fraction = scaled(ONE);
export const points = scaled(POINT);
export const pointsPerSecond = scaled(POINT / TICKS_PER_SECOND);
export const sharePerSecond = scaled(ONE / TICKS_PER_SECOND);
export const metresPerSecond = scaled(METRE / TICKS_PER_SECOND);
export const degreesPerSecond = scaled(TURN / 360 / TICKS_PER_SECOND);
export const newtonSeconds = scaled(1);

export const coordinate = metres(-500, 500);

export function flag(fallback = false) {
  return v.optional(v.boolean('true or false'), fallback);
}

export function text(longest: number, shortest = 0) {
  const expected = `text of ${shortest} to ${longest} characters`;
  return v.pipe(v.string(expected), v.minLength(shortest, expected), v.maxLength(longest, expected));
}

export const LONGEST_NAME = 64;
export const name = text(LONGEST_NAME, 1);

const COLOUR_EXPECTED = 'a colour such as "#c98f4e"';
export const colour = v.pipe(
  v.string(COLOUR_EXPECTED),
  v.regex(/^#[\da-f]{6}$/i, COLOUR_EXPECTED),
  v.transform((hex) => Number.parseInt(hex.slice(1), 16)),
);

export function oneOf<const Word extends string>(words: readonly Word[], expected?: string) {
  return v.picklist(words, expected ?? `one of ${words.map((word) => `"${word}"`).join(', ')}`);
}

/** One of `names`, converted to its position among them. */
export function reference(names: readonly string[], expected?: string) {
  return v.pipe(
    oneOf(names, expected),
    v.transform((chosen) => names.indexOf(chosen)),
  );
}

export function list<Item extends v.GenericSchema>(item: Item, longest: number) {
  // The length comes first, so that an oversized list is refused without reading it.
  return v.pipe(
    v.array(v.unknown(), 'a list'),
    v.maxLength(longest, `at most ${longest} entries`),
    v.array(item),
  );
}

/** Refuses unknown fields, which are nearly always misspelt ones. */
export function record<Fields extends v.ObjectEntries>(fields: Fields) {
  return v.strictObject(fields, `a table of ${Object.keys(fields).join(', ')}`);
}

type SimNames<Fields> = { [Field in keyof Fields as SimFieldName<Field>]: Fields[Field] };

export function simFieldName(luaName: string): string {
  return luaName[0].toLowerCase() + luaName.slice(1).replace(/Seconds$/, 'Ticks');
}

/** A Lua table, whose fields are renamed for the simulation: `BuildSeconds` becomes `buildTicks`. */
export function luaTable<Fields extends v.ObjectEntries>(fields: Fields) {
  const table = record(fields);
  return v.pipe(
    table,
    v.transform((values) => {
      const renamed = Object.entries(values).map(([field, value]) => [simFieldName(field), value]);
      return Object.fromEntries(renamed) as SimNames<v.InferOutput<typeof table>>;
    }),
  );
}

export const MOST_ENTRIES = 200;

/** Read leniently, from a list that has not been checked yet. */
export function saveNamesIn(entries: unknown, key = 'SaveName'): string[] {
  if (!Array.isArray(entries)) return [];
  return entries.slice(0, MOST_ENTRIES).map((entry: Record<string, unknown> | null) => {
    return typeof entry?.[key] === 'string' ? entry[key].slice(0, 100) : '';
  });
}
