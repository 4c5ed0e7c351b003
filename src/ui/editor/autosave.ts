import { signal } from '@preact/signals';
import type { MapDocument } from '../../content/map/document';
import { formatMap } from '../../content/map/text';
import { MAX_CONTENT_NAME_CHARS } from '../../content/schema/values';
import type { MapEditor } from '../../scenes/editor/map-editor';
import { LocalStorageText } from '../browser/storage';
import { storeMap, listStoredMaps, newUniqueId, unsavedStoredMapRevision } from '../maps/library';
import { describeError } from '../errors';
import { uniqueName } from '../unique-name';
import { deleteUnsavedMap, storeUnsavedMap } from './unsaved-maps';

const COPY = ' (copy)';

/** `name`, with a number added if one of the player's maps already has it. */
export async function unusedMapName(name: string): Promise<string> {
  const names = (await listStoredMaps().catch(() => [])).map((stored) => stored.name);
  return uniqueName(name, names);
}

export const nameForMapCopy = (name: string) =>
  unusedMapName(name.slice(0, MAX_CONTENT_NAME_CHARS - COPY.length) + COPY);

/** The id of the map that this tab had open before a reload. */
export const lastOpenedMapId = new LocalStorageText('strutfall.open-map', 'sessionStorage');

/** Saves an editor's map and undo history after every step, one save at a time. An unchanged map is not saved. */
export class MapAutosave {
  readonly hasFailed = signal(false);
  /** The latest state of the map that needs no saving, or whose save was started. */
  private lastAttempt: MapDocument | undefined;
  private readonly saving = signal<Promise<void>>();

  constructor(
    public editor: MapEditor,
    private readonly say: (notice: string | undefined) => void,
    /** The stored revision that the next save replaces. */
    public base = unsavedStoredMapRevision(),
    private readonly editorId = newUniqueId(),
  ) {
    lastOpenedMapId.write(base.id);
    this.lastAttempt = editor.history.committed;
  }

  get isAtRisk(): boolean {
    return this.hasFailed.value || this.saving.value !== undefined;
  }

  get statusText(): string {
    if (this.hasFailed.value) return 'Not saved';
    // `base` is not a signal, but it changes only during a save.
    return this.saving.value ? 'Saving…' : this.base.revision > 0 ? 'Saved' : 'Unchanged';
  }

  saveIfChanged(): void {
    if (!this.saving.value && this.lastAttempt !== this.editor.history.committed)
      this.saving.value = this.saveAndReport();
  }

  /** Waits for the saves that are due, retrying a failed one. Returns whether everything is saved. */
  async finish(): Promise<boolean> {
    if (this.hasFailed.value) this.lastAttempt = undefined;
    this.saveIfChanged();
    while (this.saving.value) await this.saving.value;
    return !this.hasFailed.value;
  }

  /** Saves the map even if it has not changed here: another tab may have changed or deleted it. */
  saveNow(): Promise<boolean> {
    this.lastAttempt = undefined;
    return this.finish();
  }

  /** Stores any unsaved changes at once, for the editor's next visit. False if they could be lost. */
  storeUnsaved(): boolean {
    if (!this.isAtRisk) return true;
    const { editorId, base } = this;
    const map = this.editor.history.committed;
    return storeUnsavedMap({ editorId, ticket: base, name: map.name, text: formatMap(map) });
  }

  /** Discards the changes that could not be saved, and removes the notice about them. */
  discard(): void {
    deleteUnsavedMap(this.editorId);
    if (this.hasFailed.value) this.say(undefined);
  }

  private async saveAndReport(): Promise<void> {
    try {
      const news = await this.save();
      // With no news, this clears the notice of an earlier failure.
      if (news || this.hasFailed.value) this.say(news);
      this.hasFailed.value = false;
    } catch (error) {
      this.hasFailed.value = true;
      this.storeUnsaved();
      this.say(`${describeError(error)}\nYour map is not being saved. Export keeps it as a file.`);
    }
    this.saving.value = undefined;
    this.saveIfChanged();
    if (!this.isAtRisk) deleteUnsavedMap(this.editorId);
  }

  /** Returns a message for the player, if there is one. */
  private async save(): Promise<string | undefined> {
    const { editorId } = this;
    const { history } = this.editor;
    const { name } = (this.lastAttempt = history.committed);
    const text = formatMap(history.committed);
    const saved = await storeMap(this.base, { name, text, editorId }, history.stacksToStore());
    if (saved) return void (this.base = saved);
    const copy = await nameForMapCopy(name);
    this.base = unsavedStoredMapRevision();
    lastOpenedMapId.write(this.base.id);
    this.editor.rename(copy);
    return `Another tab has changed "${name}". Both are kept: this one is now "${copy}".`;
  }
}
