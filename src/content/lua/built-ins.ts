// Detects a mod that overwrites a built-in global, such as `pairs`, with a value of its own.
import { layerOf, TABLE_FILES, type Layer } from '../layer';
import { ContentError, sourceLineOfError } from '../problems';
import { outlineLuaFile } from './lint/outline';
import type { LuaVm } from './vm';

/** Compares two results of `LuaVm.read`. Swapping one function for another, or adding to a library, does not count. */
function isReplaced(original: unknown, now: unknown): boolean {
  if (typeof original !== 'object' || original === null) return now !== original;
  return Object.keys(original).some((member) => !(member in Object(now)));
}

/**
 * Records the built-ins, so call it before any file runs. The returned function takes an error on a line that
 * needs a replaced built-in, and returns an error for the mod that replaced it.
 */
export function watchLuaBuiltIns(vm: LuaVm, mods: readonly Layer[]) {
  const names = vm.globalNames().filter((name) => !(name in TABLE_FILES) && name !== '_G');
  const builtIns = new Map(names.map((name) => [name, vm.read(name)]));

  return ({ problems: [failure] }: ContentError): ContentError | undefined => {
    if (vm.isOverQuota) return undefined;
    const needed = sourceLineOfError(failure.message, vm.sources.get(failure.file))
      .split(/\W+/)
      .filter((word) => builtIns.has(word) && isReplaced(builtIns.get(word), vm.read(word)));
    if (needed.length === 0) return undefined;
    for (const [file, source] of [...vm.sources].toReversed()) {
      const writes = (layerOf(file, mods) && outlineLuaFile(source)?.globalWrites) || [];
      const { name, line } = writes.find((write) => needed.includes(write.name)) ?? {};
      const message = `line ${line}: this replaces the built-in ${name}, which ${failure.file} needs; choose another name`;
      if (name) return new ContentError([{ file, message }]);
    }
    return undefined;
  };
}
