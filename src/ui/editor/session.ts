import { signal } from '@preact/signals';
import type { MapDocument } from '../../content/map/document';
import {
  findMapProblemsAndWarnings,
  findEntriesMissingForMap,
  rulesetWithMap,
  type MapProblem,
} from '../../content/map/playable';
import { readMapDocument } from '../../content/map/text';
import {
  checkFileSize,
  decodeUtf8File,
  FILE_SIGNATURE_BYTES,
  MAX_MAP_FILE_BYTES,
  rejectNonTextFile,
} from '../../content/mod-files';
import { throwContentError } from '../../content/problems';
import { blankMap } from '../../editor/edits';
import type { UndoStacks } from '../../editor/history';
import { isSameData } from '../../editor/measures';
import { MapEditor, type EditorContent } from '../../scenes/editor/map-editor';
import type { App } from '../app';
import type { MapListEntry } from '../maps/catalogue';
import { DEFAULT_MAP_CHOICE, nameOrIdOfMapChoice } from '../maps/choice';
import { deleteStoredMap, readStoredMap, listStoredMaps, readUndoStacks } from '../maps/library';
import type { StoredMapRevision } from '../maps/library';
import { describeError, type ErrorAlertAction } from '../errors';
import { askAboutNameClash } from '../widgets/question';
import { MapAutosave, nameForMapCopy, lastOpenedMapId, unusedMapName } from './autosave';
import { commitTypedText } from './controls';
import { readUnsavedMaps, type UnsavedMap } from './unsaved-maps';
import { SHIPPED_MAPS } from '../maps/shipped-maps';
import { browserModSelectionStore, readEnabledMods } from '../mods/choice';
import { loadEnabledModFiles, loadGameContent } from '../mods/load-content';

/** Loads the rules with the mods that are on. Rejects with a ContentError or a UserFacingError. */
async function loadEditorContent(): Promise<EditorContent> {
  const { ruleset, rules } = await loadGameContent({ map: 'empty' });
  const hasScenario = Object.values(ruleset.Scenario as object).some(({ length }) => length > 0);
  return {
    ruleset,
    rules,
    starter: readMapDocument(SHIPPED_MAPS.get(nameOrIdOfMapChoice(DEFAULT_MAP_CHOICE))!),
    scenarioMods: hasScenario ? await findScenarioMods() : [],
  };
}

async function findScenarioMods(): Promise<string[]> {
  const chosen = readEnabledMods();
  return (await loadEnabledModFiles(browserModSelectionStore))
    .filter(({ files }) => 'scenario.lua' in files)
    .map(({ folder }) => chosen.find((mod) => mod.folder === folder)?.name ?? folder);
}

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

/** A check simulates the forts for a while, so it waits for this long a pause in the editing. */
const CHECK_DELAY_MS = 250;
const DISCARD_QUESTION = 'The open map could not be saved in this browser. Close it, and lose the changes?';

interface MapCheck {
  readonly map?: MapDocument;
  readonly problems: readonly MapProblem[];
  /** The SaveNames that the map uses and the enabled mods lack. If there are any, `problems` is empty. */
  readonly missing: readonly string[];
}

const UNCHECKED: MapCheck = { problems: [], missing: [] };

/** Opens, saves and checks the editor's map. It outlives the editor's page, as during a test play. */
export class EditorSession {
  readonly lastCheck = signal(UNCHECKED);
  readonly isTestedAgainstComputer = signal(false);
  /** A MapEditor changes in place, so this signal is set again at each change that the editor reports. */
  private readonly openMap = signal<{ autosave: MapAutosave }>();
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();

  private constructor(
    private readonly app: App,
    public content: EditorContent,
  ) {}

  /** Opens the map that this tab had open, else the latest, else a new one. Rejects with a UserFacingError. */
  static async begin(app: App): Promise<EditorSession> {
    const session = new EditorSession(app, await loadEditorContent());
    const lastId = lastOpenedMapId.read();
    await session.showBlank();
    await session.enqueueRequest(async () => {
      for (const unsaved of readUnsavedMaps()) if (!(await session.recover(unsaved))) return;
      if (session.autosave.base.revision > 0) return;
      const maps = await listStoredMaps();
      const wanted = maps.find(({ id }) => id === lastId) ?? maps.at(0);
      await (wanted ? session.showStored(wanted.id) : session.showBlank());
    });
    return session;
  }

  /** Reading this subscribes a component to the editor's changes. Receiving the editor as a prop does not. */
  get editor(): MapEditor {
    return this.autosave.editor;
  }

  get autosave(): MapAutosave {
    return this.openMap.value!.autosave;
  }

  get isChecked(): boolean {
    return this.lastCheck.value.map === this.editor.history.committed;
  }

  /** Whether the last check found the map playable. */
  get isPlayable(): boolean {
    const { problems, missing } = this.lastCheck.value;
    return problems.every(({ isWarning }) => isWarning) && missing.length === 0;
  }

  /** Loads the mods that are on now, and what other tabs have saved, after the page was away. */
  refresh(): Promise<void> {
    void this.enqueue(async () => {
      const content = await loadEditorContent();
      if (isSameData(content.ruleset, this.content.ruleset)) return;
      const { history } = this.editor;
      this.content = content;
      this.autosave.editor = new MapEditor(content, history.committed, history);
      this.follow(this.autosave);
    });
    return this.followOtherTabs();
  }

  /** Shows the open map as another tab has left it, unless it has changes here too. */
  followOtherTabs(): Promise<void> {
    return this.enqueue(async () => {
      if (!(await this.autosave.finish())) return;
      const { id, revision } = this.autosave.base;
      if (revision === 0) return;
      const stored = (await listStoredMaps()).find((map) => map.id === id);
      const isUntouched = !this.autosave.isAtRisk && this.autosave.base.revision === revision;
      if (!isUntouched || stored?.revision === revision) return;
      const { committed: map } = this.editor.history;
      // The browser may have cleared its storage, and then this is the only copy.
      if (stored) await this.showStored(id);
      else this.show(map, undefined, this.editor.history);
      const news = stored
        ? 'has been changed in another tab'
        : 'has been deleted. Any change here saves it again';
      this.app.showAlert(`"${map.name}" ${news}.`);
    });
  }

  /** Stores unsaved changes, since the page may be about to close. False if something would be lost. */
  storeUnsaved(): boolean {
    const isTextValid = commitTypedText();
    return this.autosave.storeUnsaved() && isTextValid;
  }

  /** Whether the open map is saved, or the player agrees to lose it. */
  async mayClose(): Promise<boolean> {
    commitTypedText();
    if (await this.autosave.finish()) return true;
    if (!confirm(DISCARD_QUESTION)) return false;
    this.autosave.discard();
    return true;
  }

  /** Opens one of the player's own maps, a copy of any other map, or with no entry a new map. */
  open(entry?: MapListEntry): Promise<void> {
    return this.enqueueRequest(async () => {
      if (!(await this.mayClose())) return;
      if (!entry) return this.showBlank();
      if (entry.group === 'Your own') return this.showStored(nameOrIdOfMapChoice(entry.choice));
      await this.showCopy(readMapDocument(entry));
    });
  }

  /** Imports each file separately, and leaves the last valid one open. */
  import(files: readonly File[]): Promise<void> {
    return this.enqueueRequest(async () => {
      const refusals: string[] = [];
      for (const file of files) {
        try {
          await this.importMap(await readMapFile(file));
        } catch (error) {
          refusals.push(describeError(error));
        }
      }
      if (refusals.length > 0) this.app.showAlert(refusals.join('\n'));
    });
  }

  duplicate(): Promise<void> {
    return this.enqueueRequest(async () => {
      // Changes that could not be saved live on in the copy.
      if (!(await this.autosave.finish())) this.autosave.discard();
      await this.showCopy(this.editor.history.committed);
      await this.autosave.saveNow();
    });
  }

  remove(id: string): Promise<void> {
    return this.enqueueRequest(async () => {
      await this.autosave.finish();
      await deleteStoredMap(id);
      // The deletion may have made room for a save that failed.
      if (id !== this.autosave.base.id) return void (await this.autosave.finish());
      this.autosave.discard();
      await this.showBlank();
    });
  }

  /** Brings `lastCheck` up to date at once. */
  check(): void {
    if (this.isChecked) return;
    const map = this.editor.history.committed;
    const { ruleset } = this.content;
    const missing = findEntriesMissingForMap(map, ruleset);
    const problems = missing.length > 0 ? [] : findMapProblemsAndWarnings(rulesetWithMap(ruleset, map));
    this.editor.problemPlaces = problems.flatMap(({ at }) => at ?? []);
    this.lastCheck.value = { map, problems, missing };
  }

  /** Applies a recovery action that changes which mods are on, and loads them. */
  async changeMods(recovery: ErrorAlertAction): Promise<void> {
    await this.enqueueRequest(async () => recovery.apply());
    await this.refresh();
  }

  private async importMap(map: MapDocument): Promise<void> {
    if (!(await this.mayClose())) return;
    const sameName = (await listStoredMaps().catch(() => [])).find(({ name }) => name === map.name);
    const answer = sameName ? await askAboutNameClash('map', map.name) : 'keep-both';
    if (sameName && answer === 'replace') {
      await this.showStored(sameName.id);
      this.editor.replaceMap(map);
    } else if (answer) {
      this.show({ ...map, name: await unusedMapName(map.name) });
      await this.autosave.saveNow();
    }
  }

  /** Opens a map that a closed page had not saved. Returns whether it is saved now. */
  private async recover({ editorId, ticket: base, name, text }: UnsavedMap): Promise<boolean> {
    const map = readMapDocument({ file: name, text });
    const stored = await readStoredMap(base.id).catch(() => {});
    // The closed page's last save may have succeeded. If another tab has saved since, this becomes a copy.
    if (stored && (stored.revision === base.revision || stored.editorId === editorId)) {
      await this.showStored(stored.id, editorId);
      this.editor.replaceMap(map);
    } else this.show(map, base, undefined, editorId);
    return this.autosave.saveNow();
  }

  private async showStored(id: string, editorId?: string): Promise<void> {
    const stored = await readStoredMap(id);
    const map = readMapDocument({ file: stored.name, text: stored.text });
    this.show(map, { id, revision: stored.revision }, await readUndoStacks(stored), editorId);
  }

  private async showBlank(): Promise<void> {
    const blank = blankMap(this.content.starter);
    this.show({ ...blank, name: await unusedMapName(blank.name) });
  }

  private async showCopy(map: MapDocument): Promise<void> {
    this.show({ ...map, name: await nameForMapCopy(map.name) });
  }

  private show(map: MapDocument, base?: StoredMapRevision, stacks?: UndoStacks, editorId?: string): void {
    const editor = new MapEditor(this.content, map, stacks);
    this.follow(new MapAutosave(editor, (notice) => this.app.showAlert(notice), base, editorId));
  }

  /** Opens the editor that `autosave` saves, and reacts to its changes. */
  private follow(autosave: MapAutosave): void {
    const { editor } = autosave;
    let { committed: seen } = editor.history;
    editor.onChange = () => {
      // A notice covers part of the map, so the next edit dismisses it.
      if (seen !== editor.history.committed && !autosave.hasFailed.value) this.app.showAlert(undefined);
      seen = editor.history.committed;
      autosave.saveIfChanged();
      clearTimeout(this.checkTimer);
      this.checkTimer = setTimeout(() => this.editor.gesture ?? this.check(), CHECK_DELAY_MS);
      this.openMap.value = { ...this.openMap.peek()! };
    };
    this.openMap.value = { autosave };
    this.lastCheck.value = UNCHECKED;
    editor.onChange();
  }

  /** Queues work that the player has asked for, and first clears any old notice. */
  private enqueueRequest(work: () => Promise<void>): Promise<void> {
    return this.enqueue(() => {
      if (!this.autosave.hasFailed.value) this.app.showAlert(undefined);
      return work();
    });
  }

  /** Runs work one piece at a time, so that none replaces the map that another is opening. */
  private enqueue(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(work)
      .catch((error: unknown) => this.app.showError(error, () => this.refresh())));
  }
}
