import type Phaser from 'phaser';
import { Brush } from '../../view/brush';
import { css, WHITE } from '../../view/palette';
import type { Rect, Vec } from '../../view/space';
import type { HudRegion } from '../context';

export const PANEL = 0x1a2130;
export const RAISED = 0x344158;
export const BUTTON = 0x56678a;
export const FAINT = 0xb4bccb;

/** The HUD is laid out for a window at least this big, and shrinks as a whole in a smaller one. */
const SMALLEST_LAYOUT = { width: 1100, height: 560 };

export function hudScale({ width, height }: { width: number; height: number }): number {
  return Math.min(1, width / SMALLEST_LAYOUT.width, height / SMALLEST_LAYOUT.height);
}

export function scaled({ x, y, width, height }: Rect, factor: number): Rect {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}

export interface TextStyle {
  readonly size?: number;
  readonly colour?: number;
  /** 0 puts the text's left edge at the place, 0.5 its middle, and 1 its right edge. */
  readonly align?: number;
  readonly isBold?: boolean;
}

/** One layer of the HUD, drawn afresh each frame. Its text lies over all of its shapes. */
export class Sheet {
  readonly brush: Brush;
  /** The window and the pointer, in the HUD's own units. */
  size = SMALLEST_LAYOUT;
  pointer: Vec | undefined;
  scale = 1;
  /** What the last finished frame held. Regions are in CSS pixels. */
  regions: readonly HudRegion[] = [];
  words: readonly string[] = [];
  private readonly textLayer: Phaser.GameObjects.Layer;
  /** Painting text is slow, so each text keeps its object, by key, for as long as it is on show. */
  private readonly texts = new Map<
    string,
    { object: Phaser.GameObjects.Text; style: string; isUsed: boolean }
  >();
  private nextRegions: HudRegion[] = [];

  constructor(private readonly scene: Phaser.Scene) {
    this.brush = new Brush(scene, 'screen');
    this.textLayer = scene.add.layer();
  }

  begin(window: { width: number; height: number }, pointer: Vec | undefined): void {
    const scale = (this.scale = hudScale(window));
    this.size = { width: window.width / scale, height: window.height / scale };
    this.pointer = pointer && { x: pointer.x / scale, y: pointer.y / scale };
  }

  fill({ x, y, width, height }: Rect, colour: number, alpha = 1): void {
    this.brush.stamp('solid', { x: x + width / 2, y: y + height / 2 }, width, height, colour, alpha);
  }

  outline({ x, y, width, height }: Rect, colour: number, thickness = 2): void {
    this.fill({ x, y, width, height: thickness }, colour);
    this.fill({ x, y: y + height - thickness, width, height: thickness }, colour);
    this.fill({ x, y, width: thickness, height }, colour);
    this.fill({ x: x + width - thickness, y, width: thickness, height }, colour);
  }

  /** A backing that the mouse does not pass through. */
  panel(region: HudRegion, colour = PANEL): void {
    this.fill(region, colour, 0.9);
    this.catchMouse(region);
  }

  catchMouse(region: HudRegion): void {
    this.nextRegions.push({ ...region, ...scaled(region, this.scale) });
  }

  meter(rect: Rect, part: number, colour: number, isFromRight = false): void {
    const width = rect.width * Math.min(Math.max(part, 0), 1);
    this.fill(rect, 0x000000, 0.45);
    this.fill({ ...rect, x: isFromRight ? rect.x + rect.width - width : rect.x, width }, colour);
  }

  /** Centred on `at.y`. */
  text(
    key: string,
    words: string,
    at: Vec,
    { size = 13, colour = WHITE, align = 0, isBold }: TextStyle = {},
  ) {
    let entry = this.texts.get(key);
    if (!entry) {
      entry = { object: this.scene.make.text({}, false), style: '', isUsed: true };
      this.textLayer.add(entry.object);
      this.texts.set(key, entry);
    }
    const style = `${isBold ? 'bold ' : ''}${size}px ${colour} ${devicePixelRatio}`;
    if (style !== entry.style) {
      const fontStyle = isBold ? 'bold' : '';
      entry.object.setStyle({
        fontFamily: 'system-ui, sans-serif',
        fontSize: size,
        fontStyle,
        color: css(colour),
      });
      entry.object.setResolution(devicePixelRatio);
    }
    entry.style = style;
    entry.isUsed = true;
    const { width, height } = entry.object.setText(words);
    return entry.object
      .setPosition(Math.round(at.x - width * align), Math.round(at.y - height / 2))
      .setVisible(true);
  }

  finish(): void {
    this.brush.finish();
    this.words = [...this.texts.values()].filter(({ isUsed }) => isUsed).map(({ object }) => object.text);
    for (const entry of this.texts.values()) {
      entry.object.setVisible(entry.isUsed);
      entry.isUsed = false;
    }
    this.regions = this.nextRegions;
    this.nextRegions = [];
  }
}
