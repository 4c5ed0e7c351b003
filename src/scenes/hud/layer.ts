import type Phaser from 'phaser';
import { clamp } from '../../fixed';
import { SpriteBatch } from '../../view/sprite-batch';
import { ACCENT, INK, mixColours, WHITE } from '../../view/palette';
import { rectContains, type Rect, type Vec } from '../../view/space';
import type { HudHitRegion } from '../context';
import { LabelCache, type HudTextStyle } from './label-cache';
import { hudScale, MIN_UNSCALED_WINDOW, rectCentre, scaleRect, shrinkRect, type WindowSize } from './layout';

export const PANEL_COLOUR = 0x1a2130;
export const RAISED_PANEL_COLOUR = 0x2a3448;
export const BUTTON_COLOUR = 0x4c5d7e;
export const BORDER_COLOUR = 0x46536b;
export const FAINT_COLOUR = 0xb4bccb;
const METER_TRACK_COLOUR = 0x0d111a;
const RADIUS = 8;

export type TooltipRow = readonly [label: string, value: string];

export interface Tooltip {
  readonly title: string;
  /** The name of the hotkey. */
  readonly key?: string;
  readonly text?: string;
  readonly price?: string;
  /** Why the thing described cannot be used now. */
  readonly warning?: string;
  readonly rows?: readonly TooltipRow[];
}

/** One layer of the HUD, drawn afresh each frame. Its text lies over all of its shapes. */
export class HudLayer {
  readonly brush: SpriteBatch;
  /** The window's size and the pointer's position, in HUD units. */
  size = MIN_UNSCALED_WINDOW;
  pointer: Vec | undefined;
  scale = 1;
  /** Whether hotkeys are drawn. They are hidden on a touch screen. */
  showsKeys = true;
  /** The regions drawn in this frame, in CSS pixels. */
  regions: HudHitRegion[] = [];
  /** The tooltip of whatever is under the pointer in this frame. */
  tooltip: [content: Tooltip, about: Rect] | undefined;
  readonly labels: LabelCache;

  constructor(scene: Phaser.Scene) {
    this.brush = new SpriteBatch(scene, 'screen');
    this.labels = new LabelCache(scene);
  }

  begin(window: WindowSize, pointer: Vec | undefined): void {
    const scale = (this.scale = hudScale(window));
    this.size = { width: window.width / scale, height: window.height / scale };
    this.pointer = pointer && this.fromCssPixels(pointer);
    this.labels.resolution = scale * devicePixelRatio;
    this.tooltip = undefined;
    this.regions = [];
    this.labels.texts = [];
  }

  fromCssPixels({ x, y }: Vec): Vec {
    return { x: x / this.scale, y: y / this.scale };
  }

  fill(rect: Rect, colour: number, alpha = 1, frame = 'solid'): void {
    this.brush.stamp(frame, rectCentre(rect), rect.width, rect.height, colour, alpha);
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
    const { x, y } = rectCentre(rect);
    for (const right of [-1, 1])
      for (const down of [-1, 1]) {
        const at = { x: x + (right * (rect.width - radius)) / 2, y: y + (down * (rect.height - radius)) / 2 };
        this.brush.stamp('hud-corner', at, -right * radius, -down * radius, colour, alpha);
      }
  }

  outline({ x, y, width, height }: Rect, colour: number, thickness: number): void {
    this.fill({ x, y, width, height: thickness }, colour);
    this.fill({ x, y: y + height - thickness, width, height: thickness }, colour);
    this.fill({ x, y, width: thickness, height }, colour);
    this.fill({ x: x + width - thickness, y, width: thickness, height }, colour);
  }

  /** Draws a panel's background and border, without taking the pointer's presses. */
  panelBackground(rect: Rect): void {
    const { x, y, width, height } = rect;
    // Only the rim is painted in the border's colour: without a graphics card, every pixel counts.
    for (const top of [y, y + height - 2])
      this.fill({ x: x + RADIUS, y: top, width: width - 2 * RADIUS, height: 2 }, BORDER_COLOUR);
    for (const left of [x, x + width - 2])
      this.fill({ x: left, y: y + RADIUS, width: 2, height: height - 2 * RADIUS }, BORDER_COLOUR);
    this.corners(rect, RADIUS, BORDER_COLOUR);
    this.rounded(shrinkRect(rect, 1.2), RADIUS - 1, PANEL_COLOUR);
  }

  /** Draws a panel that presses do not pass through. */
  panel(region: HudHitRegion): void {
    this.panelBackground(region);
    this.addRegion(region);
  }

  button(region: HudHitRegion, tooltip: () => Tooltip, colour = RAISED_PANEL_COLOUR, isPicked = false): void {
    const isHovered = this.offerTooltip(region, tooltip);
    if (isPicked) this.rounded(shrinkRect(region, -2), 7, ACCENT);
    this.rounded(region, 5, mixColours(colour, WHITE, isHovered ? 0.18 : isPicked ? 0.1 : 0));
    this.addRegion(region);
  }

  /** Shows the tooltip if the pointer is over `about`, and returns whether it is. */
  offerTooltip(about: Rect, tooltip: () => Tooltip): boolean {
    const isHovered = this.pointer !== undefined && rectContains(about, this.pointer);
    if (isHovered) this.tooltip = [tooltip(), about];
    return isHovered;
  }

  addRegion(region: HudHitRegion): void {
    this.regions.push({ ...region, ...scaleRect(region, this.scale) });
  }

  meter(rect: Rect, part: number, colour: number, isFromRight = false): void {
    const width = rect.width * clamp(part || 0, 0, 1);
    const full = { ...rect, x: isFromRight ? rect.x + rect.width - width : rect.x, width };
    this.rounded(shrinkRect(rect, -1), 3, METER_TRACK_COLOUR);
    this.fill(full, colour);
    this.fill(full, WHITE, 0.35, 'hud-sheen');
  }

  /** Draws a key's name on a small cap whose top left corner is `at`. Returns the cap's width. */
  keyCap(key: string, name: string, at: Vec, maxWidth = 60): number {
    if (!this.showsKeys) return 0;
    const style = { size: 10, isBold: true, colour: INK, maxWidth: maxWidth - 6 };
    const width = this.text(key, name, { x: at.x + 3, y: at.y + 6.5 }, style).displayWidth + 6;
    this.rounded({ ...at, width, height: 13 }, 3, 0xd5dbe6);
    return width;
  }

  /** Draws text centred vertically on `at.y`. `key` identifies the label from frame to frame. */
  text(key: string, text: string, at: Vec, style: HudTextStyle = {}) {
    return this.labels.draw(key, text, at, style);
  }

  finish(): void {
    this.brush.finish();
    this.labels.finish();
  }
}
