import type { MapDocument } from '../../content/map/document';
import { formatMap } from '../../content/map/text';
import type { Workbench } from '../../scenes/editor/workbench';
import { keepMap, newTicket, type Ticket } from '../maps/library';
import { Memo } from '../browser/memo';
import { describeError } from '../notice';

const COPY = ' (copy)';
const LONGEST_NAME = 64;

export const copyName = (name: string) => name.slice(0, LONGEST_NAME - COPY.length) + COPY;

/** The id of the map that this tab had open before a reload. */
export const lastOpened = new Memo('strutfall.open-map', 'sessionStorage');

/** Saves a bench's map after every step, one save at a time. A map that nobody has changed is not saved. */
export class Autosave {
  hasFailed = false;
  private ticket!: Ticket;
  /** The state that needs no saving, or whose save failed. */
  private handled: MapDocument | undefined;
  private saving: Promise<void> | undefined;

  constructor(
    private readonly bench: Workbench,
    ticket: Ticket | undefined,
    private readonly onChange: () => void,
    private readonly say: (notice: string) => void,
  ) {
    this.hold(ticket ?? newTicket());
    this.handled = bench.history.committed;
  }

  get id(): string {
    return this.ticket.id;
  }

  get isAtRisk(): boolean {
    return this.hasFailed || this.saving !== undefined;
  }

  get words(): string {
    if (this.hasFailed) return 'Not saved';
    return this.saving ? 'Saving…' : this.ticket.revision > 0 ? 'Saved' : 'Unchanged';
  }

  note(): void {
    if (!this.saving && this.handled !== this.bench.history.committed) this.run(this.save());
  }

  /** Waits for the saves that are due, trying a failed one again, and says whether all is saved. */
  async finish(): Promise<boolean> {
    if (this.hasFailed) this.handled = undefined;
    this.note();
    while (this.saving) await this.saving;
    return !this.hasFailed;
  }

  /** Saves it even if it has not changed. */
  keepNow(): Promise<boolean> {
    if (this.ticket.revision === 0 && !this.saving) this.handled = undefined;
    return this.finish();
  }

  /** For a map that is being put in the library already. */
  async adopt(adding: Promise<Ticket>): Promise<void> {
    this.run(adding.then((ticket) => this.hold(ticket)));
    await this.saving;
  }

  private run(work: Promise<void>): void {
    const fail = (error: unknown) => {
      if (!this.hasFailed)
        this.say(`${describeError(error)}\nYour map is not being saved. Export keeps it as a file.`);
      return true;
    };
    this.saving = work
      .then(() => false, fail)
      .then((hasFailed) => {
        [this.hasFailed, this.saving] = [hasFailed, undefined];
        this.note();
        this.onChange();
      });
  }

  private async save(): Promise<void> {
    const map = (this.handled = this.bench.history.committed);
    const ticket = await keepMap(this.ticket, map.name, formatMap(map));
    if (ticket) return this.hold(ticket);
    this.hold(newTicket());
    this.handled = undefined;
    this.bench.rename(copyName(map.name));
    this.say(
      `Another tab has changed "${map.name}". Both are kept: this one is now "${copyName(map.name)}".`,
    );
  }

  private hold(ticket: Ticket): void {
    this.ticket = ticket;
    lastOpened.write(ticket.id);
  }
}
