import { clamp } from '../../fixed';
import type { Rect } from '../../view/space';
import type { WindowSize } from './layout';

const GAP = 4;
const GROUP_GAP = 12;
/** A toolbar button is a square icon above a strip of this height for its prices. */
export const PRICE_STRIP_HEIGHT = 20;
const [MIN_BUTTON_SIZE, MAX_BUTTON_SIZE] = [40, 52];
const MAX_ROWS = 2;

/**
 * Places the buttons of one page of tools, each with its tool's index, and a pager if there are several pages.
 * `groups` holds the group of each tool. `pageTurns` may be any whole number, as the pages wrap round.
 */
export function layOutToolbar(window: WindowSize, groups: readonly number[], pageTurns: number) {
  const room = window.width - 32 - 2 * GROUP_GAP;
  const size = clamp(Math.floor(room / groups.length) - GAP, MIN_BUTTON_SIZE, MAX_BUTTON_SIZE);
  const maxPerRow = Math.floor(room / (size + GAP));
  const rows = clamp(Math.ceil(groups.length / maxPerRow), 1, MAX_ROWS);
  const isPaged = groups.length > rows * maxPerRow;
  const perRow = isPaged ? maxPerRow : Math.ceil(groups.length / rows);
  const perPage = rows * perRow - Number(isPaged);
  const pageCount = isPaged ? Math.ceil(groups.length / perPage) : 1;
  const page = ((pageTurns % pageCount) + pageCount) % pageCount;

  const width = perRow * (size + GAP) - GAP + 2 * GROUP_GAP;
  const rowHeight = size + PRICE_STRIP_HEIGHT + GAP;
  const [left, top] = [Math.round((window.width - width) / 2), window.height - 9 - rows * rowHeight];
  const slot = (at: number, gaps: number): Rect => ({
    x: left + (at % perRow) * (size + GAP) + gaps * GROUP_GAP,
    y: top + Math.floor(at / perRow) * rowHeight,
    width: size,
    height: size + PRICE_STRIP_HEIGHT,
  });
  const first = page * perPage;
  return {
    panel: { x: left - 6, y: top - 6, width: width + 12, height: rows * rowHeight - GAP + 12 },
    buttons: groups.slice(first, first + perPage).map((group, at) => ({
      tool: first + at,
      rect: slot(at, group - groups[first + at - (at % perRow)]),
    })),
    pager: isPaged ? { rect: slot(perPage, 2), page, pageCount } : undefined,
  };
}
