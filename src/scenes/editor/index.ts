import { Scene } from 'phaser';
import { withPlaceholderPieces } from '../../editor/fort-sandbox';
import { aimCamera } from '../../view/aim-camera';
import { Brush } from '../../view/brush';
import { drawBackdrop } from '../../view/draw-backdrop';
import { drawLandmarks } from '../../view/draw-land';
import { drawForts } from '../../view/draw-world';
import { LandView } from '../../view/terrain/land-view';
import { materialNamed } from '../../view/terrain/materials';
import { Canvas } from '../canvas';
import { drawMapItems } from './draw-items';
import { drawEditorOverlay } from './draw-overlay';
import { listenToEditorInput } from './editor-input';
import { draftFortCommand, explainDraftRefusal } from './fort-building';
import { describeMapItem, hoveredMapItem, mapOrItemBounds, zoomToRect } from './item-shapes';
import type { MapEditor } from './map-editor';

/** What the page shows at the mouse: a caption beside it, and a CSS cursor. */
export interface CursorFeedback {
  readonly caption?: string;
  readonly isRefusal?: boolean;
  readonly cursor: string;
}

/** Draws the open map as a match would, and the editor's guides over it. */
class EditorScene extends Scene {
  private backdrop!: Brush;
  private land!: LandView;
  private items!: Brush;
  private guides!: Brush;

  constructor(
    private readonly editor: MapEditor,
    private readonly beforeFrame: (elapsedSeconds: number) => void,
  ) {
    super({ key: 'editor', active: true });
  }

  create(): void {
    this.backdrop = new Brush(this);
    this.land = new LandView(this, this.editor.live.terrain);
    this.items = new Brush(this);
    this.land.addWaterFront();
    this.guides = new Brush(this);
  }

  override update(nowMs: number): void {
    const { editor, backdrop, items, guides } = this;
    this.beforeFrame(Math.min(this.game.loop.rawDelta / 1000, 0.25));
    const { rig } = editor;
    const { map, shown } = editor.live;
    const seconds = nowMs / 1000;
    drawBackdrop(backdrop, rig, seconds * editor.document.wind, materialNamed(map.terrain.material));
    this.land.draw(map.terrain.material, [rig.view], seconds);
    items.pixel = editor.pixel;
    drawMapItems(items, guides, editor);
    drawLandmarks(items, map, seconds);
    drawForts(items, shown);
    drawEditorOverlay(guides, editor);
    for (const brush of [backdrop, items, guides]) brush.finish();
    aimCamera(this.cameras.main, rig.centre, rig.pixelsPerMetre);
  }
}

/** An editor that has been shown before keeps its camera. */
const shownBefore = new WeakSet<MapEditor>();

/** Shows the editor on a canvas that fills `parent`, until the returned function is called. */
export function showEditorCanvas(
  parent: HTMLElement,
  editor: MapEditor,
  onFrame: (feedback: CursorFeedback) => void,
): () => void {
  editor.rig.size = { width: Math.max(parent.clientWidth, 1), height: Math.max(parent.clientHeight, 1) };
  if (!shownBefore.has(editor)) zoomToRect(editor, mapOrItemBounds(editor), 'cutTo');
  shownBefore.add(editor);

  const closing = new AbortController();
  const scene = new EditorScene(editor, (seconds) => {
    updateInput(seconds);
    onFrame(cursorFeedback(editor));
  });
  const canvas = new Canvas(parent, editor.rig, withPlaceholderPieces(editor.content.rules), [scene]);
  const updateInput = listenToEditorInput(editor, parent, closing.signal);
  return () => {
    closing.abort();
    canvas.close();
  };
}

function cursorFeedback(editor: MapEditor): CursorFeedback {
  if (editor.tool.action.kind !== 'select') {
    const draft = draftFortCommand(editor);
    return { caption: draft && explainDraftRefusal(editor, draft), isRefusal: true, cursor: 'crosshair' };
  }
  const hovered = hoveredMapItem(editor);
  if (!hovered) return { cursor: editor.gesture ? 'grabbing' : 'default' };
  return { caption: describeMapItem(editor, hovered.item), cursor: hovered.end ? 'ew-resize' : 'grab' };
}
