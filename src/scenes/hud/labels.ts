import type Phaser from 'phaser';
import { css, WHITE } from '../../view/palette';
import type { Vec } from '../../view/space';

export interface TextStyle {
  readonly size?: number;
  readonly colour?: number;
  /** 0 puts the text's left edge at the place, 0.5 its middle, and 1 its right edge. */
  readonly align?: number;
  readonly isBold?: boolean;
  /** Anything longer is squeezed to this width. */
  readonly maxWidth?: number;
  /** Anything longer goes on in further lines. */
  readonly wrapWidth?: number;
  /** For a number that changes every frame: it is repainted no more often than this. */
  readonly restMs?: number;
  /** It reads as one line with the text before it. */
  readonly continues?: boolean;
}

interface Label {
  readonly object: Phaser.GameObjects.Text;
  font: { size: number; isBold?: boolean; wrapWidth?: number; resolution: number } | undefined;
  colour: number;
  paintedAtMs: number;
  isUsed: boolean;
}

/** A sheet's texts. Painting one is slow, so each keeps its object, by key, and is repainted only on a change. */
export class Labels {
  /** The lines that the last finished frame held, in the order drawn. */
  words: readonly string[] = [];
  /** Device pixels to one of the HUD's units. */
  resolution = 1;
  private readonly layer: Phaser.GameObjects.Layer;
  private readonly labels = new Map<string, Label>();
  private nextWords: string[] = [];

  constructor(private readonly scene: Phaser.Scene) {
    this.layer = scene.add.layer();
  }

  /** Centred on `at.y`. */
  draw(key: string, words: string, at: Vec, style: TextStyle): Phaser.GameObjects.Text {
    const { colour = WHITE, align = 0, maxWidth = Infinity, restMs = 0 } = style;
    const label = this.labels.get(key) ?? this.add(key);
    const { object } = label;
    const { now } = this.scene.game.loop;
    this.restyle(label, style);
    const isRecoloured = colour !== label.colour;
    // Phaser's setter would paint the old words in the new colour first.
    if (isRecoloured) object.style.color = css((label.colour = colour));
    if (words !== object.text && now - label.paintedAtMs >= restMs) {
      object.setText(words);
      label.paintedAtMs = now;
    } else if (isRecoloured) object.updateText();
    label.isUsed = true;
    this.nextWords.push(style.continues ? `${this.nextWords.pop()} ${object.text}` : object.text);

    const snap = (place: number) => Math.round(place * this.resolution) / this.resolution;
    object.setScale(Math.min(maxWidth / object.width, 1) || 1, 1);
    return object.setPosition(snap(at.x - object.displayWidth * align), snap(at.y - object.height / 2));
  }

  finish(): void {
    for (const label of this.labels.values()) {
      label.object.setVisible(label.isUsed);
      label.isUsed = false;
    }
    this.words = this.nextWords;
    this.nextWords = [];
  }

  private add(key: string): Label {
    const object = this.scene.make.text({}, false);
    const label = { object, font: undefined, colour: WHITE, paintedAtMs: -Infinity, isUsed: true };
    this.layer.add(object);
    this.labels.set(key, label);
    return label;
  }

  /** A new font must be measured, which takes longer than painting. */
  private restyle(label: Label, { size = 13, isBold, wrapWidth }: TextStyle): void {
    const { resolution } = this;
    const { font } = label;
    if (
      font?.size === size &&
      font.isBold === isBold &&
      font.wrapWidth === wrapWidth &&
      font.resolution === resolution
    )
      return;
    label.object.setStyle({
      fontFamily: 'system-ui, sans-serif',
      fontSize: size,
      fontStyle: isBold ? 'bold' : '',
      wordWrap: { width: wrapWidth, useAdvancedWrap: true },
    });
    label.object.setResolution(resolution);
    label.font = { size, isBold, wrapWidth, resolution };
  }
}
