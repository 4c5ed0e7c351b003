// The files that `dofile` can run.
import {
  matchFileNameIgnoringCase,
  isDofileScript,
  STANDARD_LUA_FILE_NAMES,
  packContainingFile,
} from '../content-pack';
import type { ContentFile, ContentPack } from '../content-pack';
import { warnOfUnusedFiles } from '../mod-files/choose';
import { didYouMeanSuffix } from '../suggest';

/** The value of the global `path`, which Forts mods put before a file's name. */
export const LUA_PATH_GLOBAL_VALUE = '.';

/** Finds the Lua file `name` in the mod that contains `fromFile`. Returns an error message if there is none. */
export function resolveDofile(
  mods: readonly ContentPack[],
  fromFile: string,
  name: string,
): ContentFile | string {
  const { folder, files, skipped = {} } = packContainingFile(fromFile, mods) ?? { folder: '', files: {} };
  const parts: string[] = [];
  for (const part of name.split(/[\\/]/)) {
    if (part === '..' && parts.length === 0) return "dofile runs only the mod's own files";
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  const wanted = parts.join('/');
  const known = Object.keys({ ...files, ...skipped }).filter(
    (path) => isDofileScript(path) || STANDARD_LUA_FILE_NAMES.includes(path),
  );
  const path = matchFileNameIgnoringCase(wanted, known);
  if (path !== undefined)
    return path in files ? { file: `${folder}/${path}`, text: files[path] } : `${path}: ${skipped[path]}`;
  const hint = didYouMeanSuffix(wanted, known.filter(isDofileScript));
  const isFortsFile = !hint && /^(scripts|ui|db)\//.test(name);
  const advice = isFortsFile ? ". If it is one of Forts's own, take the line out" : hint;
  return `this mod has no Lua file "${wanted}"${advice}`;
}

export function findScriptsNeverRun(mods: readonly ContentPack[], hasRun: (file: string) => boolean) {
  return mods.flatMap(({ folder, files }) => {
    const isNeverRun = (path: string) => isDofileScript(path) && !hasRun(`${folder}/${path}`);
    return warnOfUnusedFiles(folder, Object.keys(files).filter(isNeverRun));
  });
}
