import { signal } from '@preact/signals';
import type { MapDocument } from '../../content/map/document';
import { missingEntries } from '../../content/map/missing-entries';
import { reviewMap, withMap, type MapProblem } from '../../content/map/playable';
import { readMapDocument } from '../../content/map/text';
import {
  decodeUtf8File,
  MAX_MAP_FILE_BYTES,
  checkFileSize,
  rejectNonTextFile,
  FILE_SIGNATURE_BYTES,
} from '../../content/mod-files';
import { throwContentError } from '../../content/problems';
import { blankMap } from '../../editor/blank-map';
import type { Past } from '../../editor/history';
import { isSame } from '../../editor/measures';
import { Workbench } from '../../scenes/editor/workbench';
import type { App } from '../app';
import type { MapEntry } from '../maps/catalogue';
import { keyOf } from '../maps/choice';
import { forgetMap, keptMap, keptMaps, keptPast, type Ticket } from '../maps/library';
import { describeError, type Remedy } from '../notice';
import { askAboutDuplicate } from '../widgets/question';
import { Autosave, copyName, lastOpened, unusedName } from './autosave';
import { finishTyping } from './controls';
import { unsavedMaps, type UnsavedMap } from './unsaved-maps';
import { loadWorkshop, type LoadedWorkshop } from './workshop';

/** Rejects with a ContentError. */
async function readMapFile(file: File): Promise<MapDocument> {
  const { name, size } = file;
  if (/\.(zip|lua)$/i.test(name))
    throwContentError(name, 'it is not a map. A mod is added under Mods, in the menu');
  if (file.type.startsWith('image/'))
    throwContentError(name, 'it is a picture; a map is the JSON file that Export gives');
  const bytesOf = async (part: Blob) =>
    new Uint8Array(
      await part.arrayBuffer().catch(() => throwContentError(name, 'it cannot be read; is it a folder?')),
    );
  rejectNonTextFile(name, await bytesOf(file.slice(0, FILE_SIGNATURE_BYTES)));
  checkFileSize(name, size, MAX_MAP_FILE_BYTES);
  return readMapDocument({ file: name, text: decodeUtf8File(name, await bytesOf(file)) });
}

/** The forts are run for a while to check them, so that waits for a pause in the work. */
const CHECK_DELAY_MS = 250;
const LOSE_WORK = 'The open map could not be saved in this browser. Close it, and lose the changes?';

interface MapCheck {
  readonly map?: MapDocument;
  readonly problems: readonly MapProblem[];
  /** The SaveNames that the map uses and the mods that are on lack. With any, it has no other problems listed. */
  readonly missing: readonly string[];
}

const UNCHECKED: MapCheck = { problems: [], missing: [] };

/** The editor's open map, its saving and its checking. It lasts while the page is gone, as for a test. */
export class EditorSession {
  readonly lastCheck = signal(UNCHECKED);
  readonly isTestedAgainstComputer = signal(false);
  /** A Workbench changes in place, so this is set anew at each change that the bench reports. */
  private readonly openMap = signal<{ bench: Workbench; autosave: Autosave }>();
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();

  private constructor(
    private readonly app: App,
    public workshop: LoadedWorkshop,
  ) {}

  /** Opens the map that this tab had open, else the latest, else a new one. Rejects with a Notice. */
  static async begin(app: App): Promise<EditorSession> {
    const session = new EditorSession(app, await loadWorkshop());
    const lastId = lastOpened.read();
    await session.showBlank();
    await session.attempt(async () => {
      for (const unsaved of unsavedMaps()) if (!(await session.recover(unsaved))) return;
      if (session.autosave.ticket.revision === 0) await session.showKeptOrLatest(lastId);
    });
    return session;
  }

  /** Reading this subscribes a component to the bench's changes. Being passed the bench as a prop does not. */
  get bench(): Workbench {
    return this.openMap.value!.bench;
  }

  get autosave(): Autosave {
    return this.openMap.value!.autosave;
  }

  get isChecked(): boolean {
    return this.lastCheck.value.map === this.bench.history.committed;
  }

  /** As of the last check. */
  get isPlayable(): boolean {
    const { problems, missing } = this.lastCheck.value;
    return problems.every(({ isWarning }) => isWarning) && missing.length === 0;
  }

  /** Takes up the mods that are on now, and what other tabs have saved, after the page has been away. */
  catchUp(): Promise<void> {
    void this.enqueue(async () => {
      const workshop = await loadWorkshop();
      if (isSame(workshop.ruleset, this.workshop.ruleset)) return;
      const { history } = this.bench;
      this.workshop = workshop;
      this.autosave.bench = new Workbench(workshop, history.committed, history);
      this.follow(this.autosave);
    });
    return this.followOtherTabs();
  }

  /** Shows the open map as another tab has left it, unless it has changes here too. */
  followOtherTabs(): Promise<void> {
    return this.enqueue(async () => {
      if (!(await this.autosave.finish())) return;
      const { id, revision } = this.autosave.ticket;
      if (revision === 0) return;
      const kept = (await keptMaps()).find((map) => map.id === id);
      const isUntouched = !this.autosave.isAtRisk && this.autosave.ticket.revision === revision;
      if (!isUntouched || kept?.revision === revision) return;
      const { committed: map } = this.bench.history;
      // The browser may have cleared its storage, and then this is the only copy.
      if (kept) await this.showKept(id);
      else this.show(map, undefined, this.bench.history);
      const news = kept
        ? 'has been changed in another tab'
        : 'has been deleted. Any change here saves it again';
      this.app.say(`"${map.name}" ${news}.`);
    });
  }

  /** For a page that may be about to close. False if something would be lost with it. */
  keepUnsaved(): boolean {
    const isTyped = finishTyping();
    return this.autosave.keepUnsaved() && isTyped;
  }

  /** Whether the open map is saved, or the player agrees to lose it. */
  async mayClose(): Promise<boolean> {
    finishTyping();
    if (await this.autosave.finish()) return true;
    if (!confirm(LOSE_WORK)) return false;
    this.autosave.discard();
    return true;
  }

  /** One of the player's own is opened itself, and any other as a copy. With none, a new map is. */
  open(entry?: MapEntry): Promise<void> {
    return this.attempt(async () => {
      if (!(await this.mayClose())) return;
      if (!entry) return this.showBlank();
      if (entry.group === 'Your own') return this.showKept(keyOf(entry.choice));
      await this.showCopy(readMapDocument(entry));
    });
  }

  /** Each file is tried by itself, and the last that is good is left open. */
  import(files: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      const refusals: string[] = [];
      for (const file of files) {
        try {
          await this.importMap(await readMapFile(file));
        } catch (error) {
          refusals.push(describeError(error));
        }
      }
      if (refusals.length > 0) this.app.say(refusals.join('\n'));
    });
  }

  duplicate(): Promise<void> {
    return this.attempt(async () => {
      // What could not be saved goes on in the copy.
      if (!(await this.autosave.finish())) this.autosave.discard();
      await this.showCopy(this.bench.history.committed);
      await this.autosave.keepNow();
    });
  }

  remove(id: string): Promise<void> {
    return this.attempt(async () => {
      await this.autosave.finish();
      await forgetMap(id);
      // That may have made room for a save that failed.
      if (id !== this.autosave.id) return void (await this.autosave.finish());
      this.autosave.discard();
      await this.showBlank();
    });
  }

  /** Brings `lastCheck` up to date at once. */
  check(): void {
    const { bench } = this;
    if (this.isChecked) return;
    const map = bench.history.committed;
    const { ruleset } = this.workshop;
    const missing = missingEntries(map, ruleset);
    const problems = missing.length > 0 ? [] : reviewMap(withMap(ruleset, map));
    bench.flagged = problems.flatMap(({ at }) => at ?? []);
    this.lastCheck.value = { map, problems, missing };
  }

  /** Applies a remedy that changes which mods are on, and takes them up. */
  async changeMods(remedy: Remedy): Promise<void> {
    await this.attempt(async () => remedy.apply());
    await this.catchUp();
  }

  private async importMap(map: MapDocument): Promise<void> {
    if (!(await this.mayClose())) return;
    const namesake = (await keptMaps().catch(() => [])).find(({ name }) => name === map.name);
    const answer = namesake ? await askAboutDuplicate('map', map.name) : 'keep-both';
    if (namesake && answer === 'replace') {
      await this.showKept(namesake.id);
      this.bench.replace(map);
    } else if (answer) {
      this.show({ ...map, name: await unusedName(map.name) });
      await this.autosave.keepNow();
    }
  }

  /** Opens what a closed page had not saved, and says whether it is saved now. */
  private async recover({ editorId, ticket, name, text }: UnsavedMap): Promise<boolean> {
    const map = readMapDocument({ file: name, text });
    const kept = await keptMap(ticket.id).catch(() => {});
    // The page's last save may have got through. After another tab's, this goes on as a copy.
    if (kept && (kept.revision === ticket.revision || kept.editorId === editorId)) {
      await this.showKept(kept.id, editorId);
      this.bench.replace(map);
    } else this.show(map, ticket, undefined, editorId);
    return this.autosave.keepNow();
  }

  private async showKeptOrLatest(id: string | undefined): Promise<void> {
    const maps = await keptMaps();
    const wanted = maps.find((map) => map.id === id) ?? maps.at(0);
    await (wanted ? this.showKept(wanted.id) : this.showBlank());
  }

  private async showKept(id: string, editorId?: string): Promise<void> {
    const kept = await keptMap(id);
    const map = readMapDocument({ file: kept.name, text: kept.text });
    this.show(map, { id, revision: kept.revision }, await keptPast(kept), editorId);
  }

  private async showBlank(): Promise<void> {
    const blank = blankMap(this.workshop.starter);
    this.show({ ...blank, name: await unusedName(blank.name) });
  }

  private async showCopy(map: MapDocument): Promise<void> {
    this.show({ ...map, name: await copyName(map.name) });
  }

  private show(map: MapDocument, ticket?: Ticket, past?: Past, editorId?: string): void {
    const bench = new Workbench(this.workshop, map, past);
    this.follow(new Autosave(bench, (notice) => this.app.say(notice), ticket, editorId));
  }

  /** Opens the bench that `autosave` saves, and reacts to its changes. */
  private follow(autosave: Autosave): void {
    const { bench } = autosave;
    let { committed: seen } = bench.history;
    bench.onChange = () => {
      // An alert lies over the map, and has been read once the work goes on.
      if (seen !== bench.history.committed && !autosave.hasFailed.value) this.app.say(undefined);
      seen = bench.history.committed;
      autosave.note();
      clearTimeout(this.checkTimer);
      this.checkTimer = setTimeout(() => this.bench.gesture ?? this.check(), CHECK_DELAY_MS);
      this.openMap.value = { ...this.openMap.peek()! };
    };
    this.openMap.value = { bench, autosave };
    this.lastCheck.value = UNCHECKED;
    bench.onChange();
  }

  /** For something that the player has asked for. */
  private attempt(work: () => Promise<void>): Promise<void> {
    return this.enqueue(() => {
      if (!this.autosave.hasFailed.value) this.app.say(undefined);
      return work();
    });
  }

  /** One at a time, so that none replaces the map that another is opening. */
  private enqueue(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(work)
      .catch((error: unknown) => this.app.report(error, () => this.catchUp())));
  }
}
