import type * as v from 'valibot';
import type { RulesetFault, RulesetKeyPath } from '../problems';
import { didYouMeanSuffix, suggestClosestWord } from '../suggest';

/** Rewrites a schema's error in the author's terms: `oak.Stiffness is "high"; expected a number from…`. */
export function describeSchemaIssue(issue: v.BaseIssue<unknown>): RulesetFault {
  const steps = issue.path ?? [];
  const path: RulesetKeyPath = steps.map(({ key }) => (typeof key === 'number' ? key : String(key)));
  const isLua = path[0] !== 'Map';
  let subject = '';
  for (const { key, value } of isLua ? steps : steps.slice(1)) {
    const saveName = (value as { SaveName?: unknown } | undefined)?.SaveName;
    if (typeof key === 'number')
      subject = typeof saveName === 'string' && saveName ? saveName : `${subject}[${key + Number(isLua)}]`;
    else subject += `${subject && '.'}${String(key)}`;
  }
  subject = shorten(subject || 'the file');

  if (steps.at(-1)?.origin === 'key') {
    if (issue.expected !== 'never') return { path, message: `${subject} is missing` };
    const known = issue.message.replace('a table of ', '');
    const meant = suggestClosestWord(String(path.at(-1)), known.split(', '));
    const hint = meant ? `did you mean ${meant}?` : `expected one of ${known}`;
    return { path, message: `${subject} is not a field; ${hint}` };
  }
  // The loader reads Lua's functions, and tables that are too deep or too large, as null.
  const found = isLua && issue.input === null ? 'not plain data' : show(issue.input);
  const choices = issue.type === 'picklist' ? [...issue.message.matchAll(/"([^"]*)"/g)] : [];
  const words = choices.map(([, word]) => word);
  const hint = typeof issue.input === 'string' ? didYouMeanSuffix(issue.input, words) : '';
  return { path, message: `${subject} is ${found}; expected ${issue.message}${hint}` };
}

function show(value: unknown) {
  if (typeof value === 'string') return JSON.stringify(shorten(value));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'a table' : String(value);
}

const shorten = (words: string) => (words.length > 80 ? `${words.slice(0, 80)}…` : words);
