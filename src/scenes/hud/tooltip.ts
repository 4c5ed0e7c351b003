import { clamp } from '../../fixed';
import { ACCENT, BAD_RED, WHITE } from '../../view/palette';
import type { Rect } from '../../view/space';
import { BORDER_COLOUR, FAINT_COLOUR, type HudLayer, type Tooltip } from './layer';

const WIDTH = 264;
const PADDING = 11;
const ROW_HEIGHT = 17;
const GAP = 10;

/** Draws a tooltip above or below `about`, whichever has more room. One above ends no lower than `floor`. */
export function drawTooltip(layer: HudLayer, tooltip: Tooltip, about: Rect, floor: number): void {
  const { title, key, text, price, warning, rows = [] } = tooltip;
  const inner = WIDTH - 2 * PADDING;
  const keyRoom = key ? 56 : 0;
  const paragraphs = [
    { name: 'title', content: title, size: 15, colour: ACCENT, isBold: true, wrapWidth: inner - keyRoom },
    { name: 'text', content: text, size: 12, colour: WHITE },
    { name: 'price', content: price, size: 12, colour: WHITE, isBold: true },
    { name: 'warning', content: warning, size: 12, colour: BAD_RED, isBold: true },
  ].flatMap(({ name, content, ...style }) =>
    content ? [layer.text(`tooltip ${name}`, content, about, { wrapWidth: inner, ...style })] : [],
  );
  const rowsHeight = rows.length > 0 ? rows.length * ROW_HEIGHT + 9 : 0;
  const height = paragraphs.reduce((sum, each) => sum + each.height + 6, 2 * PADDING - 6) + rowsHeight;

  const x = Math.round(clamp(about.x + (about.width - WIDTH) / 2, GAP, layer.size.width - WIDTH - GAP));
  const isAbove = about.y > layer.size.height / 2;
  const top = Math.round(
    Math.max(isAbove ? Math.min(about.y - GAP, floor) - height : about.y + about.height + GAP, GAP),
  );
  layer.rounded({ x: x + 2, y: top + 4, width: WIDTH, height }, 8, 0x000000, 0.3);
  layer.panelBackground({ x, y: top, width: WIDTH, height });

  const [left, right] = [x + PADDING, x + WIDTH - PADDING];
  let y = top + PADDING;
  for (const paragraph of paragraphs) {
    paragraph.setPosition(left, y);
    y += paragraph.height + 6;
  }
  if (rows.length > 0) layer.fill({ x: left, y, width: inner, height: 1 }, BORDER_COLOUR);
  rows.forEach(([label, value], at) => {
    const middle = y + 4 + (at + 0.5) * ROW_HEIGHT;
    const { width } = layer.text(
      `fact ${at}`,
      label,
      { x: left, y: middle },
      { size: 12, colour: FAINT_COLOUR },
    );
    const style = { size: 12, align: 1, maxWidth: inner - width - 8, joinsLine: true };
    layer.text(`fact value ${at}`, value, { x: right, y: middle }, style);
  });
  if (!key) return;
  layer.keyCap('tooltip key', key, { x: right - Math.min(6 + 7 * key.length, 50), y: top + PADDING + 2 }, 50);
}
