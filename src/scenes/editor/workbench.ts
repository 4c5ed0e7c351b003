import type { Ruleset } from '../../content';
import type { MapDocument } from '../../content/map/document';
import type { Action } from '../../editor/actions';
import { History, type Past } from '../../editor/history';
import { isSame } from '../../editor/measures';
import { isMirrored } from '../../editor/mirror';
import { thingsOf, xOf, type Thing } from '../../editor/things';
import { METRE } from '../../fixed';
import type { Rules } from '../../sim';
import { CameraRig } from '../../view/camera-rig';
import { toPoint, type Vec } from '../../view/space';
import type { Cursor } from '../input/picking';
import { Falls, settleScenery } from './falls';
import { LiveMap } from './live-map';
import { SELECT, toolGroups, type Tool, type ToolGroup } from './tools';

/** `x` is where the terrain was clicked, which marks a chunk. */
export type Selection = Thing | { readonly type: 'terrain'; readonly x?: number };

/** What a held button is doing. All that it applies is one step. */
export interface Gesture {
  move?(at: Vec): void;
  /** Once a frame. */
  hold?(seconds: number): void;
  release?(): void;
}

export interface Workshop {
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  /** The map whose forts the starter fort is copied from. */
  readonly starter: MapDocument;
}

const COMPLAINT_MS = 3500;
const FINGER_REACH_FACTOR = 2;
/** The view can draw back until the terrain fills this much of it. */
const WIDEST_SHARE = 0.8;

/** A file that was changed by hand would lose one of its halves to the first edit in mirror mode. */
const editable = (map: MapDocument) => (map.mirror && !isMirrored(map) ? { ...map, mirror: false } : map);

/** One open map, and all the state of working on it. It outlives the page that shows it. */
export class Workbench {
  readonly history: History;
  readonly live: LiveMap;
  readonly rig: CameraRig;
  readonly groups: readonly ToolGroup[];
  readonly falls = new Falls();
  readonly brush = { radius: 5, strength: 0.5 };
  tool: Tool = SELECT;
  selection: Selection | undefined;
  /** In CSS pixels from the canvas's corner; undefined when the mouse is elsewhere. */
  pointer: Vec | undefined;
  isShiftDown = false;
  /** Whether a finger was last used, and not the mouse. */
  isTouch = false;
  gesture: Gesture | undefined;
  /** The places of the map's problems. */
  flagged: readonly Vec[] = [];
  /** Called after any change that the page shows. */
  onChange = () => {};
  private complaint = { words: '', untilMs: 0 };

  constructor(
    readonly workshop: Workshop,
    document: MapDocument,
    past?: Past,
  ) {
    this.history = new History(editable(document), past);
    this.live = new LiveMap(workshop.rules, this.document);
    this.rig = new CameraRig(this.live.map);
    this.rig.roam(this.live.map, WIDEST_SHARE);
    this.groups = toolGroups(workshop.rules);
  }

  get document(): MapDocument {
    return this.history.document;
  }

  /** The place under the mouse, in metres. */
  get place(): Vec | undefined {
    return this.pointer && this.rig.toWorld(this.pointer);
  }

  /** How much further than the mouse the pointer reaches for things. */
  get reachFactor(): number {
    return this.isTouch ? FINGER_REACH_FACTOR : 1;
  }

  cursorAt(place: Vec): Cursor {
    return { ...toPoint(place), pixel: METRE / this.rig.pixelsPerMetre };
  }

  /** The latest refusal, for a moment. */
  get complaintWords(): string | undefined {
    return performance.now() < this.complaint.untilMs ? this.complaint.words : undefined;
  }

  complain(words: string): void {
    this.complaint = { words, untilMs: performance.now() + COMPLAINT_MS };
    this.onChange();
  }

  /** Adds to the unfinished step. */
  apply(action: Action): void {
    this.history.apply(action);
    this.live.follow(this.document);
  }

  /** Replaces the unfinished step. */
  tryOut(action: Action): void {
    this.history.cancel();
    this.apply(action);
  }

  /** A whole step. Gives the reason if it is refused. */
  do(action: Action): string | undefined {
    this.cancel();
    this.apply(action);
    return this.commit();
  }

  /** Puts another map in this one's place, as one step. Its scenery stays where it is. */
  replace(map: MapDocument): void {
    this.history.cancel();
    this.history.apply({ kind: 'replace', map: editable(map) });
    this.history.commit();
    this.refresh();
  }

  commit(): string | undefined {
    const lost = settleScenery(this);
    if (lost) this.history.cancel();
    const refusal = lost ?? this.history.commit();
    this.complain(refusal ? `Not done: ${refusal}` : '');
    this.refresh();
    return refusal;
  }

  cancel(): void {
    this.history.cancel();
    this.refresh();
  }

  travel(way: 'undo' | 'redo'): void {
    // In mid-drag, the drag is what there is to take back.
    if (this.gesture) return this.cancel();
    this.history[way]();
    this.refresh();
  }

  /** Not as a step, so that it can happen in the middle of one. */
  rename(name: string): void {
    const { history } = this;
    history.committed = { ...history.committed, name };
    history.document = { ...history.document, name };
    this.onChange();
  }

  pick(tool: Tool): void {
    this.tool = tool;
    this.cancel();
  }

  select(selection: Selection | undefined): void {
    this.selection = selection;
    this.onChange();
  }

  /** Selects what became of a thing: mirroring or settling may have changed it. */
  selectLike(thing: Thing): void {
    const gap = (other: Thing) => Math.abs(xOf(other) - xOf(thing));
    const alike = thingsOf(this.document).filter(({ type }) => type === thing.type);
    this.select(alike.find((other) => isSame(other, thing)) ?? alike.toSorted((a, b) => gap(a) - gap(b))[0]);
  }

  private refresh(): void {
    const { selection } = this;
    this.gesture = undefined;
    this.live.follow(this.document);
    this.live.layOut();
    this.rig.roam(this.live.map, WIDEST_SHARE);
    const isGone =
      selection &&
      selection.type !== 'terrain' &&
      !thingsOf(this.document).some((thing) => isSame(thing, selection));
    this.select(isGone ? undefined : selection);
  }
}
