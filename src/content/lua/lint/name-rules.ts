// Lint rules for variables, fields and SaveNames that are set or read to no effect.
import { LUA_TABLE_FILES } from '../../content-pack';
import { describeManifestFields, isStringField } from '../../reference/schema';
import { suggestClosestWord, suggestTypoFix } from '../../suggest';
import { describeEarlyTableUse, isTableDefinedLater, suggestTableField } from '../error-hints';
import type { NameMention } from './outline';
import { explainLintFindings, type LintRule } from './rule';

const spareValues: LintRule = (outline) => {
  const splitLines = new Set(outline.splitNumbers.map(({ line }) => line));
  return explainLintFindings(
    outline.spareValues.filter(({ line }) => !splitLines.has(line)),
    ({ name }) => `${name.slice(0, 40)} has no effect: one name takes one value`,
  );
};

const repeatedFields: LintRule = ({ repeatedFields: fields }) =>
  explainLintFindings(fields, ({ name }) => `${name} is set twice in one table, and only the last counts`);

const unreadVariables: LintRule = (outline, { stage, tables, isGlobalRead, fields }) => {
  const { globalWrites, localWrites, localReads } = outline;
  const tableNames = Object.keys(LUA_TABLE_FILES);
  const manifest = describeManifestFields().map(({ name }) => name);
  const isReadByGame = (name: string) =>
    tableNames.includes(name) || (manifest.includes(name) && stage === 'mod.lua');
  const readLocals = new Set(localReads.map(({ name }) => name));
  const unread = [
    ...globalWrites.filter(({ name }) => !isGlobalRead(name) && !isReadByGame(name)),
    ...localWrites.filter(({ name }) => !readLocals.has(name) && /^[A-Z]/.test(name)),
  ].filter(({ isFunction, fromCall = '' }) => !isFunction && !fromCall.startsWith('Add'));
  return explainLintFindings(unread, ({ name }) => {
    if (tableNames.includes(name)) return `this local ${name} is not the game's, and nothing reads it`;
    const start = `${name} is a variable that nothing reads`;
    if (manifest.includes(name)) return `${start}; a mod's ${name} is a global of mod.lua`;
    const field = suggestTypoFix(name, fields);
    const setting = field && suggestTableField(field, (table) => tables[table]);
    const asField = setting?.endsWith(`.${field}`)
      ? setting
      : field && `an entry's field, as in entry.${field}`;
    const meant = suggestTypoFix(name, tableNames) ?? asField;
    return meant && `${start}; did you mean ${meant}?`;
  });
};

/** Finds misspelt fields that are read, or set to nil. Setting one to any other value already fails the schema. */
const misspeltFields: LintRule = (outline, { tables, isFieldSet, isHelperTable, fields }) => {
  const isUnknown = ({ name, owner }: NameMention) =>
    !fields.includes(name) && !isFieldSet(name) && !isHelperTable(owner?.name ?? '');
  const writes = outline.fieldWrites.filter(isUnknown);
  // A function's options, such as `hitPoints`, are read whether or not any call gives them.
  const looksLikeField = ({ name, owner }: NameMention) =>
    /^[A-Z]/.test(name) || (/[a-z][A-Z]/.test(name) && owner?.scope !== 'parameter');
  const reads = outline.fieldReads.filter((read) => isUnknown(read) && looksLikeField(read));
  return [
    ...explainLintFindings(writes, ({ name, owner }) => {
      const meant = suggestClosestWord(name, fields);
      if ((!meant && !/^[A-Z]/.test(name)) || Array.isArray(tables[owner?.name ?? ''])) return undefined;
      return `${name} is not a field, so setting it to nil has no effect${meant ? `; did you mean ${meant}?` : ''}`;
    }),
    ...explainLintFindings(reads, ({ name }) => {
      const meant = suggestTypoFix(name, fields);
      return meant && `${name} is not a field, so it reads as nil; did you mean ${meant}?`;
    }),
  ];
};

/** Warns only of near misses: an unlike name, or a known one plus a number, may belong to a disabled mod. */
const misspeltSaveNames: LintRule = ({ searchedNames }, { saveNames }) => {
  const isKnown = (name: string) =>
    saveNames.includes(name.replace(/-?\d+$/, '')) || saveNames.includes(name);
  const unknown = searchedNames.filter(({ name }) => !isKnown(name));
  return explainLintFindings(unknown, ({ name }) => {
    const meant = suggestTypoFix(name, saveNames);
    return meant && `nothing has the SaveName "${name}"; did you mean "${meant}"?`;
  });
};

const removalsByName: LintRule = ({ fieldWrites }, { tables }) =>
  explainLintFindings(
    fieldWrites.filter(({ isNil, owner }) => isNil && Array.isArray(tables[owner?.name ?? ''])),
    ({ name, owner }) => {
      const list = owner!.name;
      return `${list} is a list, so this has no effect; write table.remove(${list}, IndexOf${list.slice(0, -1)}("${name}"))`;
    },
  );

/** Until its own file runs, a list is empty, so a loop over it does nothing. */
const earlyLists: LintRule = ({ globalReads }, { stage }) =>
  explainLintFindings(
    globalReads.filter(({ name, isInFunction }) => !isInFunction && isTableDefinedLater(name, stage)),
    ({ name }) => describeEarlyTableUse(name),
  );

/** The value that was probably meant by `word`, if its author left out quotes or mistyped a keyword. */
function valueMeant(word: string, isText: boolean): string | undefined {
  if (/^(true|yes)$/i.test(word)) return 'true';
  if (/^(false|no)$/i.test(word)) return 'false';
  if (/^(nil|null|none)$/i.test(word)) return 'nil';
  return isText ? `"${word}", in quotes` : undefined;
}

/** Warns only if the global is a field's value or resembles another name, as a mod may test for another's global. */
const unsetVariables: LintRule = (outline, { stage, isGlobalSet, fields, saveNames }) => {
  const { fieldWrites, globalWrites, localWrites, globalReads } = outline;
  const settings = [
    ...fieldWrites.filter(({ name }) => fields.includes(name)),
    ...(stage === 'mod.lua' ? globalWrites : []),
  ];
  const variables = [...new Set([...localWrites, ...globalWrites].map(({ name }) => name))];
  const unset = globalReads.filter(({ name }) => !isGlobalSet(name));
  return explainLintFindings(unset, ({ name, line, use }) => {
    // As in `local scale = Scale or 2`.
    const isDefaulted = use === 'test' && variables.some((own) => own.toLowerCase() === name.toLowerCase());
    if (isDefaulted) return undefined;
    const setting = settings.find((write) => write.fromGlobal === name && write.line === line);
    const isText = setting !== undefined && isStringField(setting.name);
    const others = variables.filter((variable) => variable !== name);
    const meant =
      valueMeant(name, saveNames.includes(name)) ?? suggestTypoFix(name, others) ?? valueMeant(name, isText);
    const effect = setting ? `, so ${setting.name} is set to nil` : '';
    return (setting ?? meant) && `${name} has no value${effect}${meant ? `; did you mean ${meant}?` : ''}`;
  });
};

const LUA_GLOBALS = 'type next select pairs ipairs error assert table string math'.split(' ');

const replacedGlobals: LintRule = ({ globalWrites }) =>
  explainLintFindings(
    globalWrites.filter(({ name, isFunction }) => !isFunction && LUA_GLOBALS.includes(name)),
    ({ name }) => `this replaces Lua's own ${name} for every mod; choose another name`,
  );

/** Finds entries that are in no list. An entry that is passed anywhere may be a template, so it is skipped. */
const unlistedEntries: LintRule = (outline, { saveNames, isUsedWhole }) =>
  explainLintFindings(
    outline.saveNames.filter(({ name, owner }) => !saveNames.includes(name) && !isUsedWhole(owner!.name)),
    ({ name }) => `"${name}" is in no list; a new entry counts only once table.insert has put it in its list`,
  );

export const NAME_LINT_WARNING_RULES = [
  spareValues,
  repeatedFields,
  unreadVariables,
  misspeltFields,
  misspeltSaveNames,
  removalsByName,
  earlyLists,
  unsetVariables,
  replacedGlobals,
  unlistedEntries,
];
