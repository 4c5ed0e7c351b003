// Lua runs here, in a worker that the page can end, and only plain data leaves.
import { ContentError, type Problem, type Ruleset } from '../../content';
import type { Layer, Manifest, MapSource } from '../../content/layer';
import { checkMod, loadContent, readManifest } from '../../content/lua';
import { shippedMods } from '../mods/shipped';

const baseFiles = import.meta.glob<string>('/data/**/*.{lua,json}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const base: Layer = {
  folder: 'data',
  files: Object.fromEntries(
    Object.entries(baseFiles).map(([path, text]) => [path.slice('/data/'.length), text]),
  ),
};

export interface ModSet {
  readonly layers: readonly Layer[];
  /** Such as `mods/enemy-fort`. The worker holds their files. */
  readonly shippedFolders: readonly string[];
}

function layersOf({ layers, shippedFolders }: ModSet): Layer[] {
  return [...layers, ...shippedMods().filter(({ folder }) => shippedFolders.includes(folder))];
}

const TASKS = {
  load({ map, ...wanted }: ModSet & { map?: string | MapSource }): {
    ruleset: Ruleset;
    modNames: string[];
  } {
    const { ruleset, mods } = loadContent(base, layersOf(wanted), map);
    return { ruleset, modNames: mods.map(({ name }) => name) };
  },

  /** Loads them all, and plays each map of `mod` for a while. */
  check: ({ mod, ...wanted }: ModSet & { mod?: Layer }) => checkMod(base, layersOf(wanted), mod),

  readManifest: (layer: Layer): Manifest => readManifest(layer),

  /** The manifests of the server's mods, which it has checked, and of the shipped ones. */
  list(served: readonly Layer[]) {
    const describe = (layer: Layer) => ({ folder: layer.folder, ...readManifest(layer) });
    return { served: served.map(describe), shipped: shippedMods().map(describe) };
  },
};

export type LuaTasks = typeof TASKS;
export type LuaReply<Result> = { result: Result } | { problems: readonly Problem[] };

function answer(task: keyof LuaTasks, input: never): LuaReply<unknown> {
  try {
    return { result: TASKS[task](input) };
  } catch (error) {
    if (error instanceof ContentError) return { problems: error.problems };
    throw error;
  }
}

addEventListener('message', ({ data }: MessageEvent<[keyof LuaTasks, never]>) =>
  postMessage(answer(...data)),
);
