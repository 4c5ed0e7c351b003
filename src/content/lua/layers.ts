import * as v from 'valibot';
import { describeIssue } from '../describe-issue';
import { luaTable, name, number, text } from '../fields';
import { ContentError } from '../problems';
import { LuaMachine } from './machine';

/** The base game or a mod: the text of its files, by their path inside its folder. */
export interface Layer {
  readonly folder: string;
  readonly files: Readonly<Record<string, string>>;
}

export interface Mod extends Layer {
  readonly name: string;
  readonly description: string;
  readonly priority: number;
}

const manifest = luaTable({
  Name: v.optional(name),
  Description: v.optional(text(500), ''),
  Priority: v.optional(number(-1_000_000, 1_000_000), 5),
});

function readManifest(layer: Layer): Mod {
  const file = `${layer.folder}/mod.lua`;
  const machine = new LuaMachine();
  machine.run(layer.files['mod.lua'] ?? '', file);
  const fields = Object.fromEntries(
    Object.keys(manifest.entries).map((field) => [field, machine.read(field)]),
  );
  const parsed = v.safeParse(manifest, fields);
  if (!parsed.success) {
    throw new ContentError(parsed.issues.map((issue) => ({ file, message: describeIssue(issue).message })));
  }
  return { ...layer, ...parsed.output, name: parsed.output.name ?? layer.folder.replace(/.*[\\/]/, '') };
}

/** By Priority, then by name, whatever order they were given in. */
export function orderMods(layers: readonly Layer[]): Mod[] {
  return layers
    .map(readManifest)
    .toSorted((a, b) => a.priority - b.priority || Number(a.name > b.name) - Number(a.name < b.name));
}

const MAP_PATH = /^maps\/([^/]+)\.json$/;

export interface MapSource {
  readonly file: string;
  readonly text: string;
}

/** Each map by its file's name. A later layer's map replaces an earlier one of the same name. */
export function findMaps(layers: readonly Layer[]): Map<string, MapSource> {
  const maps = new Map<string, MapSource>();
  for (const { folder, files } of layers) {
    for (const [path, source] of Object.entries(files)) {
      const mapName = MAP_PATH.exec(path)?.[1];
      if (mapName) maps.set(mapName, { file: `${folder}/${path}`, text: source });
    }
  }
  return maps;
}
