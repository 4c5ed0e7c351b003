import type Phaser from 'phaser';
import { cssColour, WHITE } from '../../view/palette';
import type { Vec } from '../../view/space';

export interface HudTextStyle {
  readonly size?: number;
  readonly colour?: number;
  /** Which point of the text is at the given x: 0 its left edge, 0.5 its middle, 1 its right edge. */
  readonly align?: number;
  readonly isBold?: boolean;
  /** Wider text is squeezed to this width. */
  readonly maxWidth?: number;
  /** Wider text wraps. */
  readonly wrapWidth?: number;
  /** The least time between repaints, for a number that changes every frame. */
  readonly repaintMs?: number;
  /** In `LabelCache.texts`, this text joins the one drawn before it on one line. */
  readonly joinsLine?: boolean;
}

interface Label {
  readonly object: Phaser.GameObjects.Text;
  font?: HudTextStyle & { resolution: number };
  colour: number;
  paintedAtMs: number;
  isUsed: boolean;
}

/** The text objects of a HUD layer. Painting text is slow, so each is reused by key and repainted on a change. */
export class LabelCache {
  /** The lines drawn in this frame, in order. */
  texts: string[] = [];
  /** Device pixels per HUD unit. */
  resolution = 1;
  private readonly layer: Phaser.GameObjects.Layer;
  private readonly labels = new Map<string, Label>();

  constructor(private readonly scene: Phaser.Scene) {
    this.layer = scene.add.layer();
  }

  /** Draws text centred vertically on `at.y`. */
  draw(key: string, text: string, at: Vec, style: HudTextStyle) {
    const { colour = WHITE, align = 0, maxWidth = Infinity, repaintMs = 0 } = style;
    const label = this.labels.get(key) ?? this.add(key);
    const { object } = label;
    const { now } = this.scene.game.loop;
    this.restyle(label, style);
    const isRecoloured = colour !== label.colour;
    // Phaser's setter would paint the old text in the new colour first.
    if (isRecoloured) object.style.color = cssColour((label.colour = colour));
    if (text !== object.text && now - label.paintedAtMs >= repaintMs) {
      object.setText(text);
      label.paintedAtMs = now;
    } else if (isRecoloured) object.updateText();
    label.isUsed = true;
    this.texts.push(style.joinsLine ? `${this.texts.pop()} ${object.text}` : object.text);

    const snap = (place: number) => Math.round(place * this.resolution) / this.resolution;
    object.setScale(Math.min(maxWidth / object.width, 1) || 1, 1);
    return object.setPosition(snap(at.x - object.displayWidth * align), snap(at.y - object.height / 2));
  }

  finish(): void {
    for (const label of this.labels.values()) {
      label.object.setVisible(label.isUsed);
      label.isUsed = false;
    }
  }

  private add(key: string): Label {
    const object = this.scene.make.text({}, false);
    const label = { object, colour: WHITE, paintedAtMs: -Infinity, isUsed: true };
    this.layer.add(object);
    this.labels.set(key, label);
    return label;
  }

  /** Sets the font only if it has changed: Phaser measures a new font, which is slower than painting. */
  private restyle(label: Label, { size = 13, isBold, wrapWidth }: HudTextStyle): void {
    const { resolution } = this;
    const { font, object } = label;
    const isSameFont = font?.size === size && font.isBold === isBold && font.wrapWidth === wrapWidth;
    if (isSameFont && font.resolution === resolution) return;
    object.setStyle({
      fontFamily: 'system-ui, sans-serif',
      fontSize: size,
      fontStyle: isBold ? 'bold' : '',
      wordWrap: { width: wrapWidth, useAdvancedWrap: true },
    });
    object.setResolution(resolution);
    label.font = { size, isBold, wrapWidth, resolution };
  }
}
