import { clamp } from '../../fixed';
import { ACCENT, BAD, WHITE } from '../../view/palette';
import type { Rect } from '../../view/space';
import { EDGE, FAINT, type Sheet } from './sheet';

export type Fact = readonly [label: string, value: string];

export interface Tooltip {
  readonly title: string;
  /** The name of its hotkey. */
  readonly key?: string;
  readonly text?: string;
  readonly price?: string;
  /** Why it cannot be used now. */
  readonly warning?: string;
  readonly facts?: readonly Fact[];
}

const WIDTH = 264;
const PADDING = 11;
const FACT_HEIGHT = 17;
const GAP = 10;

/** A card over or under what it is about, whichever has the more room, and never below `floor`. */
export function drawTooltip(sheet: Sheet, tooltip: Tooltip, about: Rect, floor: number): void {
  const { title, key, text, price, warning, facts = [] } = tooltip;
  const inner = WIDTH - 2 * PADDING;
  const keyRoom = key ? 56 : 0;
  const paragraphs = [
    { name: 'title', words: title, size: 15, colour: ACCENT, isBold: true, wrapWidth: inner - keyRoom },
    { name: 'text', words: text, size: 12, colour: WHITE },
    { name: 'price', words: price, size: 12, colour: WHITE, isBold: true },
    { name: 'warning', words: warning, size: 12, colour: BAD, isBold: true },
  ].flatMap(({ name, words, ...style }) =>
    words ? [sheet.text(`tooltip ${name}`, words, about, { wrapWidth: inner, ...style })] : [],
  );
  const factsHeight = facts.length > 0 ? facts.length * FACT_HEIGHT + 9 : 0;
  const height = paragraphs.reduce((sum, each) => sum + each.height + 6, 2 * PADDING - 6) + factsHeight;

  const x = Math.round(clamp(about.x + (about.width - WIDTH) / 2, GAP, sheet.size.width - WIDTH - GAP));
  const isAbove = about.y > sheet.size.height / 2;
  const top = Math.round(
    Math.max(isAbove ? Math.min(about.y - GAP, floor) - height : about.y + about.height + GAP, GAP),
  );
  sheet.rounded({ x: x + 2, y: top + 4, width: WIDTH, height }, 8, 0x000000, 0.3);
  sheet.plate({ x, y: top, width: WIDTH, height });

  const [left, right] = [x + PADDING, x + WIDTH - PADDING];
  let y = top + PADDING;
  for (const paragraph of paragraphs) {
    paragraph.setPosition(left, y);
    y += paragraph.height + 6;
  }
  if (facts.length > 0) sheet.fill({ x: left, y, width: inner, height: 1 }, EDGE);
  facts.forEach(([label, value], at) => {
    const middle = y + 4 + (at + 0.5) * FACT_HEIGHT;
    const { width } = sheet.text(`fact ${at}`, label, { x: left, y: middle }, { size: 12, colour: FAINT });
    const style = { size: 12, align: 1, maxWidth: inner - width - 8, continues: true };
    sheet.text(`fact value ${at}`, value, { x: right, y: middle }, style);
  });
  if (key)
    sheet.keyCap(
      'tooltip key',
      key,
      { x: right - Math.min(6 + 7 * key.length, 50), y: top + PADDING + 2 },
      50,
    );
}
