import type { MapDocument } from '../content/map/document';
import { applyMapEdit, type MapEdit } from './edits';
import { isSameData } from './measures';
import { explainInvalidMap } from './refusals';
import { diffHeights, applyHeightPatch, type HeightPatch } from './terrain/heights';

/** The values that an undo step's fields had before the step, or after it. */
interface Patch extends HeightPatch {
  readonly fields: Partial<MapDocument>;
}

export interface UndoStep {
  readonly kind: MapEdit['kind'];
  readonly before: Patch;
  readonly after: Patch;
}

/** What can be undone and redone from one state of a map. The next step to take is last in each list. */
export interface UndoStacks {
  /** The version of the map format. Steps are not migrated, so those of another version are dropped. */
  readonly version: number;
  readonly undoable: readonly UndoStep[];
  readonly redoable: readonly UndoStep[];
}

export const MAX_UNDO_STEPS = 500;
/** The limit on each stored list of steps, as JSON. The lists are written again after every step. */
export const MAX_STORED_UNDO_CHARS = 2_000_000;

/** A map and its undo history. All edits from one `commit` to the next, such as a brush stroke, are one step. */
export class MapHistory {
  /** The map with the pending step's edits applied. */
  document: MapDocument;
  /** The map after the last committed step. It can always be saved and read back. */
  committed: MapDocument;
  readonly undoable: UndoStep[];
  readonly redoable: UndoStep[];
  readonly version: number;
  /** The kind of the first edit since the last commit, if there is one. */
  pendingKind: MapEdit['kind'] | undefined;

  constructor(document: MapDocument, stacks?: UndoStacks) {
    this.document = this.committed = document;
    this.version = document.version;
    const usable = stacks?.version === this.version ? stacks : undefined;
    this.undoable = usable?.undoable.slice() ?? [];
    this.redoable = usable?.redoable.slice() ?? [];
  }

  /** The part of the history that is stored with the map. */
  stacksToStore(): UndoStacks {
    const { version, undoable, redoable } = this;
    return { version, undoable: stepsThatFit(undoable), redoable: stepsThatFit(redoable) };
  }

  apply(edit: MapEdit): void {
    this.pendingKind ??= edit.kind;
    this.document = applyMapEdit(this.document, edit);
  }

  /** Discards the pending step. */
  cancel(): void {
    this.pendingKind = undefined;
    this.document = this.committed;
  }

  /** Ends the pending step. One that would make the map unreadable is discarded, and the reason is returned. */
  commit(): string | undefined {
    const { committed, document, pendingKind: kind } = this;
    const hasChanged = kind !== undefined && !isSameData(committed, document);
    const refusal = hasChanged ? explainInvalidMap(document) : undefined;
    if (hasChanged && !refusal) {
      this.undoable.push({ kind, before: patchTo(committed, document), after: patchTo(document, committed) });
      if (this.undoable.length > MAX_UNDO_STEPS) this.undoable.shift();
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

  private move(from: UndoStep[], to: UndoStep[], patch: 'before' | 'after'): void {
    const step = from.pop();
    if (step) {
      to.push(step);
      this.committed = applyPatch(this.committed, step[patch]);
    }
    this.cancel();
  }
}

const stepChars = new WeakMap<UndoStep, number>();

/** The latest steps that fit in storage, and always the very last, however large it is. */
function stepsThatFit(steps: readonly UndoStep[]): UndoStep[] {
  let characters = 0;
  const overflowing = steps.findLastIndex((step) => {
    if (!stepChars.has(step)) stepChars.set(step, JSON.stringify(step).length);
    characters += stepChars.get(step)!;
    return characters > MAX_STORED_UNDO_CHARS;
  });
  return steps.slice(Math.min(overflowing + 1, steps.length - 1));
}

/** The patch that turns `source` into `target`. */
function patchTo(target: MapDocument, source: MapDocument): Patch {
  const keys = Object.keys({ ...source, ...target }) as (keyof MapDocument)[];
  const changed = keys.filter((key) => source[key] !== target[key]);
  const fields = Object.fromEntries(changed.map((key) => [key, target[key]]));
  const [was, is] = [source.terrain, target.terrain];
  if (!was || !is || was === is || !isSameData({ ...was, heights: 0 }, { ...is, heights: 0 }))
    return { fields };

  // Only heights differ, and the patch holds just those.
  delete fields.terrain;
  return { fields, ...diffHeights(was, is) };
}

function applyPatch(document: MapDocument, patch: Patch): MapDocument {
  const terrain = document.terrain && applyHeightPatch(document.terrain, patch);
  return { ...document, ...patch.fields, ...(terrain && { terrain }) };
}
