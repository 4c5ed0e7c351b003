import { signal } from '@preact/signals';
import type { MapDocument } from '../../content/map/document';
import { formatMap } from '../../content/map/text';
import { LONGEST_NAME } from '../../content/schema/values';
import type { Workbench } from '../../scenes/editor/workbench';
import { Memo } from '../browser/storage';
import { keepMap, keptMaps, newId, newTicket } from '../maps/library';
import { describeError } from '../notice';
import { freeName } from '../widgets/free-name';
import { forgetUnsaved, keepUnsaved } from './unsaved-maps';

const COPY = ' (copy)';

/** `name`, with a number if one of the player's maps has it. */
export async function unusedName(name: string): Promise<string> {
  const maps = await keptMaps().catch(() => []);
  return freeName(
    name,
    maps.map((kept) => kept.name),
  );
}

export const copyName = (name: string) => unusedName(name.slice(0, LONGEST_NAME - COPY.length) + COPY);

/** The id of the map that this tab had open before a reload. */
export const lastOpened = new Memo('strutfall.open-map', 'sessionStorage');

/**
 * Saves a bench's map and its undo history after every step, one save at a time. A map that nobody has changed
 * is not saved.
 */
export class Autosave {
  readonly hasFailed = signal(false);
  /** The state that needs no saving, or whose save failed. */
  private handled: MapDocument | undefined;
  private readonly saving = signal<Promise<void>>();

  constructor(
    public bench: Workbench,
    private readonly say: (notice: string | undefined) => void,
    public ticket = newTicket(),
    private readonly editorId = newId(),
  ) {
    lastOpened.write(ticket.id);
    this.handled = bench.history.committed;
  }

  get id(): string {
    return this.ticket.id;
  }

  get isAtRisk(): boolean {
    return this.hasFailed.value || this.saving.value !== undefined;
  }

  get words(): string {
    if (this.hasFailed.value) return 'Not saved';
    // The ticket is no signal, but it changes only during a save.
    return this.saving.value ? 'Saving…' : this.ticket.revision > 0 ? 'Saved' : 'Unchanged';
  }

  note(): void {
    if (!this.saving.value && this.handled !== this.bench.history.committed)
      this.saving.value = this.saveAndTell();
  }

  /** Waits for the saves that are due, trying a failed one again, and says whether all is saved. */
  async finish(): Promise<boolean> {
    if (this.hasFailed.value) this.handled = undefined;
    this.note();
    while (this.saving.value) await this.saving.value;
    return !this.hasFailed.value;
  }

  /** Saves it even if it has not changed here: another tab may have changed or deleted it. */
  keepNow(): Promise<boolean> {
    this.handled = undefined;
    return this.finish();
  }

  /** Stores at once what is not saved yet, for the editor's next visit. False if any of it could be lost. */
  keepUnsaved(): boolean {
    if (!this.isAtRisk) return true;
    const { editorId, ticket } = this;
    const map = this.bench.history.committed;
    return keepUnsaved({ editorId, ticket, name: map.name, text: formatMap(map) });
  }

  /** Gives up the changes that could not be saved, and takes down the notice about them. */
  discard(): void {
    forgetUnsaved(this.editorId);
    if (this.hasFailed.value) this.say(undefined);
  }

  private async saveAndTell(): Promise<void> {
    try {
      const news = await this.save();
      // This also takes down the notice of a failure that is over.
      if (news || this.hasFailed.value) this.say(news);
      this.hasFailed.value = false;
    } catch (error) {
      this.hasFailed.value = true;
      this.keepUnsaved();
      this.say(`${describeError(error)}\nYour map is not being saved. Export keeps it as a file.`);
    }
    this.saving.value = undefined;
    this.note();
    if (!this.isAtRisk) forgetUnsaved(this.editorId);
  }

  /** Gives what the player must be told, if anything. */
  private async save(): Promise<string | undefined> {
    const { editorId } = this;
    const { history } = this.bench;
    const { name } = (this.handled = history.committed);
    const text = formatMap(history.committed);
    const ticket = await keepMap(this.ticket, { name, text, editorId }, history.pastToKeep());
    if (ticket) return void (this.ticket = ticket);
    const copy = await copyName(name);
    this.ticket = newTicket();
    lastOpened.write(this.id);
    this.bench.rename(copy);
    return `Another tab has changed "${name}". Both are kept: this one is now "${copy}".`;
  }
}
