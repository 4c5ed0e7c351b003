// Mistakes for which Lua itself raises no error.
import type { Ruleset } from '../compile';
import { throwContentError } from '../problems';
import { suggestTypoFix } from '../suggest';
import { describeEarlyTableUse, isTableDefinedLater } from './error-hints';
import type { LuaVm } from './vm';

const LIST_PLAIN_GLOBALS = `
local names = {}
for name, value in next, _ENV do
  if type(value) == "string" or type(value) == "number" then names[#names + 1] = name end
end
PlainGlobals = names`;

/** Throws for a misspelt field of mod.lua. Its fields are globals, so Lua would take the typo for another global. */
export function checkManifestSpelling(vm: LuaVm, file: string, fields: readonly string[]): void {
  vm.run(LIST_PLAIN_GLOBALS, file);
  const globals = [vm.read('PlainGlobals')].flat().filter((name) => typeof name === 'string');
  const unset = fields.filter((field) => !globals.includes(field));
  for (const name of globals.slice(0, 100)) {
    const meant = suggestTypoFix(name, unset);
    if (meant) throwContentError(file, `${name} is not a field; did you mean ${meant}?`);
  }
}

/** Throws if a mod's file named `stage` has filled a table that a later file of the base game will replace. */
export function checkNoEarlyTableChanges(tables: Ruleset, file: string, stage: string): void {
  for (const [name, table] of Object.entries(tables)) {
    if (isTableDefinedLater(name, stage) && typeof table === 'object' && Object.keys(table ?? {}).length > 0)
      throwContentError(file, describeEarlyTableUse(name));
  }
}

/** The warning for a file that changed no table. Undefined if that may have been intended. */
export function describeNoEffectFile(source: string, stage: string): string | undefined {
  const code = source.replace(/--\[\[[^]*?(\]\]|$)|--.*/g, '');
  if (stage === 'mod.lua' && !/^return\s*\{/m.test(code)) return undefined;
  if (stage === 'mod.lua') return 'what it returns is never read; write Name = "My mod" instead';
  if (code.trim() === '' || /\b(RegisterApplyMod|print|dofile|if)\b/.test(code)) return undefined;
  if (/\bfunction\b/.test(code))
    return 'it changes nothing; a function runs only if it is called, or given to RegisterApplyMod';
  if (stage === 'constants.lua' && !/\b(Physics|Rules)\./.test(code))
    return 'it changes nothing; set a field of its table, as in Physics.Gravity = 7';
  return /DeepCopy|\{/.test(code) && stage !== 'scenario.lua'
    ? 'it changes nothing; a new entry counts only once table.insert has put it in its list'
    : 'it changes nothing';
}
