import type { MapDocument } from '../../content/map/document';
import { findMapProblems, withMap, type MapProblem } from '../../content/map/playable';
import { formatMap, readMapDocument } from '../../content/map/text';
import { blankMap } from '../../editor/blank-map';
import { Workbench, type Workshop } from '../../scenes/editor/workbench';
import type { App } from '../app';
import type { MapEntry } from '../maps/catalogue';
import { DEFAULT_CHOICE, keyOf } from '../maps/choice';
import { addMap, forgetMap, keptMap, keptMaps, type Ticket } from '../maps/library';
import { SHIPPED_MAPS } from '../maps/shipped-maps';
import { loadGameContent } from '../mods/load-content';
import { describeError } from '../notice';
import { Autosave, copyName, lastOpened } from './autosave';
import { readMapFile } from './read-map-file';

/** The forts are run for a while to check them, so that waits for a pause in the work. */
const CHECK_DELAY_MS = 250;
const LOSE_WORK = 'The open map could not be saved in this browser. Close it, and lose the changes?';

/** The editor's open map, its saving and its checking. It lasts through a test, when the page is gone. */
export class EditorSession {
  bench!: Workbench;
  autosave!: Autosave;
  /** As of the last check. */
  problems: readonly MapProblem[] = [];
  isTestedAgainstComputer = false;
  redraw = () => {};
  private checked: MapDocument | undefined;
  private checkTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly app: App,
    private readonly workshop: Workshop,
  ) {}

  /** Opens the map that this tab had open, else the latest, else a new one. Rejects with a Notice. */
  static async begin(app: App): Promise<EditorSession> {
    const { ruleset, rules } = await loadGameContent({ map: 'empty' });
    const starter = readMapDocument(SHIPPED_MAPS.get(keyOf(DEFAULT_CHOICE))!);
    const session = new EditorSession(app, { ruleset, rules, starter });
    const lastId = lastOpened.read();
    session.show(blankMap(starter));
    await session.attempt(async () => {
      const kept = await keptMaps();
      const wanted = kept.find(({ id }) => id === lastId) ?? kept.at(0);
      if (wanted) await session.showKept(wanted.id);
    });
    return session;
  }

  get isChecked(): boolean {
    return this.checked === this.bench.history.committed;
  }

  /** Whether the open map is saved, or the player agrees to lose it. */
  async mayClose(): Promise<boolean> {
    return (await this.autosave.finish()) || confirm(LOSE_WORK);
  }

  /** One of the player's own is opened itself, and any other as a copy. With none, a new map is. */
  open(entry?: MapEntry): Promise<void> {
    return this.attempt(async () => {
      if (!(await this.mayClose())) return;
      if (!entry) return this.showBlank();
      if (entry.group === 'Your own') return this.showKept(keyOf(entry.choice));
      this.showCopy(readMapDocument(entry));
    });
  }

  /** Each joins the library as a map of its own, so that not even a good file replaces any work. */
  import(files: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      const maps = await Promise.all(files.map(readMapFile));
      for (const map of maps) {
        if (!(await this.mayClose())) return;
        this.show(map);
        await this.autosave.adopt(addMap(map.name, formatMap(map)));
      }
    });
  }

  duplicate(): Promise<void> {
    return this.attempt(async () => {
      await this.autosave.finish();
      this.showCopy(this.bench.history.committed);
      await this.autosave.keepNow();
    });
  }

  remove(id: string): Promise<void> {
    return this.attempt(async () => {
      await this.autosave.finish();
      await forgetMap(id);
      if (id === this.autosave.id) await this.showBlank();
    });
  }

  /** Brings `problems` up to date at once. */
  check(): void {
    const { bench } = this;
    if (this.isChecked) return;
    this.checked = bench.history.committed;
    this.problems = findMapProblems(withMap(this.workshop.ruleset, this.checked));
    bench.flagged = this.problems.flatMap(({ at }) => at ?? []);
    this.redraw();
  }

  private async showKept(id: string): Promise<void> {
    const kept = await keptMap(id);
    this.show(readMapDocument({ file: kept.name, text: kept.text }), kept);
  }

  /** Under a name that tells it from the player's other maps. */
  private async showBlank(): Promise<void> {
    const blank = blankMap(this.workshop.starter);
    const taken = new Set((await keptMaps().catch(() => [])).map(({ name }) => name));
    let { name } = blank;
    for (let number = 2; taken.has(name); number++) name = `${blank.name} ${number}`;
    this.show({ ...blank, name });
  }

  private showCopy(map: MapDocument): void {
    this.show({ ...map, name: copyName(map.name) });
  }

  private show(map: MapDocument, ticket?: Ticket): void {
    const bench = (this.bench = new Workbench(this.workshop, map));
    const autosave = (this.autosave = new Autosave(
      bench,
      ticket,
      () => this.redraw(),
      (notice) => this.app.say(notice),
    ));
    let { committed: seen } = bench.history;
    bench.onChange = () => {
      // An alert lies over the map, and has been read once the work goes on.
      if (seen !== bench.history.committed && !autosave.hasFailed) this.app.say(undefined);
      seen = bench.history.committed;
      autosave.note();
      clearTimeout(this.checkTimer);
      this.checkTimer = setTimeout(() => this.bench.gesture ?? this.check(), CHECK_DELAY_MS);
      this.redraw();
    };
    this.problems = [];
    bench.onChange();
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.app.say(undefined);
    try {
      await work();
    } catch (error) {
      this.app.say(describeError(error));
    }
  }
}
