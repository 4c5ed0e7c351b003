// Mistakes that Lua passes over in silence, or reports without their cause.
import { saveNamesIn } from '../fields';
import { ContentError, refuse } from '../problems';
import { didYouMean, suggest } from '../suggest';
import type { LuaMachine } from './machine';

/** An error about a nil value, after a search that found nothing, is nearly always a misspelt SaveName. */
export function explainMiss(error: unknown, machine: LuaMachine): unknown {
  if (!(error instanceof ContentError) || !/a nil value|got nil/.test(error.message)) return error;
  const miss = machine.read('LastMiss');
  const [list, saveName] = Array.isArray(miss) ? miss : [];
  if (typeof list !== 'string' || typeof saveName !== 'string') return error;
  const [{ file, message }] = error.problems;
  const hint = didYouMean(saveName, saveNamesIn(machine.read(list)));
  return new ContentError([
    { file, message: `${message}; ${list} has no "${saveName}" at this point${hint}` },
  ]);
}

const LIST_PLAIN_GLOBALS = `
local names = {}
for name, value in next, _ENV do
  if type(value) == "string" or type(value) == "number" then names[#names + 1] = name end
end
PlainGlobals = names`;

/** In mod.lua the fields are globals, so a misspelt one would only be another global. */
export function refuseMisspeltGlobals(machine: LuaMachine, file: string, fields: readonly string[]): void {
  machine.run(LIST_PLAIN_GLOBALS, file);
  const globals = [machine.read('PlainGlobals')].flat().filter((name) => typeof name === 'string');
  const unset = fields.filter((field) => !globals.includes(field));
  for (const name of globals.slice(0, 100)) {
    const meant = suggest(name, unset);
    if (meant && Math.abs(meant.length - name.length) <= 2)
      refuse(file, `${name} is not a field; did you mean ${meant}?`);
  }
}
