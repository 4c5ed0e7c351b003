import type { MapDocument } from '../content/map/document';
import { perform, type Action } from './actions';
import { isSame } from './measures';
import { explainRefusal } from './refusals';
import { changedHeights, withHeights, type HeightPatch } from './terrain/heights';

/** The fields that a step changed, as they were on one side of it. */
interface Patch extends HeightPatch {
  readonly fields: Partial<MapDocument>;
}

export interface Step {
  readonly kind: Action['kind'];
  readonly before: Patch;
  readonly after: Patch;
}

/** The steps on either side of one state of a map. In each list, the next to be taken is last. */
export interface Past {
  /** Of the map's format. Steps are not migrated, so those of another version are dropped. */
  readonly version: number;
  readonly undoable: readonly Step[];
  readonly redoable: readonly Step[];
}

export const MOST_STEPS = 500;
/** How much of each list is saved with a map, as JSON. It is written again at every step. */
export const MOST_KEPT_CHARACTERS = 2_000_000;

/** A map and its past. All the actions from one `commit` to the next, such as a stroke's dabs, are one step. */
export class History {
  /** With the unfinished step's actions in it. */
  document: MapDocument;
  /** As of the last step. It can always be saved and read back. */
  committed: MapDocument;
  readonly undoable: Step[] = [];
  readonly redoable: Step[] = [];
  readonly version: number;
  /** The kind of the step that is under way. */
  unfinished: Action['kind'] | undefined;

  constructor(document: MapDocument, past?: Past) {
    this.document = this.committed = document;
    this.version = document.version;
    if (past?.version !== this.version) return;
    this.undoable.push(...past.undoable);
    this.redoable.push(...past.redoable);
  }

  /** As much of the past as is saved with the map. */
  pastToKeep(): Past {
    return { version: this.version, undoable: nearest(this.undoable), redoable: nearest(this.redoable) };
  }

  apply(action: Action): void {
    this.unfinished ??= action.kind;
    this.document = perform(this.document, action);
  }

  /** Drops the unfinished step. */
  cancel(): void {
    this.unfinished = undefined;
    this.document = this.committed;
  }

  /** Ends the step. One that would spoil the map is dropped instead, and the reason is returned. */
  commit(): string | undefined {
    const { committed, document, unfinished: kind } = this;
    const hasChanged = kind !== undefined && !isSame(committed, document);
    const refusal = hasChanged ? explainRefusal(document) : undefined;
    if (hasChanged && !refusal) {
      this.undoable.push({ kind, before: patchTo(committed, document), after: patchTo(document, committed) });
      if (this.undoable.length > MOST_STEPS) this.undoable.shift();
      this.redoable.length = 0;
      this.committed = document;
    }
    this.cancel();
    return refusal;
  }

  undo(): void {
    this.move(this.undoable, this.redoable, 'before');
  }

  redo(): void {
    this.move(this.redoable, this.undoable, 'after');
  }

  private move(from: Step[], to: Step[], side: 'before' | 'after'): void {
    const step = from.pop();
    if (step) {
      to.push(step);
      this.committed = patched(this.committed, step[side]);
    }
    this.cancel();
  }
}

const knownSizes = new WeakMap<Step, number>();

/** The last steps that fit, and the very last however large it is. */
function nearest(steps: readonly Step[]): Step[] {
  let characters = 0;
  const overflowing = steps.findLastIndex((step) => {
    if (!knownSizes.has(step)) knownSizes.set(step, JSON.stringify(step).length);
    characters += knownSizes.get(step)!;
    return characters > MOST_KEPT_CHARACTERS;
  });
  return steps.slice(Math.min(overflowing + 1, steps.length - 1));
}

/** What turns `source` into `target`. */
function patchTo(target: MapDocument, source: MapDocument): Patch {
  const keys = Object.keys({ ...source, ...target }) as (keyof MapDocument)[];
  const changed = keys.filter((key) => source[key] !== target[key]);
  const pick = (chosen: typeof keys) => Object.fromEntries(chosen.map((key) => [key, target[key]]));
  const [was, is] = [source.terrain, target.terrain];
  if (!was || !is || was === is || !isSame({ ...was, heights: 0 }, { ...is, heights: 0 }))
    return { fields: pick(changed) };

  return { fields: pick(changed.filter((key) => key !== 'terrain')), ...changedHeights(was, is) };
}

function patched(document: MapDocument, patch: Patch): MapDocument {
  const terrain = document.terrain && withHeights(document.terrain, patch);
  return { ...document, ...patch.fields, ...(terrain && { terrain }) };
}
