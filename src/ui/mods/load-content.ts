import { compileRules, ContentError, type UncompiledRuleset } from '../../content';
import { mapFilesInPacks, lastPathPart, type ContentPack, type MapOrName } from '../../content/content-pack';
import type { GameContent } from '../../match/setup';
import { trackModuleLoad, fetchPageConfig } from '../loading';
import { UserFacingError, SERVER_DOWN_TEXT, type ErrorAlertAction } from '../errors';
import type { LuaWorkerTaskReply, LuaWorkerTasks, ModSet } from '../workers/lua';
import { browserModSelectionStore, isShippedMod, type EnabledMod, type ModSelectionStore } from './choice';
import { readStoredMod } from './stored-mods';
import { joinModNames } from './format-list';

/** Long enough to fetch the worker over a slow connection. Lua's own limits stop a mod much sooner. */
const WORKER_TIMEOUT_MS = 30_000;

/** Runs one task in a new worker. Rejects with a ContentError, or with a UserFacingError if the worker fails. */
export function runLuaTask<Task extends keyof LuaWorkerTasks>(
  task: Task,
  input: Parameters<LuaWorkerTasks[Task]>[0],
) {
  type Result = ReturnType<LuaWorkerTasks[Task]>;
  const worker = new Worker(new URL('../workers/lua.ts', import.meta.url), { type: 'module' });
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Result>((resolve, reject) => {
    const fail = (message: string) => reject(new UserFacingError(message));
    timer = setTimeout(fail, WORKER_TIMEOUT_MS, 'Loading the game and its mods took too long.');
    worker.addEventListener('message', ({ data }: MessageEvent<LuaWorkerTaskReply<Result>>) =>
      'result' in data ? resolve(data.result) : reject(new ContentError(data.problems)),
    );
    worker.addEventListener('error', ({ message }) => fail(message || SERVER_DOWN_TEXT));
    worker.postMessage([task, input], []);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}

const turnOffRemedy = (mods: readonly EnabledMod[], choice: ModSelectionStore): ErrorAlertAction => ({
  label: `Continue without ${joinModNames(mods)}`,
  apply: () => mods.forEach((mod) => choice.switchMod(mod, false)),
});

/** The server's mods, and those of `mods` that the server does not have already. */
export async function mergeWithServerMods(
  mods: readonly EnabledMod[],
  choice = browserModSelectionStore,
): Promise<ModSet> {
  const { mods: fixed } = await fetchPageConfig();
  const own = mods.filter(({ folder }) => !fixed.some((mod) => mod.folder === lastPathPart(folder)));
  const added = own.filter(({ folder }) => !isShippedMod(folder));
  const stored = await Promise.all(
    added.map((mod) => readStoredMod(mod.folder, turnOffRemedy([mod], choice))),
  );
  return {
    fixed,
    packs: stored.map(({ folder, files, skipped, name }) => ({ folder, files, skipped, name })),
    shippedFolders: own.map(({ folder }) => folder).filter(isShippedMod),
  };
}

interface ContentRequest {
  readonly map?: MapOrName;
  /** Folders under mods/ to load as well as the mods that are on. */
  readonly shippedMods?: readonly string[];
  readonly choice?: ModSelectionStore;
}

/**
 * Runs the base game's Lua, and that of the mods that are on. Rejects with a UserFacingError whose recovery action turns off the
 * mods at fault, or with a ContentError if none is.
 */
export async function loadGameContent({
  map,
  shippedMods = [],
  choice = browserModSelectionStore,
}: ContentRequest) {
  const extras = shippedMods.map((name) => ({ folder: `mods/${name}`, name }));
  const mods = await mergeWithServerMods([...choice.mods(), ...extras], choice);
  try {
    return await loadWithMods(mods, map);
  } catch (error) {
    if (!(error instanceof ContentError) || choice.mods().length === 0) throw error;
    const results = await runLuaTask('checkEnabled', { ...mods, map });
    const problemsOf = ({ folder }: EnabledMod) => results.get(folder)?.problems ?? [];
    const faulty = choice.mods().filter((mod) => problemsOf(mod).length > 0);
    // The extras work with the base game, so if one fails, the mods that are on must have broken it.
    const isExtraBroken = extras.some((mod) => problemsOf(mod).length > 0);
    const culprits = faulty.length === 0 && isExtraBroken ? choice.mods() : faulty;
    if (culprits.length === 0) throw error;
    const details = faulty.length > 0 ? new ContentError(faulty.flatMap(problemsOf)) : error;
    const subject =
      culprits.length > 1 ? `The mods ${joinModNames(culprits)} do` : `The mod ${culprits[0].name} does`;
    throw new UserFacingError(`${subject} not load:\n${details.message}`, turnOffRemedy(culprits, choice));
  }
}

/** Loads the base game with exactly `mods`, whichever mods are on. Rejects with a ContentError or a UserFacingError. */
export async function loadWithMods(mods: ModSet, map?: MapOrName): Promise<GameContent> {
  const loaded = await runLuaTask('load', { ...mods, map });
  return { ...loaded, rules: compileRules(loaded.ruleset, () => 'the rules') };
}

/** The ruleset that the server's mods and `mods` give, on the empty map. */
export async function loadRulesetWith(mods: readonly EnabledMod[]): Promise<UncompiledRuleset> {
  return (await runLuaTask('load', { ...(await mergeWithServerMods(mods)), map: 'empty' })).ruleset;
}

/** The files of the server's mods, and of those that are on. It loads no Lua. */
export async function loadEnabledModFiles(choice: ModSelectionStore): Promise<ContentPack[]> {
  const { fixed = [], packs, shippedFolders } = await mergeWithServerMods(choice.mods(), choice);
  const shipped = shippedFolders.length > 0 ? (await trackModuleLoad(import('./shipped'))).shippedMods() : [];
  return [...fixed, ...packs, ...shipped.filter(({ folder }) => shippedFolders.includes(folder))];
}

/** The maps of the mods that are on, by the name that `loadGameContent` takes. */
export const loadEnabledModMaps = async (choice: ModSelectionStore) =>
  mapFilesInPacks(await loadEnabledModFiles(choice));
