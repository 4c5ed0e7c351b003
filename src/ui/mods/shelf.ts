import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { ModCheckResult } from '../../content/lua';
import { ContentError } from '../../content/problems';
import type { App } from '../app';
import { askToPersist } from '../browser/persistence';
import { describeError } from '../notice';
import { useOtherTabs } from '../widgets/use-other-tabs';
import { allMods, givenMods, type ShelfMod } from './all-mods';
import { browserMods, chooseMods, chosenMods, foldersOn, type ChosenMod, type ModChoice } from './choice';
import { keepRead } from './keeping';
import { forgetMod, keepCopy, type KeptMod } from './kept-mods';
import { gatherMods } from './load-content';
import { runLua } from './run-lua';
import type { Source } from './sources';
import { listNames } from './words';

/** Every mod that the player could turn on, and what they can do with one. Changes happen one at a time. */
export class Shelf {
  /** In the order that they run. */
  readonly mods = signal<readonly ShelfMod[]>([]);
  /** What is wrong with each, by folder. */
  readonly errors = signal<ReadonlyMap<string, string>>(new Map());
  /** What each printed when it last ran, and what looked like a mistake, by folder. */
  readonly warnings = signal<ReadonlyMap<string, ModCheckResult['warnings']>>(new Map());
  /** What was last done, in words. */
  readonly news = signal('');
  /** The folder of the mod that the last change added or reloaded, if it did. */
  readonly lastAdded = signal<string>();
  /** What `undoRemoval` would bring back, the latest last. */
  readonly removed = signal<readonly { kept: KeptMod; wasOn: boolean }[]>([]);
  private given: readonly ShelfMod[] = [];
  private readonly turningOn = signal<readonly string[]>([]);
  /** The folders whose error is only about the mods that were on at the time. */
  private readonly clashing = new Set<string>();
  private queue = Promise.resolve();
  private readonly queuedCount = signal(0);

  constructor(
    private readonly choice: ModChoice,
    private readonly say: (alert: string | undefined) => void,
  ) {}

  get isBusy(): boolean {
    return this.queuedCount.value > 0;
  }

  isOn({ folder, origin }: ShelfMod): boolean {
    return (
      origin === 'server' || this.turningOn.value.includes(folder) || foldersOn(this.choice).includes(folder)
    );
  }

  open(): Promise<void> {
    return this.change(async () => {
      this.mods.value = this.given = await givenMods();
      await this.list();
    });
  }

  /** Another tab may have added or removed one. */
  refresh(): Promise<void> {
    this.queue = this.queue.then(() => this.list()).catch(() => {});
    return this.queue;
  }

  /** Mods that were on may have stopped working since, as when the game has been updated. */
  checkThoseOn(): Promise<void> {
    return this.change(() => this.reviewThoseOn());
  }

  /** A mod that does not load with the others stays off. */
  toggle(mod: ShelfMod): Promise<void> {
    const { folder } = mod;
    const isWanted = !this.isOn(mod);
    if (isWanted) this.turningOn.value = [...this.turningOn.value, folder];
    return this.change(async () => {
      this.news.value = '';
      if (!isWanted) return this.turnOff(mod);
      try {
        const { problems } = await this.review(mod, false);
        if (problems.length === 0) this.choice.switchMod(mod, true);
      } finally {
        this.turningOn.value = this.turningOn.value.filter((each) => each !== folder);
      }
      await this.list();
    });
  }

  /** Keeps a mod even if its Lua is wrong, so that it can be fixed and reloaded. It is not turned on. */
  add(source: Source, reloaded?: ShelfMod): Promise<void> {
    return this.change(async () => {
      this.news.value = '';
      if (reloaded) this.say(undefined);
      const files = await source.read().catch((error: unknown) => {
        if (!reloaded || !(error instanceof ContentError)) throw error;
        this.setError(reloaded.folder, `${error.message}\nThe copy that was kept is unchanged.`);
      });
      if (!files) return;
      // The list may be unfinished or out of date, and what is not in it would be overwritten.
      if (this.given.length === 0) this.given = await givenMods();
      await this.list();
      const { mod, replaced } = (await keepRead(source, files, this.mods.value, reloaded)) ?? {};
      if (!mod) return;
      askToPersist();
      this.lastAdded.value = mod.folder;
      if (replaced && this.isOn(replaced)) {
        this.choice.switchMod(replaced, false);
        this.choice.switchMod(mod, true);
      }
      await this.list();
      const { problems, clashesWith } = await this.review(mod, true);
      const done = `${mod.name} has been ${!replaced ? 'added' : reloaded ? 'reloaded' : 'replaced'}`;
      if (problems.length === 0) this.news.value = `${done}, and has no errors.`;
      else if (clashesWith && !foldersOn(this.choice).includes(mod.folder)) {
        this.setError(mod.folder, undefined);
        this.news.value = `${done}. To turn it on, first untick ${this.namesOf(clashesWith)}.`;
      }
    });
  }

  remove(mod: ShelfMod): Promise<void> {
    return this.change(async () => {
      await this.list();
      const kept = this.mods.value.find(({ folder }) => folder === mod.folder)?.kept;
      if (!kept) return;
      await forgetMod(mod.folder);
      this.removed.value = [...this.removed.value, { kept, wasOn: this.isOn(mod) }];
      this.news.value = `${mod.name} has been removed from this browser.`;
      await this.list();
      await this.reviewThoseOn();
    });
  }

  undoRemoval(): Promise<void> {
    return this.change(async () => {
      const { kept, wasOn } = this.removed.value.at(-1) ?? {};
      if (!kept) return;
      const mod = await keepCopy(kept, this.given);
      this.removed.value = this.removed.value.slice(0, -1);
      if (wasOn) this.choice.switchMod(mod, true);
      this.news.value = `${mod.name} is back.`;
      await this.list();
      await this.reviewThoseOn();
    });
  }

  private async turnOff(mod: ShelfMod): Promise<void> {
    this.choice.switchMod(mod, false);
    // Another mod may have leant on it, or clashed with it.
    await this.reviewThoseOn();
  }

  private async list(): Promise<void> {
    if (this.given.length === 0) return;
    this.mods.value = await allMods(this.given);
    const isListed = (folder: string) => this.mods.value.some((mod) => mod.folder === folder);
    for (const mod of this.choice.mods()) if (!isListed(mod.folder)) this.choice.switchMod(mod, false);
    for (const folder of this.errors.value.keys()) if (!isListed(folder)) this.setError(folder, undefined);
    // The menu shows the stored names, in the stored order.
    chooseMods(
      this.mods.value.filter(({ folder }) => chosenMods().some((chosen) => chosen.folder === folder)),
    );
  }

  private async reviewThoseOn(): Promise<void> {
    const on = this.choice.mods();
    this.note(on.length > 0 ? await runLua('review', await gatherMods(on)) : new Map());
  }

  /** Loads the mods that are on, and `mod` beside them. */
  private async review(mod: ChosenMod, playsItsMaps: boolean): Promise<ModCheckResult> {
    const [on, candidate] = await Promise.all([gatherMods(this.choice.mods()), gatherMods([mod])]);
    const verdicts = await runLua('reviewWith', { ...on, candidate, playsItsMaps });
    this.note(verdicts);
    return verdicts.get(mod.folder) ?? { problems: [], warnings: [] };
  }

  private note(verdicts: ReadonlyMap<string, ModCheckResult>): void {
    for (const folder of this.clashing) this.setError(folder, undefined);
    this.clashing.clear();
    for (const [folder, { problems, warnings, clashesWith }] of verdicts) {
      const clash = clashesWith
        ? `It works alone, but not together with ${this.namesOf(clashesWith)}:\n`
        : '';
      if (clashesWith) this.clashing.add(folder);
      this.warnings.value = new Map(this.warnings.value).set(folder, warnings);
      this.setError(folder, problems.length > 0 ? clash + new ContentError(problems).message : undefined);
    }
  }

  private setError(folder: string, error: string | undefined): void {
    const errors = new Map(this.errors.value);
    if (error === undefined) errors.delete(folder);
    else errors.set(folder, error);
    this.errors.value = errors;
  }

  private namesOf(folders: readonly string[]): string {
    return listNames(this.mods.value.filter(({ folder }) => folders.includes(folder)));
  }

  private change(work: () => Promise<void>): Promise<void> {
    this.queuedCount.value++;
    this.lastAdded.value = undefined;
    this.queue = this.queue
      .then(work)
      .catch((error: unknown) => this.say(describeError(error)))
      .finally(() => this.queuedCount.value--);
    return this.queue;
  }
}

/** A shelf that lasts as long as the component. */
export function useShelf(app: App, choice = browserMods): Shelf {
  const [shelf] = useState(() => new Shelf(choice, (alert) => app.say(alert)));
  useEffect(() => void shelf.open(), [shelf]);
  useOtherTabs(() => shelf.refresh());
  return shelf;
}
