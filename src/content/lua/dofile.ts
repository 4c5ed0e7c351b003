// The files that `dofile` can run.
import { findName, isScript, layerOf, LUA_FILES, type Layer, type LayerFile } from '../layer';
import { describeUnusedFile, MAX_FILE_WARNINGS } from '../mod-files/unused-files';
import type { ContentProblem } from '../problems';
import { didYouMeanSuffix } from '../suggest';

/** The value of the global `path`, which Forts mods put before a file's name. */
export const LUA_PATH_GLOBAL = '.';

/** Finds the Lua file `name` in the mod that contains `fromFile`. Returns an error message if there is none. */
export function resolveDofile(mods: readonly Layer[], fromFile: string, name: string): LayerFile | string {
  const { folder, files, skipped = {} } = layerOf(fromFile, mods) ?? { folder: '', files: {} };
  const parts: string[] = [];
  for (const part of name.split(/[\\/]/)) {
    if (part === '..' && parts.length === 0) return "dofile runs only the mod's own files";
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  const wanted = parts.join('/');
  const known = Object.keys({ ...files, ...skipped }).filter(
    (path) => isScript(path) || LUA_FILES.includes(path),
  );
  const path = findName(wanted, known);
  if (path !== undefined)
    return path in files ? { file: `${folder}/${path}`, text: files[path] } : `${path}: ${skipped[path]}`;
  const hint = didYouMeanSuffix(wanted, known.filter(isScript));
  const isFortsFile = !hint && /^(scripts|ui|db)\//.test(name);
  const advice = isFortsFile ? ". If it is one of Forts's own, take the line out" : hint;
  return `this mod has no Lua file "${wanted}"${advice}`;
}

export function findScriptsNeverRun(
  mods: readonly Layer[],
  hasRun: (file: string) => boolean,
): ContentProblem[] {
  return mods.flatMap(({ folder, files }) =>
    Object.keys(files)
      .filter((path) => isScript(path) && !hasRun(`${folder}/${path}`))
      .slice(0, MAX_FILE_WARNINGS)
      .map((path) => ({ file: `${folder}/${path}`, message: describeUnusedFile(path)! })),
  );
}
