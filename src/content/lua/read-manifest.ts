import * as v from 'valibot';
import { describeIssue } from '../schema/describe-issue';
import { LONGEST_NAME } from '../schema/values';
import { byRunningOrder, folderName, type Layer, type Manifest } from '../layer';
import { ContentError } from '../problems';
import { runLuaWithHints } from './error-hints';
import { modManifestSchema } from '../schema/tables';
import { LuaQuota } from './quota';
import { checkManifestSpelling } from './silent-mistakes';
import { LuaVm } from './vm';

export type ModWithManifest = Layer & Manifest;

export function readModManifest(layer: Layer, quota = new LuaQuota()): Manifest {
  const file = `${layer.folder}/mod.lua`;
  const vm = new LuaVm([layer], {}, quota);
  const fields = quota.timed(() => {
    runLuaWithHints(vm, layer.files['mod.lua'] ?? '', file, 'mod.lua');
    checkManifestSpelling(vm, file, Object.keys(modManifestSchema.entries));
    return Object.fromEntries(Object.keys(modManifestSchema.entries).map((field) => [field, vm.read(field)]));
  });
  const parsed = v.safeParse(modManifestSchema, fields);
  if (!parsed.success)
    throw new ContentError(parsed.issues.map((issue) => ({ file, message: describeIssue(issue).message })));
  const defaultName = folderName(layer.folder)
    .replace(/(?<=.)\.zip$/i, '')
    .normalize()
    .slice(0, LONGEST_NAME);
  return { ...parsed.output, name: parsed.output.name ?? defaultName };
}

/** Reads each mod's manifest, and sorts the mods by Priority and then by name. */
export function sortModsByPriority(layers: readonly Layer[], quota = new LuaQuota()): ModWithManifest[] {
  return layers.map((layer) => ({ ...layer, ...readModManifest(layer, quota) })).toSorted(byRunningOrder);
}
