// Values drawn from a valibot schema's own bounds and defaults, so that a new field joins by itself.
import type { SeededRandom } from '../../../src/fixed';

const MAX_NEW_ENTRIES = 3;

const stepsOf = (schema) => (schema.pipe ? schema.pipe.flatMap((step) => stepsOf(step)) : [schema]);
const stepOf = (schema, type) => stepsOf(schema).findLast((step) => step.type === type);

/** The fields of a table. Where one of them chooses the others, as a vehicle's `Travels` does, `table` has chosen. */
export function fieldsOf(schema, table) {
  const choose = stepOf(schema, 'lazy')?.getter;
  return (choose ? choose(table) : schema).entries;
}

export const entrySchemaOf = (listSchema) => stepOf(listSchema, 'array').item;

/** Mostly at a bound, at zero or just beside it; otherwise of any order of magnitude between the bounds. */
function anyNumber(schema, random: SeededRandom) {
  const [low, high] = ['min_value', 'max_value'].map((type) => stepOf(schema, type).requirement);
  const between = (exponent) => low + (high - low) * (random.below(10_000) / 10_000) ** exponent;
  const drawn = random.pick([low, low, high, high, 0, 1e-9, between(1), between(4), between(12)]);
  return Math.max(stepOf(schema, 'integer') ? Math.round(drawn) : drawn, low);
}

/** A value that the schema allows. Undefined leaves an optional field to its default; text stays as it `was`. */
export function anyValue(schema, random: SeededRandom, was?) {
  if (schema.wrapped) return random.chance(20) ? undefined : anyValue(schema.wrapped, random, was);
  switch (schema.type) {
    case 'number':
      return anyNumber(schema, random);
    case 'boolean':
      return random.chance(50);
    case 'picklist':
      return random.pick(schema.options);
    case 'literal':
      return schema.literal;
    case 'string':
      return was;
    case 'array':
      return Array.from({ length: random.below(MAX_NEW_ENTRIES + 1) }, (_, at) =>
        anyValue(entrySchemaOf(schema), random, was?.[at % was.length]),
      );
    case 'strict_object':
      return redraw(schema, was ?? {}, random, 100);
    default:
      throw new Error(`no values are drawn for a schema of the type ${schema.type}`);
  }
}

/** A copy of a table, with about that share of its fields drawn anew. */
export function redraw(schema, table, random: SeededRandom, percent) {
  const copy = { ...table };
  for (const [field, type] of Object.entries(fieldsOf(schema, table))) {
    if (random.chance(percent)) copy[field] = anyValue(type, random, table[field]);
  }
  // The schema leaves the order of a pair to a later check, which would refuse half of all draws.
  for (const low of Object.keys(copy)) {
    const high = low.replace(/^Min/, 'Max').replace(/^from$/, 'to');
    if (copy[low] > copy[high]) [copy[low], copy[high]] = [copy[high], copy[low]];
  }
  return copy;
}
