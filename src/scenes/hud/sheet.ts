import type Phaser from 'phaser';
import { clamp } from '../../fixed';
import { Brush } from '../../view/brush';
import { ACCENT, INK, mix, WHITE } from '../../view/palette';
import { contains, type Rect, type Vec } from '../../view/space';
import type { HudRegion } from '../context';
import { Labels, type TextStyle } from './labels';
import { hudScale, middleOf, scaled, shrunk, SMALLEST_LAYOUT } from './scale';
import type { Tooltip } from './tooltip';

export const PANEL = 0x1a2130;
export const RAISED = 0x2a3448;
export const BUTTON = 0x4c5d7e;
export const EDGE = 0x46536b;
export const FAINT = 0xb4bccb;
const WELL = 0x0d111a;
const RADIUS = 8;

/** One layer of the HUD, drawn afresh each frame. Its text lies over all of its shapes. */
export class Sheet {
  readonly brush: Brush;
  /** The window and the pointer, in the HUD's own units. */
  size = SMALLEST_LAYOUT;
  pointer: Vec | undefined;
  scale = 1;
  /** Fingers have no use for hotkeys. */
  showsKeys = true;
  /** What the last finished frame held, in CSS pixels. */
  regions: readonly HudRegion[] = [];
  /** Of whatever is under the pointer in this frame. */
  tooltip: { readonly content: Tooltip; readonly about: Rect } | undefined;
  private readonly labels: Labels;
  private nextRegions: HudRegion[] = [];

  constructor(scene: Phaser.Scene) {
    this.brush = new Brush(scene, 'screen');
    this.labels = new Labels(scene);
  }

  get words(): readonly string[] {
    return this.labels.words;
  }

  begin(window: { width: number; height: number }, pointer: Vec | undefined): void {
    const scale = (this.scale = hudScale(window));
    this.size = { width: window.width / scale, height: window.height / scale };
    this.pointer = pointer && { x: pointer.x / scale, y: pointer.y / scale };
    this.labels.resolution = scale * devicePixelRatio;
    this.tooltip = undefined;
  }

  fill(rect: Rect, colour: number, alpha = 1, frame = 'solid'): void {
    this.brush.stamp(frame, middleOf(rect), rect.width, rect.height, colour, alpha);
  }

  rounded(rect: Rect, radius: number, colour: number, alpha = 1): void {
    const { x, y, width, height } = rect;
    const r = Math.min(radius, width / 2, height / 2);
    this.fill({ x, y: y + r, width, height: height - 2 * r }, colour, alpha);
    for (const top of [y, y + height - r])
      this.fill({ x: x + r, y: top, width: width - 2 * r, height: r }, colour, alpha);
    this.corners(rect, r, colour, alpha);
  }

  private corners(rect: Rect, radius: number, colour: number, alpha = 1): void {
    const { x, y } = middleOf(rect);
    for (const right of [-1, 1])
      for (const down of [-1, 1]) {
        const at = { x: x + (right * (rect.width - radius)) / 2, y: y + (down * (rect.height - radius)) / 2 };
        this.brush.stamp('hud-corner', at, -right * radius, -down * radius, colour, alpha);
      }
  }

  outline({ x, y, width, height }: Rect, colour: number, thickness = 2): void {
    this.fill({ x, y, width, height: thickness }, colour);
    this.fill({ x, y: y + height - thickness, width, height: thickness }, colour);
    this.fill({ x, y, width: thickness, height }, colour);
    this.fill({ x: x + width - thickness, y, width: thickness, height }, colour);
  }

  /** A panel's looks alone. */
  plate(rect: Rect, colour = PANEL, edge = EDGE): void {
    const { x, y, width, height } = rect;
    // Only the rim is painted in the edge's colour: without a graphics card, every pixel counts.
    for (const top of [y, y + height - 2])
      this.fill({ x: x + RADIUS, y: top, width: width - 2 * RADIUS, height: 2 }, edge);
    for (const left of [x, x + width - 2])
      this.fill({ x: left, y: y + RADIUS, width: 2, height: height - 2 * RADIUS }, edge);
    this.corners(rect, RADIUS, edge);
    this.rounded(shrunk(rect, 1.2), RADIUS - 1, colour);
  }

  /** A backing that the mouse does not pass through. */
  panel(region: HudRegion, colour = PANEL): void {
    this.plate(region, colour);
    this.catchMouse(region);
  }

  button(region: HudRegion, tooltip: () => Tooltip, colour = BUTTON, isPicked = false): void {
    const isHovered = this.explain(region, tooltip);
    if (isPicked) this.rounded(shrunk(region, -2), 7, ACCENT);
    this.rounded(region, 5, mix(colour, WHITE, isHovered ? 0.18 : isPicked ? 0.1 : 0));
    this.catchMouse(region);
  }

  /** Returns whether the pointer is over `about`. */
  explain(about: Rect, tooltip: () => Tooltip): boolean {
    const isHovered = this.pointer !== undefined && contains(about, this.pointer);
    if (isHovered) this.tooltip = { content: tooltip(), about };
    return isHovered;
  }

  catchMouse(region: HudRegion): void {
    this.nextRegions.push({ ...region, ...scaled(region, this.scale) });
  }

  meter(rect: Rect, part: number, colour: number, isFromRight = false): void {
    const width = rect.width * clamp(part || 0, 0, 1);
    const full = { ...rect, x: isFromRight ? rect.x + rect.width - width : rect.x, width };
    this.rounded(shrunk(rect, -1), 3, WELL);
    this.fill(full, colour);
    this.fill(full, WHITE, 0.35, 'hud-sheen');
  }

  /** A key's name on a small cap, whose top left corner is `at`. Returns its width. */
  keyCap(key: string, name: string, at: Vec, maxWidth = 60): number {
    if (!this.showsKeys) return 0;
    const style = { size: 10, isBold: true, colour: INK, maxWidth: maxWidth - 6 };
    const width = this.text(key, name, { x: at.x + 3, y: at.y + 6.5 }, style).displayWidth + 6;
    this.rounded({ ...at, width, height: 13 }, 3, 0xd5dbe6);
    return width;
  }

  /** Centred on `at.y`. */
  text(key: string, words: string, at: Vec, style: TextStyle = {}): Phaser.GameObjects.Text {
    return this.labels.draw(key, words, at, style);
  }

  finish(): void {
    this.brush.finish();
    this.labels.finish();
    this.regions = this.nextRegions;
    this.nextRegions = [];
  }
}
