import { Scene } from 'phaser';
import { rulesWithPlaceholderPieces } from '../../editor/editor-fort-world';
import { placeCamera, SpriteBatch } from '../../view/sprite-batch';
import { drawBackdrop } from '../../view/draw-backdrop';
import { drawOreAndBorders } from '../../view/draw-land';
import { drawForts } from '../../view/draw-world';
import { TerrainRenderer } from '../../view/terrain/terrain-renderer';
import { terrainMaterialNamed } from '../../view/terrain/materials';
import { GameCanvas } from '../canvas';
import { drawMapItems } from './draw-items';
import { drawEditorOverlay } from './draw-overlay';
import { listenToEditorInput } from './editor-input';
import { draftFortCommand, explainFortDraftRefusal } from './fort-building';
import { describeMapItem, hoveredMapItem, mapOrItemBounds, zoomToRect } from './item-shapes';
import type { MapEditor } from './map-editor';

/** What the page shows at the mouse: a caption beside it, and a CSS cursor. */
export interface EditorCursorFeedback {
  readonly caption?: string;
  readonly isRefusal?: boolean;
  readonly cursor: string;
}

/** Draws the open map as a match would, and the editor's guides over it. */
class EditorScene extends Scene {
  private backdrop!: SpriteBatch;
  private land!: TerrainRenderer;
  private items!: SpriteBatch;
  private guides!: SpriteBatch;

  constructor(
    private readonly editor: MapEditor,
    private readonly beforeFrame: (elapsedSeconds: number) => void,
  ) {
    super({ key: 'editor', active: true });
  }

  create(): void {
    this.backdrop = new SpriteBatch(this);
    this.land = new TerrainRenderer(this, this.editor.live.terrain);
    this.items = new SpriteBatch(this);
    this.land.addWaterFront();
    this.guides = new SpriteBatch(this);
  }

  override update(nowMs: number): void {
    const { editor, backdrop, items, guides } = this;
    this.beforeFrame(Math.min(this.game.loop.rawDelta / 1000, 0.25));
    const { rig } = editor;
    const { map, presentation } = editor.live;
    const seconds = nowMs / 1000;
    drawBackdrop(backdrop, rig, seconds * editor.document.wind, terrainMaterialNamed(map.terrain.material));
    this.land.draw(map.terrain.material, [rig.view], seconds);
    items.pixel = editor.pixel;
    drawMapItems(items, guides, editor);
    drawOreAndBorders(items, map, seconds);
    drawForts(items, presentation);
    drawEditorOverlay(guides, editor);
    for (const brush of [backdrop, items, guides]) brush.finish();
    placeCamera(this.cameras.main, rig.centre, rig.pixelsPerMetre);
  }
}

/** An editor that has been shown before keeps its camera. */
const shownBefore = new WeakSet<MapEditor>();

/** Shows the editor on a canvas that fills `parent`, until the returned function is called. */
export function showEditorCanvas(
  parent: HTMLElement,
  editor: MapEditor,
  onFrame: (feedback: EditorCursorFeedback) => void,
): () => void {
  editor.rig.size = { width: Math.max(parent.clientWidth, 1), height: Math.max(parent.clientHeight, 1) };
  if (!shownBefore.has(editor)) zoomToRect(editor, mapOrItemBounds(editor), 'cutTo');
  shownBefore.add(editor);

  const closing = new AbortController();
  const scene = new EditorScene(editor, (seconds) => {
    updateInput(seconds);
    onFrame(cursorFeedback(editor));
  });
  const canvas = new GameCanvas(parent, editor.rig, rulesWithPlaceholderPieces(editor.content.rules), [
    scene,
  ]);
  const updateInput = listenToEditorInput(editor, parent, closing.signal);
  return () => {
    closing.abort();
    canvas.close();
  };
}

function cursorFeedback(editor: MapEditor): EditorCursorFeedback {
  if (editor.tool.action.kind !== 'select') {
    const draft = draftFortCommand(editor);
    return { caption: draft && explainFortDraftRefusal(editor, draft), isRefusal: true, cursor: 'crosshair' };
  }
  const hovered = hoveredMapItem(editor);
  if (!hovered) return { cursor: editor.gesture ? 'grabbing' : 'default' };
  return { caption: describeMapItem(editor, hovered.item), cursor: hovered.end ? 'ew-resize' : 'grab' };
}
