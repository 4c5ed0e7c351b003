// Adds the likely cause to an error that Lua reports without one.
import { saveNamesIn } from '../schema/values';
import { LUA_FILES, TABLE_FILES } from '../layer';
import { ContentError } from '../problems';
import { didYouMean, suggest } from '../suggest';
import type { LuaMachine } from './machine';
import { KINDS } from './prelude';

const KNOWN_GLOBALS = [
  ...Object.keys(TABLE_FILES),
  ...KINDS.flatMap((kind) => [`Find${kind}`, `IndexOf${kind}`]),
  ...'DeepCopy RegisterApplyMod AddNode AddStrut AddDevice RemoveFort GroundHeight BuildZone'.split(' '),
  ...'table math string pairs ipairs print'.split(' '),
];

/** By what Lua says. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [
    /global '(dofile|loadfile|require|load|loadstring)'/,
    "a mod cannot load files. The game runs each of a mod's own by its name, and they share their globals",
  ],
  [/global '(io|os|debug|package|coroutine)'|field 'random(seed)?'/, 'mods do not have it'],
  [/global 'Log'/, 'use print'],
  [/'\}' expected.* near '/, 'is a comma missing before it?'],
  [/near '<\\226>'/, 'write straight quotes, and not the curly ones of a word processor'],
  [/symbol near '(\/\/?|#)'/, 'a comment starts with --'],
  [/near '!'/, 'Lua writes != as ~=, and ! as not'],
  [/syntax error near '[-+*/]'/, 'Lua has no += or the like: write x = x + 1'],
];

/** `stage` is the name of the file that is running, or undefined once they all have. */
export function isMadeAfter(table: string, stage: string | undefined): boolean {
  return stage !== undefined && LUA_FILES.indexOf(TABLE_FILES[table]) > LUA_FILES.indexOf(stage);
}

export function describeTooEarly(table: string): string {
  return `${table} is not there until ${TABLE_FILES[table]} runs: move this to that file, or into RegisterApplyMod`;
}

export function runWithHints(machine: LuaMachine, source: string, file: string, stage?: string): void {
  try {
    machine.run(source, file);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const [{ file: blamed, message }] = error.problems;
    const lineNumber = blamed === file ? Number(/^line (\d+)/.exec(message)?.[1]) : Number.NaN;
    const line = source.split(/\r\n?|\n/)[lineNumber - 1] ?? '';
    const hint =
      HABITS.find(([pattern]) => pattern.test(message))?.[1] ??
      (/a nil value|got nil/.test(message) &&
        (explainName(message, line, stage) ?? explainMiss(machine, stage)));
    throw hint ? new ContentError([{ file: blamed, message: `${message}; ${hint}` }]) : error;
  }
}

function explainName(message: string, line: string, stage?: string): string | undefined {
  const key = /\(field '([\w-]+)'\)/.exec(message)?.[1];
  const kind = key && KINDS.find((each) => new RegExp(`\\b${each}s(\\.|\\[["'])${key}`).test(line));
  if (kind) return `${kind}s is a list: write Find${kind}("${key}")`;
  const [, name] =
    /\(global '(\w+)'\)/.exec(message) ??
    (message.includes('table expected') ? /(?:insert|remove|pairs)\((\w+)/.exec(line) : null) ??
    [];
  if (!name) return undefined;
  if (isMadeAfter(name, stage)) return describeTooEarly(name);
  const meant = suggest(name, KNOWN_GLOBALS);
  // `cannon_weapons` is more likely a variable that a search left nil.
  return meant && meant !== name && Math.abs(meant.length - name.length) <= 2
    ? `did you mean ${meant}?`
    : undefined;
}

/** An error about a nil value, after a search that found nothing, is nearly always about that search. */
function explainMiss(machine: LuaMachine, stage?: string): string | undefined {
  const miss = machine.read('LastMiss');
  const [list, saveName] = Array.isArray(miss) ? miss : [];
  if (typeof list !== 'string' || typeof saveName !== 'string') return undefined;
  if (isMadeAfter(list, stage)) return describeTooEarly(list);
  if (saveName === 'nil') return 'a SaveName goes in quotes';
  const namesIn = (name: string) => saveNamesIn(machine.read(name));
  const kind = KINDS.find((each) => namesIn(`${each}s`).includes(saveName));
  const advice = kind ? `. It is in ${kind}s: use Find${kind}` : didYouMean(saveName, namesIn(list));
  return `${list} has no "${saveName}" at this point${advice}`;
}
