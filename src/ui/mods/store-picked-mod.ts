// Stores a mod that the player has added or reloaded. Only a newer copy of a mod replaces it without asking.
import type { ModFiles } from '../../content/mod-files';
import { ignoreContentError } from '../../content/problems';
import { askAboutNameClash, showQuestionDialog } from '../widgets/question';
import type { ListedMod } from './all-mods';
import { deleteStoredMod, putStoredMod, STORED_MOD_VERSION, storeModCopy } from './stored-mods';
import { withFreeModName, type StoredMod } from './stored-mods';
import { runLuaTask } from './load-content';
import type { PickedModFolderOrZip } from './sources';

/** Resolves to undefined if mod.lua has an error, which loading the mod will report. */
const manifestOf = ({ folder, files, skipped }: ModFiles) =>
  runLuaTask('readManifest', { folder, files, skipped }).catch(ignoreContentError);

/** A name without the number that a second download or "Keep both" adds: "oak (1).zip" and "oak 2" are both "oak". */
const stemOf = (name: string) => name.replace(/( ?\(\d+\)| \d+)*(\.zip)?$/i, '');

async function isNewerCopy(
  stored: StoredMod,
  { folder, handle }: PickedModFolderOrZip,
  name: string | undefined,
) {
  if (handle && handle === stored.handle) return true;
  if (stemOf(stored.folder) !== stemOf(folder)) return false;
  const storedName = (await manifestOf(stored))?.name;
  return name === undefined || storedName === undefined || stemOf(storedName) === stemOf(name);
}

const askToReplace = (reloaded: ListedMod, { name, folder }: StoredMod) =>
  showQuestionDialog({
    title: 'Replace or keep both?',
    text: `You picked "${name}" (${folder}), which may be another mod than "${reloaded.name}" (${reloaded.folder}). Replacing deletes the copy of "${reloaded.name}" in this browser.`,
    answers: { 'keep-both': 'Keep both', replace: 'Replace' },
  });

/** Returns the mod as stored and the mod that it replaced, or undefined if the player cancels. */
export async function storePickedMod(
  source: PickedModFolderOrZip,
  files: ModFiles,
  mods: readonly ListedMod[],
  reloaded?: ListedMod,
) {
  const { folder, kind, handle } = source;
  const manifest = await manifestOf(files);
  const described = manifest ?? { name: reloaded?.name ?? folder, description: '', priority: 0 };
  const read: StoredMod = { version: STORED_MOD_VERSION, ...files, ...described, kind, handle };
  const added = mods.filter(({ stored }) => stored);
  const existing =
    reloaded ?? added.find((mod) => mod.folder === folder) ?? added.find(({ name }) => name === read.name);

  let answer: 'replace' | 'keep-both' | undefined = 'keep-both';
  if (reloaded) {
    const isSameMod = await isNewerCopy(reloaded.stored!, source, manifest?.name);
    answer = isSameMod ? 'replace' : await askToReplace(reloaded, read);
  } else if (existing) answer = await askAboutNameClash('mod', existing.name);
  if (!answer) return undefined;
  if (!existing || answer === 'keep-both') return { mod: await storeModCopy(read, mods) };

  const others = mods.filter((mod) => mod.folder !== existing.folder);
  const mod = withFreeModName(others, read);
  // Store the new copy before deleting the old, so that a failure loses neither.
  await putStoredMod(mod);
  if (mod.folder !== existing.folder) await deleteStoredMod(existing.folder);
  return { mod, replaced: existing };
}
