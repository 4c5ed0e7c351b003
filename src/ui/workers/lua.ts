// Lua runs here, in a worker that the page can end, and only plain data leaves.
import { ContentError, type ContentProblem, type Ruleset } from '../../content';
import type { Layer, Manifest, MapSource } from '../../content/layer';
import {
  loadContent,
  readModManifest,
  checkEnabledMods,
  checkCandidateMod,
  type ModsToCheck,
} from '../../content/lua';
import { shippedMods } from '../mods/shipped';
import { withDistinctNames } from '../widgets/free-name';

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
  /** Mods that cannot be turned off, such as the server's. */
  readonly fixed?: readonly Layer[];
  /** A `name` stands in for the one in mod.lua. */
  readonly layers: readonly (Layer & { readonly name?: string })[];
  /** Such as `mods/enemy-fort`. The worker holds their files. */
  readonly shippedFolders: readonly string[];
}

type OnMap = ModSet & { readonly map?: string | MapSource };

function lineupOf({ fixed = [], layers, shippedFolders }: ModSet): ModsToCheck {
  return {
    base,
    fixed,
    on: [...layers, ...shippedMods().filter(({ folder }) => shippedFolders.includes(folder))],
  };
}

const TASKS = {
  load({ map, ...wanted }: OnMap): { ruleset: Ruleset; modNames: string[] } {
    const { fixed, on } = lineupOf(wanted);
    const { ruleset, mods } = loadContent(base, [...fixed, ...on], map);
    const givenName = (folder: string) => wanted.layers.find((layer) => layer.folder === folder)?.name;
    const named = withDistinctNames(mods.map(({ folder, name }) => ({ name: givenName(folder) ?? name })));
    return { ruleset, modNames: named.map(({ name }) => name) };
  },

  review: ({ map, ...wanted }: OnMap) => checkEnabledMods(lineupOf(wanted), map),

  /** `candidate` holds one mod. */
  reviewWith: ({
    candidate,
    playsItsMaps,
    ...wanted
  }: ModSet & { candidate: ModSet; playsItsMaps: boolean }) =>
    checkCandidateMod(lineupOf(wanted), lineupOf(candidate).on[0], playsItsMaps),

  readManifest: (layer: Layer): Manifest => readModManifest(layer),

  /** The manifests of the server's mods, which it has checked, and of the shipped ones. */
  list(served: readonly Layer[]) {
    const describe = (layer: Layer) => ({ folder: layer.folder, ...readModManifest(layer) });
    return { served: served.map(describe), shipped: shippedMods().map(describe) };
  },
};

export type LuaTasks = typeof TASKS;
export type LuaReply<Result> = { result: Result } | { problems: readonly ContentProblem[] };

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
