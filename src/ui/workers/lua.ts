// Lua runs here, in a worker that the page can end, and only plain data leaves.
import type { ContentPack, MapOrName } from '../../content/content-pack';
import { checkCandidateMod, checkEnabledMods, loadContent, readModManifest } from '../../content/lua';
import { catchContentError, ContentError, type ContentProblem } from '../../content/problems';
import { shippedMods } from '../mods/shipped';
import { withDuplicateNamesNumbered } from '../unique-name';

const baseFiles = import.meta.glob<string>('/data/**/*.{lua,json}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const entries = Object.entries(baseFiles).map(([path, text]) => [path.slice('/data/'.length), text]);
const base: ContentPack = { folder: 'data', files: Object.fromEntries(entries) };

/** The mods that a task loads on top of the base game. */
export interface ModSet {
  /** Mods that cannot be turned off, such as the server's. */
  readonly fixed?: readonly ContentPack[];
  /** Mods that are given as files. A `name` overrides the one in mod.lua. */
  readonly packs: readonly (ContentPack & { readonly name?: string })[];
  /** The folders of shipped mods, such as `mods/enemy-fort`. The worker has their files. */
  readonly shippedFolders: readonly string[];
}

type ModsAndMap = ModSet & { readonly map?: MapOrName };

function resolveMods({ fixed = [], packs, shippedFolders }: ModSet) {
  const shipped = shippedMods().filter(({ folder }) => shippedFolders.includes(folder));
  return { base, fixed, on: [...packs, ...shipped] };
}

const TASKS = {
  load(request: ModsAndMap) {
    const { fixed, on } = resolveMods(request);
    const { ruleset, mods } = loadContent(base, [...fixed, ...on], request.map);
    const givenName = (folder: string) => request.packs.find((pack) => pack.folder === folder)?.name;
    const named = withDuplicateNamesNumbered(
      mods.map(({ folder, name }) => ({ name: givenName(folder) ?? name })),
    );
    return { ruleset, modNames: named.map(({ name }) => name) };
  },

  checkEnabled: (request: ModsAndMap) => checkEnabledMods(resolveMods(request), request.map),

  /** `candidate` holds one mod. */
  checkCandidate: (request: { on: ModSet; candidate: ModSet; checksItsMaps: boolean }) =>
    checkCandidateMod(resolveMods(request.on), resolveMods(request.candidate).on[0], request.checksItsMaps),

  readManifest: readModManifest,

  /** The manifests of the server's mods, which the server has checked, and of the shipped ones. */
  list(served: readonly ContentPack[]) {
    const describe = (pack: ContentPack) => ({ folder: pack.folder, ...readModManifest(pack) });
    return { served: served.map(describe), shipped: shippedMods().map(describe) };
  },
};

export type LuaWorkerTasks = typeof TASKS;
export type LuaWorkerTaskReply<Result> = { result: Result } | { problems: readonly ContentProblem[] };

addEventListener('message', ({ data: [task, input] }: MessageEvent<[keyof LuaWorkerTasks, never]>) => {
  const result = catchContentError(() => TASKS[task](input));
  postMessage(result instanceof ContentError ? { problems: result.problems } : { result });
});
