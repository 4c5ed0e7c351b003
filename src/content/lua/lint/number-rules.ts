// Lint rules for numbers that Lua reads differently from how they were meant.
import { maxValueOfLuaField } from '../../reference/schema';
import { INT_OVERFLOW_MESSAGE } from '../overflow';
import { explainLintFindings, type LintContext, type LintRule } from './rule';
import type { CommaSplitNumber } from './split-numbers';

function describeSplit(text: string) {
  const [whole, rest] = text.split(/ ?, ?/);
  const forms =
    /^\d{3}(\.|$)/.test(rest) && whole !== '0'
      ? 'with no comma between its thousands'
      : `as ${whole.replaceAll('.', '')}.${rest}`;
  return `Lua reads ${text} as two numbers; write it ${forms}`;
}

const isDropped = ({ place, field = '' }: CommaSplitNumber, { fieldsBesideUnnamed }: LintContext) =>
  place === 'no name' || fieldsBesideUnnamed.has(field);

const droppedDigits: LintRule = ({ splitNumbers }, context) =>
  explainLintFindings(
    splitNumbers.filter((split) => isDropped(split, context)),
    ({ text }) => describeSplit(text),
  );

/** Where a second number is legal, the patterns that still suggest a mistake. In a list, only leading zeros do. */
const DOUBTFUL_SPLITS: Partial<Record<CommaSplitNumber['place'], RegExp>> = {
  list: /^([1-9]\d?,0\d\d|[1-9]\d\d,000)$/,
  'after a field': /^[1-9]\d{0,2},\d{3}$/,
  'no parameter': /^\d+,\d+$/,
};

const groupedDigits: LintRule = ({ splitNumbers }, context) =>
  explainLintFindings(
    splitNumbers.filter(({ place, text }) => DOUBTFUL_SPLITS[place]?.test(text)),
    (split) => !isDropped(split, context) && describeSplit(split.text),
  );

/** Much of the world writes a thousand as 1.000. Warns unless the thousands would exceed the field's limit. */
const dottedThousands: LintRule = ({ fieldWrites, globalWrites, localWrites }) => {
  const writes = [...fieldWrites, ...globalWrites, ...localWrites];
  const dotted = writes.filter(({ numeral = '' }) => /^[1-9]\d{0,2}\.\d00$/.test(numeral));
  return explainLintFindings(dotted, ({ name, numeral = '' }) => {
    const thousands = numeral.replace('.', '');
    const max = maxValueOfLuaField(name) ?? (numeral.endsWith('.000') ? Infinity : 0);
    const isPossible = Number(thousands) <= max;
    return isPossible && `Lua reads ${numeral} as ${Number(numeral)}; write that, or else ${thousands}`;
  });
};

const constantOverflows: LintRule = ({ overflowLines }) =>
  overflowLines.map((line) => ({ line, explain: () => INT_OVERFLOW_MESSAGE }));

export const NUMBER_LINT_ERROR_RULES = [droppedDigits];
export const NUMBER_LINT_WARNING_RULES = [groupedDigits, dottedThousands, constantOverflows];
