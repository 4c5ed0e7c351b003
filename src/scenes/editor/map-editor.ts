import type { UncompiledRuleset } from '../../content';
import type { MapDocument } from '../../content/map/document';
import type { MapEdit } from '../../editor/edits';
import { MapHistory, type UndoStacks } from '../../editor/history';
import { hasMapItem, itemCentreX, listMapItems, type MapItem } from '../../editor/items';
import { isSameData } from '../../editor/measures';
import { isMapSymmetric } from '../../editor/mirror';
import { terrainHeightAt } from '../../editor/terrain/heights';
import { METRE } from '../../fixed';
import type { Command, Rules, Viewpoint } from '../../sim';
import { CameraRig } from '../../view/camera-rig';
import { distance, toSimPoint, type Vec } from '../../view/space';
import type { WorldCursor } from '../input/picking';
import { SceneryDropAnimation, settleScenery } from './dropping';
import { EditorMapCache } from './editor-map-cache';
import { editorToolGroups, SELECT_TOOL, type EditorTool } from './tools';

/** For the terrain, `x` is where it was clicked, which selects a chunk. */
type EditorSelection = MapItem | { readonly type: 'terrain'; readonly x?: number };

/** A command that would change a fort, and the viewpoint of the player who would issue it. */
export interface FortCommandDraft {
  readonly viewpoint: Viewpoint;
  readonly command: Command;
}

/** A drag in progress. All the edits that it applies make one undo step. */
export interface EditorGesture {
  /** For a brush stroke, the height that Flatten and Cliff work towards. */
  readonly level?: number;
  /** For a strut drag, what a release would build. */
  draft?: FortCommandDraft;
  move(at: Vec): void;
  /** Called once a frame. */
  hold?(seconds: number): void;
  release?(): void;
}

/** The game content that maps are edited with. */
export interface EditorContent {
  readonly ruleset: UncompiledRuleset;
  readonly rules: Rules;
  /** The map that the Starter fort tool copies from. */
  readonly starter: MapDocument;
  /** The names of the mods whose scenarios add to a map's forts, or remove them. */
  readonly scenarioMods: readonly string[];
}

const REFUSAL_SHOWN_MS = 3500;
/** The camera can zoom out until the terrain fills this share of the view. */
const MIN_TERRAIN_SHARE = 0.8;
/** A press that moves less than this is a click. */
const CLICK_PX = 5;

/** Turns mirror mode off if the halves differ, as in a hand-edited file: the first edit would overwrite one. */
const withSafeMirrorMode = (map: MapDocument) =>
  map.mirror && !isMapSymmetric(map) ? { ...map, mirror: false } : map;

/** One open map with its undo history, camera, tool and selection. It outlives the page that shows it. */
export class MapEditor {
  readonly history: MapHistory;
  readonly live: EditorMapCache;
  readonly rig: CameraRig;
  readonly toolGroups;
  readonly dropAnimation = new SceneryDropAnimation();
  readonly brush = { radius: 5, strength: 0.5 };
  tool = SELECT_TOOL;
  selection: EditorSelection | undefined;
  /** The pointer in CSS pixels from the canvas's corner, or undefined while it is off the canvas. */
  pointer: Vec | undefined;
  isShiftDown = false;
  /** Whether the pointer last used was a finger rather than the mouse. */
  isTouch = false;
  gesture: EditorGesture | undefined;
  problemPlaces: readonly Vec[] = [];
  /** Called after any change that the page shows. */
  onChange = () => {};
  private refusal = { message: '', untilMs: 0 };

  constructor(
    readonly content: EditorContent,
    document: MapDocument,
    stacks?: UndoStacks,
  ) {
    this.history = new MapHistory(withSafeMirrorMode(document), stacks);
    this.live = new EditorMapCache(content.rules, this.document);
    this.rig = new CameraRig(this.live.map);
    this.rig.setBounds(this.live.map, MIN_TERRAIN_SHARE);
    this.toolGroups = editorToolGroups(content.rules);
  }

  get document(): MapDocument {
    return this.history.document;
  }

  /** The point of the map under the pointer, in metres. */
  get place(): Vec | undefined {
    return this.pointer && this.rig.toWorld(this.pointer);
  }

  /** The size of a screen pixel, in metres. */
  get pixel(): number {
    return 1 / this.rig.pixelsPerMetre;
  }

  get selectedItem(): MapItem | undefined {
    return this.selection?.type === 'terrain' ? undefined : this.selection;
  }

  get selectedChunk() {
    const { selection, live } = this;
    if (selection?.type !== 'terrain' || selection.x === undefined) return undefined;
    return live.terrain.chunks[live.terrain.indexAt(selection.x)];
  }

  readonly groundAt = (x: number): Vec => ({ x, y: terrainHeightAt(this.document, x) });

  cursorAt(place: Vec): WorldCursor {
    return { ...toSimPoint(place), pixel: METRE / this.rig.pixelsPerMetre };
  }

  isWithinClick(from: Vec, to: Vec): boolean {
    return distance(from, to) * this.rig.pixelsPerMetre < CLICK_PX;
  }

  /** Why the latest edit was refused. Empty again after a few seconds. */
  get refusalMessage(): string {
    return performance.now() < this.refusal.untilMs ? this.refusal.message : '';
  }

  showRefusal(message: string): void {
    this.refusal = { message, untilMs: performance.now() + REFUSAL_SHOWN_MS };
    this.onChange();
  }

  /** Adds an edit to the pending undo step. */
  apply(edit: MapEdit): void {
    this.history.apply(edit);
    this.live.follow(this.document);
  }

  /** Makes `edit` the only edit of the pending undo step. */
  replacePending(edit: MapEdit): void {
    this.history.cancel();
    this.apply(edit);
  }

  /** Makes an edit as an undo step of its own. Returns the reason if it is refused. */
  commitEdit(edit: MapEdit): string | undefined {
    this.cancel();
    this.apply(edit);
    return this.commit();
  }

  /** Replaces the whole map, as one undo step. The new map's scenery is not dropped again. */
  replaceMap(map: MapDocument): void {
    this.history.cancel();
    this.history.apply({ kind: 'replace', map: withSafeMirrorMode(map) });
    this.history.commit();
    this.refresh();
  }

  /** Ends the pending undo step. Shows and returns the reason if it is refused. */
  commit(): string | undefined {
    const refusal = settleScenery(this) ?? this.history.commit();
    this.showRefusal(refusal ? `Not done: ${refusal}` : '');
    this.cancel();
    return refusal;
  }

  cancel(): void {
    this.history.cancel();
    this.refresh();
  }

  undoOrRedo(direction: 'undo' | 'redo'): void {
    // During a drag, either one only cancels the drag.
    if (!this.gesture) this.history[direction]();
    this.cancel();
  }

  /** Renames the map without an undo step, so that it can be done while one is pending. */
  rename(name: string): void {
    const { history } = this;
    history.committed = { ...history.committed, name };
    history.document = { ...history.document, name };
    this.onChange();
  }

  pickTool(tool: EditorTool): void {
    this.tool = tool;
    this.cancel();
  }

  select(selection: EditorSelection | undefined): void {
    this.selection = selection;
    this.onChange();
  }

  /** Selects `item`, or the nearest of its type if mirroring or settling has changed it. */
  selectNearest(item: MapItem): void {
    const gap = (other: MapItem) => Math.abs(itemCentreX(other) - itemCentreX(item));
    const alike = listMapItems(this.document).filter(({ type }) => type === item.type);
    this.select(alike.find((each) => isSameData(each, item)) ?? alike.toSorted((a, b) => gap(a) - gap(b))[0]);
  }

  private refresh(): void {
    const { document, live, selectedItem } = this;
    this.gesture = undefined;
    live.follow(document);
    live.refreshField();
    this.rig.setBounds(live.map, MIN_TERRAIN_SHARE);
    this.select(selectedItem && !hasMapItem(document, selectedItem) ? undefined : this.selection);
  }
}
