import { byRunningOrder, folderName, type Layer, type Manifest } from '../../content/layer';
import { ContentError, type Problem } from '../../content/problems';
import { fetchConfig } from '../loading';
import { describeError } from '../notice';
import { chooseMods, chosenMods } from './choice';
import { forgetMod, keepMod, KEPT_VERSION, keptMods, type KeptMod } from './kept-mods';
import { gatherMods } from './load-content';
import { runLua } from './run-lua';
import type { Source } from './sources';

export interface ShelfMod extends Manifest {
  readonly folder: string;
  /** The server's mods are always on. */
  readonly origin: 'server' | 'shipped' | 'added';
  readonly kept?: KeptMod;
}

/** Every mod that the player could turn on, and what they can do with one. Changes happen one at a time. */
export class Shelf {
  /** In the order that they run. */
  mods: readonly ShelfMod[] = [];
  /** What is wrong with each, by folder. */
  readonly errors = new Map<string, string>();
  /** What each printed when it last ran, and what looked like a mistake, by folder. */
  readonly warnings = new Map<string, readonly Problem[]>();
  /** What was last done, in words. */
  news = '';
  /** The folder of the mod that the last change added or reloaded, if it did. */
  lastAdded: string | undefined;
  private given: readonly ShelfMod[] = [];
  private readonly turningOn = new Set<string>();
  private queue = Promise.resolve();
  private queuedCount = 0;

  constructor(
    private readonly redraw: () => void,
    private readonly say: (alert: string | undefined) => void,
  ) {}

  get isBusy(): boolean {
    return this.queuedCount > 0;
  }

  isOn({ folder, origin }: ShelfMod): boolean {
    return (
      origin === 'server' || this.turningOn.has(folder) || chosenMods().some((mod) => mod.folder === folder)
    );
  }

  open(): Promise<void> {
    return this.change(async () => {
      const { served, shipped } = await runLua('list', (await fetchConfig()).mods);
      this.mods = this.given = [
        ...served.map((mod): ShelfMod => ({ ...mod, origin: 'server' })),
        ...shipped.map((mod): ShelfMod => ({ ...mod, origin: 'shipped' })),
      ];
      await this.list();
    });
  }

  /** Mods that were on may have stopped working since, as when the game has been updated. */
  checkThoseOn(): Promise<void> {
    return this.change(async () => {
      if (chosenMods().length > 0) await this.tryOut();
    });
  }

  /** A mod that does not load with the others stays off. */
  toggle(mod: ShelfMod): Promise<void> {
    const { folder } = mod;
    const isWanted = !this.isOn(mod);
    if (isWanted) this.turningOn.add(folder);
    return this.change(async () => {
      this.news = '';
      const others = chosenMods().filter((chosen) => chosen.folder !== folder);
      if (!isWanted) return this.turnOff(folder);
      try {
        if (await this.tryOut(folder)) chooseMods([...others, mod]);
      } finally {
        this.turningOn.delete(folder);
      }
      await this.list();
    });
  }

  /** Keeps a mod even if its Lua is wrong, so that it can be mended and reloaded. It is not turned on. */
  add(source: Source, replaced?: ShelfMod): Promise<void> {
    return this.change(async () => {
      const { folder, kind, handle } = source;
      this.news = '';
      if (replaced) this.say(undefined);
      const files = await source.read().catch((error: unknown) => {
        if (!replaced || !(error instanceof ContentError)) throw error;
        this.errors.set(replaced.folder, `${error.message}\nThe copy that was kept is unchanged.`);
      });
      if (!files) return;
      const manifest = await runLua('readManifest', files).catch((error: unknown) =>
        this.blame(error, folder),
      );
      const described = manifest ?? { name: folder, description: '', priority: 0 };
      this.lastAdded = folder;
      this.warnings.delete(folder);
      await keepMod({ version: KEPT_VERSION, ...files, ...described, kind, handle });
      // A mod that is picked again under another name takes the old one's place.
      if (replaced && replaced.folder !== folder) {
        chooseMods(chosenMods().map((mod) => (mod.folder === replaced.folder ? { ...mod, folder } : mod)));
        await forgetMod(replaced.folder);
      }
      await this.list();
      if (manifest && (await this.tryOut(folder, files)))
        this.news = `${manifest.name} has been ${replaced ? 'reloaded' : 'added'}, and has no errors.`;
    });
  }

  remove({ folder, name }: ShelfMod): Promise<void> {
    return this.change(async () => {
      await forgetMod(folder);
      this.errors.delete(folder);
      await this.turnOff(folder);
      await this.list();
      this.news = `${name} has been removed from this browser.`;
    });
  }

  private async turnOff(folder: string): Promise<void> {
    chooseMods(chosenMods().filter((chosen) => chosen.folder !== folder));
    this.redraw();
    // Another mod may have leant on it, or clashed with it.
    if (chosenMods().length > 0) await this.tryOut();
  }

  private async list(): Promise<void> {
    const added = (await keptMods()).map((kept): ShelfMod => ({ ...kept, origin: 'added', kept }));
    const served = this.given.filter(({ origin }) => origin === 'server').map(({ folder }) => folder);
    this.mods = [...this.given, ...added]
      .filter(({ origin, folder }) => origin === 'server' || !served.includes(folderName(folder)))
      .toSorted(byRunningOrder);
    chooseMods(this.mods.filter(({ folder }) => chosenMods().some((chosen) => chosen.folder === folder)));
  }

  /** Loads the mods that are on, with `candidate` if given, and notes what is wrong. True if nothing is. */
  private async tryOut(candidate?: string, withMapsOf?: Layer): Promise<boolean> {
    const folders = [
      ...new Set([...chosenMods().map(({ folder }) => folder), ...(candidate ? [candidate] : [])]),
    ];
    const { problems, warnings } = await runLua('check', { ...(await gatherMods(folders)), mod: withMapsOf });
    const about = (folder: string, all: readonly Problem[]) =>
      all.filter(({ file }) => `${file}/`.startsWith(`${folder}/`));
    for (const folder of folders) {
      this.errors.delete(folder);
      this.warnings.set(folder, about(folder, warnings));
    }
    if (problems.length === 0) return true;
    this.blame(
      new ContentError(problems),
      candidate ?? folders.find((folder) => about(folder, problems).length > 0),
    );
    return false;
  }

  private blame(error: unknown, folder: string | undefined): undefined {
    if (folder === undefined || !(error instanceof ContentError)) throw error;
    this.errors.set(folder, error.message);
  }

  private change(work: () => Promise<void>): Promise<void> {
    this.queuedCount++;
    this.lastAdded = undefined;
    this.redraw();
    this.queue = this.queue
      .then(work)
      .catch((error: unknown) => this.say(describeError(error)))
      .finally(() => {
        this.queuedCount--;
        this.redraw();
      });
    return this.queue;
  }
}
