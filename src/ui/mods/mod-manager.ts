import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { ModCheckResult } from '../../content/lua';
import { ContentError } from '../../content/problems';
import type { App } from '../app';
import { requestPersistentStorage } from '../browser/storage';
import { describeError } from '../errors';
import { useOnTabFocus } from '../widgets/hooks';
import { listAllMods, listProvidedMods, type ListedMod } from './all-mods';
import { browserModSelectionStore, enabledModFolders, storeEnabledMods } from './choice';
import type { EnabledMod, ModSelectionStore } from './choice';
import { deleteStoredMod, storeModCopy, type StoredMod } from './stored-mods';
import { mergeWithServerMods, runLuaTask } from './load-content';
import type { PickedModFolderOrZip } from './sources';
import { storePickedMod } from './store-picked-mod';
import { joinModNames } from './format-list';

export type ModManager = ReturnType<typeof createModManager>;

/** The state and actions of the list of mods that the player could turn on. Changes run one at a time. */
function createModManager(app: App, choice: ModSelectionStore) {
  /** The mods, in running order. */
  const mods = signal<readonly ListedMod[]>([]);
  /** Each mod's error message, by folder. */
  const errors = signal(new Map<string, string | undefined>());
  /** What each mod printed when it last ran, and its likely mistakes, by folder. */
  const warnings = signal(new Map<string, ModCheckResult['warnings']>());
  /** A message about the last change. */
  const status = signal('');
  /** The folder of the mod that the last change added or reloaded, if any. */
  const lastAdded = signal<string>();
  /** The mods that `undoRemoval` can bring back, the latest last. */
  const removed = signal<readonly { stored: StoredMod; wasOn: boolean }[]>([]);
  const turningOn = signal<readonly string[]>([]);
  const queuedCount = signal(0);
  /** The folders of the mods whose only error is a clash with the mods that were on at the last check. */
  const clashing = new Set<string>();
  let provided: readonly ListedMod[] = [];
  let queue = Promise.resolve();

  const isBusy = () => queuedCount.value > 0;
  const isOn = ({ folder, origin }: ListedMod) =>
    origin === 'server' || turningOn.value.includes(folder) || enabledModFolders(choice).includes(folder);
  const namesOf = (folders: readonly string[]) =>
    joinModNames(mods.value.filter(({ folder }) => folders.includes(folder)));
  /** With no `error`, this clears the mod's error. */
  const setError = (folder: string, error?: string) =>
    (errors.value = new Map(errors.value).set(folder, error));

  const showError = (error: unknown) => app.showAlert(describeError(error));

  function enqueue(change: () => Promise<void>) {
    queuedCount.value++;
    lastAdded.value = undefined;
    queue = queue
      .then(change)
      .catch(showError)
      .finally(() => queuedCount.value--);
  }

  async function relist() {
    if (provided.length === 0) return;
    mods.value = await listAllMods(provided);
    const isListed = (folder: string) => mods.value.some((mod) => mod.folder === folder);
    for (const mod of choice.mods()) if (!isListed(mod.folder)) choice.switchMod(mod, false);
    for (const folder of errors.value.keys()) if (!isListed(folder)) setError(folder);
    // Store the current names and order, which the menu shows.
    storeEnabledMods(
      mods.value.filter(({ folder }) => enabledModFolders(browserModSelectionStore).includes(folder)),
    );
  }

  function showResults(results: ReadonlyMap<string, ModCheckResult>) {
    for (const folder of clashing) setError(folder);
    clashing.clear();
    for (const [folder, { problems, warnings: found, clashesWith }] of results) {
      const clash = clashesWith ? `It works alone, but not together with ${namesOf(clashesWith)}:\n` : '';
      if (clashesWith) clashing.add(folder);
      warnings.value = new Map(warnings.value).set(folder, found);
      setError(folder, problems.length > 0 ? clash + new ContentError(problems).message : undefined);
    }
  }

  async function checkEnabled() {
    const on = choice.mods();
    showResults(on.length > 0 ? await runLuaTask('checkEnabled', await mergeWithServerMods(on)) : new Map());
  }

  /** Checks the mods that are on, and `mod` together with them. */
  async function checkCandidate(mod: EnabledMod, checksItsMaps: boolean): Promise<ModCheckResult> {
    const [on, candidate] = await Promise.all([
      mergeWithServerMods(choice.mods()),
      mergeWithServerMods([mod]),
    ]);
    const results = await runLuaTask('checkCandidate', { on, candidate, checksItsMaps });
    showResults(results);
    return results.get(mod.folder) ?? { problems: [], warnings: [] };
  }

  const open = () =>
    enqueue(async () => {
      mods.value = provided = await listProvidedMods();
      await relist();
    });

  /** Lists the mods again, since another tab may have added or removed one. */
  const refresh = () => (queue = queue.then(relist).catch(() => {}));

  /** Checks the mods that are on, which may have stopped working, as after an update of the game. */
  const recheck = () => enqueue(checkEnabled);

  /** Turns a mod on or off. A mod that does not load with the others stays off. */
  function toggle(mod: ListedMod) {
    const wasOn = isOn(mod);
    if (!wasOn) turningOn.value = [...turningOn.value, mod.folder];
    enqueue(async () => {
      status.value = '';
      if (wasOn) {
        choice.switchMod(mod, false);
        // Another mod may have depended on this one, or clashed with it.
        return checkEnabled();
      }
      try {
        const { problems } = await checkCandidate(mod, false);
        if (problems.length === 0) choice.switchMod(mod, true);
      } finally {
        turningOn.value = turningOn.value.filter((folder) => folder !== mod.folder);
      }
      await relist();
    });
  }

  /** Stores a mod without turning it on. A mod with an error is stored too, so that it can be fixed and reloaded. */
  const add = (source: PickedModFolderOrZip, reloaded?: ListedMod) =>
    enqueue(async () => {
      status.value = '';
      if (reloaded) app.showAlert(undefined);
      const files = await source.read().catch((error: unknown) => {
        if (!reloaded || !(error instanceof ContentError)) throw error;
        setError(reloaded.folder, `${error.message}\nThe copy that was kept is unchanged.`);
      });
      if (!files) return;
      // Bring the list up to date first, since a stored mod that is missing from it would be overwritten.
      if (provided.length === 0) provided = await listProvidedMods();
      await relist();
      const { mod, replaced } = (await storePickedMod(source, files, mods.value, reloaded)) ?? {};
      if (!mod) return;
      requestPersistentStorage();
      lastAdded.value = mod.folder;
      if (replaced && isOn(replaced)) {
        choice.switchMod(replaced, false);
        choice.switchMod(mod, true);
      }
      await relist();
      const { problems, clashesWith } = await checkCandidate(mod, true);
      const done = `${mod.name} has been ${!replaced ? 'added' : reloaded ? 'reloaded' : 'replaced'}`;
      if (problems.length === 0) status.value = `${done}, and has no errors.`;
      else if (clashesWith && !enabledModFolders(choice).includes(mod.folder)) {
        setError(mod.folder);
        status.value = `${done}. To turn it on, first untick ${namesOf(clashesWith)}.`;
      }
    });

  const remove = (mod: ListedMod) =>
    enqueue(async () => {
      await relist();
      const stored = mods.value.find(({ folder }) => folder === mod.folder)?.stored;
      if (!stored) return;
      await deleteStoredMod(mod.folder);
      removed.value = [...removed.value, { stored, wasOn: isOn(mod) }];
      status.value = `${mod.name} has been removed from this browser.`;
      await relist();
      await checkEnabled();
    });

  const undoRemoval = () =>
    enqueue(async () => {
      const { stored, wasOn } = removed.value.at(-1) ?? {};
      if (!stored) return;
      const mod = await storeModCopy(stored, provided);
      removed.value = removed.value.slice(0, -1);
      if (wasOn) choice.switchMod(mod, true);
      status.value = `${mod.name} is back.`;
      await relist();
      await checkEnabled();
    });

  const state = { mods, errors, warnings, status, lastAdded, removed, isBusy, isOn };
  return { ...state, open, refresh, recheck, toggle, add, remove, undoRemoval, showError };
}

/** A ModManager that lasts as long as the component. */
export function useModManager(app: App, choice = browserModSelectionStore): ModManager {
  const [manager] = useState(() => createModManager(app, choice));
  useEffect(manager.open, []);
  useOnTabFocus(manager.refresh);
  return manager;
}
