// Finds the likely cause of an error that Lua reports without one.
import { describeNonAsciiChar } from '../characters';
import {
  STANDARD_LUA_FILE_NAMES,
  LUA_TABLE_FILES,
  packContainingFile,
  type ContentPack,
} from '../content-pack';
import { catchContentError, ContentError, sourceLineOfError, throwContentError } from '../problems';
import { knownFieldNames } from '../reference/schema';
import { saveNameFieldsOf } from '../schema/values';
import { didYouMeanSuffix, suggestTypoFix } from '../suggest';
import { LUA_ERROR_HINTS, MISSING_FUNCTION_HINTS } from './common-mistakes';
import { outlineLuaFile } from './lint/outline';
import { LUA_CONTENT_KINDS, LUA_ENTRY_LOOKUP_NAMES } from './prelude';
import type { LuaVm } from './vm';

const KNOWN_GLOBALS = [
  ...Object.keys(LUA_TABLE_FILES),
  ...LUA_ENTRY_LOOKUP_NAMES,
  ...'DeepCopy RegisterApplyMod AddNode AddStrut AddDevice RemoveFort GroundHeight BuildZone'.split(' '),
  ...'table math string pairs ipairs print dofile path tostring tonumber'.split(' '),
];

/** Whether the base game defines `table` after `stage`, the file that is running (undefined once all have run). */
export function isTableDefinedLater(table: string, stage: string | undefined): boolean {
  return (
    stage !== undefined &&
    STANDARD_LUA_FILE_NAMES.indexOf(LUA_TABLE_FILES[table]) > STANDARD_LUA_FILE_NAMES.indexOf(stage)
  );
}

export function describeEarlyTableUse(table: string): string {
  return `${table} is not there until ${LUA_TABLE_FILES[table]} runs: move this to that file, or into RegisterApplyMod`;
}

export function runLuaWithHints(vm: LuaVm, source: string, file: string, stage?: string): void {
  const error = catchContentError(() => vm.run(source, file));
  if (!error) return;
  const [{ file: failedFile, message }] = error.problems;
  const text = vm.sources.get(failedFile);
  const line = sourceLineOfError(message, text);
  const character = explainCharacter(message, line);
  if (character) throwContentError(failedFile, `${message.split(':')[0]}: ${character}`);
  // Include the line before, since Lua often notices a mistake at a line's end only on the next line.
  const code = `${sourceLineOfError(message, text, -1)}\n${line}`.replace(STRINGS_AND_COMMENTS, (part) =>
    part.startsWith('--') ? '' : '""',
  );
  const hint =
    explainMissingFunction(message, line) ??
    LUA_ERROR_HINTS.find(([inError, inCode]) => inError.test(message) && (inCode?.test(code) ?? true))?.[2] ??
    (/a nil value|got nil/.test(message) &&
      (explainNilName(vm, message, line, stage) ?? explainFailedSearch(vm, stage)));
  if (hint) throwContentError(failedFile, `${message}; ${hint}`);
  throw error;
}

const STRINGS_AND_COMMENTS = /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|(--)?\[\[.*?\]\]|--.*/g;

/** Lua names only the first byte of a character that it cannot read. */
function explainCharacter(message: string, line: string): string | undefined {
  const code = line.replace(STRINGS_AND_COMMENTS, '');
  if (/near '<\\\d+>'/.test(message)) return describeNonAsciiChar(code);
  const curlyQuote = message.includes('unfinished string') && /[‘-‟]/.exec(code)?.[0];
  return describeNonAsciiChar(curlyQuote || '');
}

/** The library in which `line` looks for `member`: `math` for `math.pow`. */
function libraryOf(member: string, line: string): string | undefined {
  return new RegExp(`\\b(math|string|table)\\.${member}\\b`).exec(line)?.[1];
}

function explainMissingFunction(message: string, line: string): string | undefined {
  const [, kind, name] = /a nil value \((\w+) '(\w+)'\)/.exec(message) ?? [];
  const library = libraryOf(name, line);
  // A function is often called through a local of its own name.
  const isMeant = (missing: string) =>
    kind === 'global' || kind === 'field'
      ? missing === (library ? `${library}.${name}` : name)
      : missing.replace(/.*\./, '') === name && message.includes('to call');
  return Object.entries(MISSING_FUNCTION_HINTS).find(([missing]) => isMeant(missing))?.[1];
}

function explainNilName(vm: LuaVm, message: string, line: string, stage?: string): string | undefined {
  const key = /\(field '([\w-]+)'\)/.exec(message)?.[1];
  const kind =
    key && LUA_CONTENT_KINDS.find((each) => new RegExp(`\\b${each}s(\\.|\\[["'])${key}`).test(line));
  if (kind) return `${kind}s is a list: write Find${kind}("${key}")`;
  const library = key && libraryOf(key, line);
  const member = library && suggestTypoFix(key, fieldsOf(vm.read(library)));
  if (member) return `did you mean ${library}.${member}?`;
  const fields = knownFieldNames();
  const isUnknownField = key && !library && !fields.includes(key);
  const field =
    isUnknownField && (fields.find((each) => each.startsWith(key)) ?? suggestTypoFix(key, fields));
  if (field) return `did you mean ${field}?`;
  const isAboutTable = /table expected|index a nil value$/.test(message);
  const argument = isAboutTable ? /(?:insert|remove|pairs)\((\w+)/.exec(line)?.[1] : undefined;
  const name = /\(global '(\w+)'\)/.exec(message)?.[1] ?? argument;
  if (!name) return undefined;
  if (isTableDefinedLater(name, stage)) return describeEarlyTableUse(name);
  if (KNOWN_GLOBALS.includes(name)) return undefined;
  const locals = vm.modSources().flatMap((source) => source.match(/(?<=\blocal (?:function )?)\w+/g) ?? []);
  if (locals.includes(name))
    return `a local ${name} is known only after its line, and within its own block and file`;
  const meant =
    suggestTypoFix(name, [...KNOWN_GLOBALS, ...new Set(locals)]) ??
    suggestTableField(name, (table) => vm.read(table));
  return meant && `did you mean ${meant}?`;
}

const fieldsOf = (table: unknown) => (table && !Array.isArray(table) ? Object.keys(table) : []);

/** The field of one of the game's tables that a bare name resembles: `Physics.Gravity` for `Gravity`. */
export function suggestTableField(name: string, read: (table: string) => unknown): string | undefined {
  const settings = Object.keys(LUA_TABLE_FILES).flatMap((table) =>
    fieldsOf(read(table)).map((field) => ({ table, field })),
  );
  const fields = settings.map(({ field }) => field);
  const meant = suggestTypoFix(name, fields);
  return meant && `${settings.find(({ field }) => field === meant)!.table}.${meant}`;
}

/** A nil error after a failed search, such as `FindWeapon("canon")`, is nearly always caused by that search. */
function explainFailedSearch(vm: LuaVm, stage?: string): string | undefined {
  const search = vm.read('LastMiss');
  const [list, saveName] = Array.isArray(search) ? search : [];
  if (typeof list !== 'string' || typeof saveName !== 'string') return undefined;
  if (isTableDefinedLater(list, stage)) return describeEarlyTableUse(list);
  if (saveName === 'nil') return 'a SaveName goes in quotes';
  const namesIn = (name: string) => saveNameFieldsOf(vm.read(name));
  const kind = LUA_CONTENT_KINDS.find((each) => namesIn(`${each}s`).includes(saveName));
  const advice = kind ? `. It is in ${kind}s: use Find${kind}` : didYouMeanSuffix(saveName, namesIn(list));
  return `${list} has no "${saveName}" at this point${advice}`;
}

/** Compares two results of `LuaVm.read`. Swapping one function for another, or adding to a library, does not count. */
function isReplaced(original: unknown, now: unknown) {
  if (typeof original !== 'object' || original === null) return now !== original;
  return Object.keys(original).some((member) => !(member in Object(now)));
}

/**
 * Detects a mod that overwrites a built-in global, such as `pairs`. Call it before any file runs. The returned
 * function takes an error on a line that needs a replaced built-in, and returns an error for the mod that replaced it.
 */
export function detectOverwrittenLuaBuiltIns(vm: LuaVm, mods: readonly ContentPack[]) {
  const names = vm.globalNames().filter((name) => !(name in LUA_TABLE_FILES) && name !== '_G');
  const builtIns = new Map(names.map((name) => [name, vm.read(name)]));

  return ({ problems: [failure] }: ContentError): ContentError | undefined => {
    if (vm.isOverQuota) return undefined;
    const needed = sourceLineOfError(failure.message, vm.sources.get(failure.file))
      .split(/\W+/)
      .filter((word) => builtIns.has(word) && isReplaced(builtIns.get(word), vm.read(word)));
    if (needed.length === 0) return undefined;
    for (const [file, source] of [...vm.sources].toReversed()) {
      const writes = (packContainingFile(file, mods) && outlineLuaFile(source)?.globalWrites) || [];
      const { name, line } = writes.find((write) => needed.includes(write.name)) ?? {};
      const message = `line ${line}: this replaces the built-in ${name}, which ${failure.file} needs; choose another name`;
      if (name) return new ContentError([{ file, message }]);
    }
    return undefined;
  };
}
