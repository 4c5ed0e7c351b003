import * as v from 'valibot';
import { lastPathPart, type ContentPack, type ModManifest } from '../content-pack';
import { ContentError, throwContentError } from '../problems';
import { describeSchemaIssue } from '../schema/describe-issue';
import { modManifestSchema } from '../schema/tables';
import { MAX_CONTENT_NAME_CHARS } from '../schema/values';
import { suggestTypoFix } from '../suggest';
import { runLuaWithHints } from './error-hints';
import { LuaQuota } from './quota';
import { LuaVm } from './vm';

const MANIFEST_FIELDS = Object.keys(modManifestSchema.entries);
const LIST_PLAIN_GLOBALS = `
local names = {}
for name, value in next, _ENV do
  if type(value) == "string" or type(value) == "number" then names[#names + 1] = name end
end
PlainGlobals = names`;

/** Throws for a misspelt field of mod.lua. Its fields are globals, so Lua would take the typo for another global. */
function checkSpelling(vm: LuaVm, file: string) {
  vm.run(LIST_PLAIN_GLOBALS, file);
  const globals = [vm.read('PlainGlobals')].flat().filter((name) => typeof name === 'string');
  const unset = MANIFEST_FIELDS.filter((field) => !globals.includes(field));
  for (const name of globals.slice(0, 100)) {
    const meant = suggestTypoFix(name, unset);
    if (meant) throwContentError(file, `${name} is not a field; did you mean ${meant}?`);
  }
}

export function readModManifest(pack: ContentPack, quota = new LuaQuota()): ModManifest {
  const file = `${pack.folder}/mod.lua`;
  const vm = new LuaVm([pack], {}, quota);
  const fields = quota.timer.during(() => {
    runLuaWithHints(vm, pack.files['mod.lua'] ?? '', file, 'mod.lua');
    checkSpelling(vm, file);
    return Object.fromEntries(MANIFEST_FIELDS.map((name) => [name, vm.read(name)]));
  });
  const parsed = v.safeParse(modManifestSchema, fields);
  if (!parsed.success)
    throw new ContentError(
      parsed.issues.map((issue) => ({ file, message: describeSchemaIssue(issue).message })),
    );
  const defaultName = lastPathPart(pack.folder)
    .replace(/(?<=.)\.zip$/i, '')
    .normalize()
    .slice(0, MAX_CONTENT_NAME_CHARS);
  return { ...parsed.output, name: parsed.output.name ?? defaultName };
}
