// Where a mod that has been read is kept. Nothing is replaced unasked, but by a newer copy of itself.
import type { ModFiles } from '../../content/mod-files';
import { ContentError } from '../../content/problems';
import { askAboutDuplicate, askQuestion } from '../widgets/question';
import type { ShelfMod } from './all-mods';
import { distinctFrom, forgetMod, keepCopy, keepMod, KEPT_VERSION, type KeptMod } from './kept-mods';
import { runLua } from './run-lua';
import type { Source } from './sources';

/** Undefined if mod.lua has an error, which loading the mod will report. */
function manifestOf({ folder, files, skipped }: ModFiles) {
  return runLua('readManifest', { folder, files, skipped }).catch((error: unknown) => {
    if (!(error instanceof ContentError)) throw error;
  });
}

/** Without what a second download or Keep both adds to it: "oak (1).zip" and "oak 2" are both "oak". */
const stemOf = (name: string) => name.replace(/( ?\(\d+\)| \d+)*(\.zip)?$/i, '');

async function isNewerCopy(kept: KeptMod, { folder }: Source, name: string | undefined): Promise<boolean> {
  if (stemOf(kept.folder) !== stemOf(folder)) return false;
  const keptName = (await manifestOf(kept))?.name;
  return name === undefined || keptName === undefined || stemOf(keptName) === stemOf(name);
}

function askAboutOther(reloaded: ShelfMod, { name, folder }: KeptMod) {
  return askQuestion({
    title: 'Replace or keep both?',
    text: `You picked "${name}" (${folder}), which may be another mod than "${reloaded.name}" (${reloaded.folder}). Replacing deletes the copy of "${reloaded.name}" in this browser.`,
    answers: { 'keep-both': 'Keep both', replace: 'Replace' },
  });
}

/** Gives the mod as it is kept and the one that it replaced, or nothing if the player cancels. */
export async function keepRead(
  source: Source,
  files: ModFiles,
  mods: readonly ShelfMod[],
  reloaded?: ShelfMod,
): Promise<{ mod: KeptMod; replaced?: ShelfMod } | undefined> {
  const { folder, kind, handle } = source;
  const manifest = await manifestOf(files);
  const described = manifest ?? { name: reloaded?.name ?? folder, description: '', priority: 0 };
  const read: KeptMod = { version: KEPT_VERSION, ...files, ...described, kind, handle };
  const added = mods.filter(({ kept }) => kept);
  const rival =
    reloaded ?? added.find((mod) => mod.folder === folder) ?? added.find(({ name }) => name === read.name);

  let answer: 'replace' | 'keep-both' | undefined = 'keep-both';
  if (reloaded) {
    const isSame =
      (handle !== undefined && handle === reloaded.kept!.handle) ||
      (await isNewerCopy(reloaded.kept!, source, manifest?.name));
    answer = isSame ? 'replace' : await askAboutOther(reloaded, read);
  } else if (rival) answer = await askAboutDuplicate('mod', rival.name);
  if (!answer) return undefined;
  if (!rival || answer === 'keep-both') return { mod: await keepCopy(read, mods) };

  const others = mods.filter((mod) => mod.folder !== rival.folder);
  const mod = distinctFrom(others, read);
  // Kept before the old one goes, so that a failure loses neither.
  await keepMod(mod);
  if (mod.folder !== rival.folder) await forgetMod(rival.folder);
  return { mod, replaced: rival };
}
