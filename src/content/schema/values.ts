// Schemas for single fields. Each checks an author's value in SI units, and converts it to the simulation's integers.
// Only multiplication and rounding are used, so every engine gets the same integers.
import * as v from 'valibot';
import { KILOGRAM, METRE, NEWTON_PER_METRE, ONE, POINT, SUBSTEPS_PER_SECOND } from '../../fixed';
import { TICKS_PER_SECOND, TURN, VELOCITY_PER_DISTANCE } from '../../fixed';
import { ONE_HAY, type SimNameOfLuaField } from '../../sim';

/** Converts to the simulation's units. Halves round away from zero, so that mirrored coordinates stay mirrored. */
export function toSimUnits(value: number, unitsEach: number): number {
  return Math.sign(value) * Math.round(Math.abs(value) * unitsEach) + 0;
}

export function numberSchema(low: number, high: number) {
  const expected = `a number from ${low} to ${high}`;
  return v.pipe(v.number(expected), v.minValue(low, expected), v.maxValue(high, expected));
}

export function wholeNumberSchema(low: number, high: number) {
  const expected = `a whole number from ${low} to ${high}`;
  const integer = v.pipe(v.number(expected), v.integer(expected));
  return v.pipe(integer, v.minValue(low, expected), v.maxValue(high, expected));
}

/** `schema`, with its output passed through `convert`. */
export function convertingSchema<Schema extends v.GenericSchema, Output>(
  schema: Schema,
  convert: (value: v.InferOutput<Schema>) => Output,
) {
  return v.pipe(schema, v.transform(convert));
}

/** For one of the author's units, worth `unitsEach` of the simulation's: a function from limits to a schema. */
const inUnit = (unitsEach: number) => (low: number, high: number) =>
  convertingSchema(numberSchema(low, high), (value) => toSimUnits(value, unitsEach));

export const degreesSchema = inUnit(TURN / 360);
export const fractionSchema = inUnit(ONE);

export const SCHEMA_BY_UNIT = {
  fraction: fractionSchema,
  degrees: degreesSchema,
  degreesPerSecond: inUnit(TURN / 360 / TICKS_PER_SECOND),
  seconds: inUnit(TICKS_PER_SECOND),
  kilograms: inUnit(KILOGRAM),
  metres: inUnit(METRE),
  metresPerSecond: inUnit(METRE / TICKS_PER_SECOND),
  /** Hit points, stamina, metal or energy. */
  points: inUnit(POINT),
  pointsPerSecond: inUnit(POINT / TICKS_PER_SECOND),
  sharePerSecond: inUnit(ONE / TICKS_PER_SECOND),
  newtons: inUnit(1),
  newtonSeconds: inUnit(1),
  stiffness: inUnit(NEWTON_PER_METRE),
  damping: inUnit(NEWTON_PER_METRE * SUBSTEPS_PER_SECOND),
  gravity: inUnit((METRE * VELOCITY_PER_DISTANCE) / (SUBSTEPS_PER_SECOND * SUBSTEPS_PER_SECOND)),
  acceleration: inUnit(METRE / (TICKS_PER_SECOND * TICKS_PER_SECOND)),
  hay: inUnit(ONE_HAY),
};

export const coordinateSchema = inUnit(METRE)(-500, 500);

export const optionalBooleanSchema = (fallback = false) => v.optional(v.boolean('true or false'), fallback);

export function textSchema(maxChars: number, minChars = 0) {
  const expected = `text of ${minChars} to ${maxChars} characters`;
  return v.pipe(v.string(expected), v.minLength(minChars, expected), v.maxLength(maxChars, expected));
}

export const MAX_CONTENT_NAME_CHARS = 64;
export const contentNameSchema = textSchema(MAX_CONTENT_NAME_CHARS, 1);

export function oneOfSchema<const Word extends string>(words: readonly Word[], expected?: string) {
  return v.picklist(words, expected ?? `one of ${words.map((word) => `"${word}"`).join(', ')}`);
}

/** One of `names`, converted to its position among them. */
export function nameToIndexSchema(names: readonly string[], expected?: string) {
  return convertingSchema(oneOfSchema(names, expected), (chosen) => names.indexOf(chosen));
}

export function listSchema<Item extends v.GenericSchema>(item: Item, maxEntries: number) {
  // The length comes first, so that an oversized list is refused without reading it.
  return v.pipe(
    v.array(v.unknown(), 'a list'),
    v.maxLength(maxEntries, `at most ${maxEntries} entries`),
    v.array(item),
  );
}

/** An object that refuses unknown fields, which are nearly always misspelt ones. */
export function strictObjectSchema<Fields extends v.ObjectEntries>(fields: Fields) {
  return v.strictObject(fields, `a table of ${Object.keys(fields).join(', ')}`);
}

type SimNames<Fields> = { [Field in keyof Fields as SimNameOfLuaField<Field>]: Fields[Field] };

export function simFieldName(luaName: string): string {
  return luaName[0].toLowerCase() + luaName.slice(1).replace(/Seconds$/, 'Ticks');
}

/** A Lua table, whose fields are renamed for the simulation: `BuildSeconds` becomes `buildTicks`. */
export function luaTableSchema<Fields extends v.ObjectEntries>(fields: Fields) {
  return convertingSchema(strictObjectSchema(fields), (values) => {
    const renamed = Object.entries(values).map(([field, value]) => [simFieldName(field), value]);
    return Object.fromEntries(renamed) as SimNames<typeof values>;
  });
}

export const MAX_LUA_LIST_ENTRIES = 200;

/** The `key` of each entry of a list that has not been checked yet. A missing name gives an empty string. */
export function saveNameFieldsOf(entries: unknown, key = 'SaveName'): string[] {
  if (!Array.isArray(entries)) return [];
  return entries.slice(0, MAX_LUA_LIST_ENTRIES).map((entry: Record<string, unknown> | null) => {
    return typeof entry?.[key] === 'string' ? entry[key].slice(0, 100) : '';
  });
}
