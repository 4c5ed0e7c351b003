import { clamp } from '../../fixed';
import type { Rect } from '../../view/space';

const GAP = 4;
const GROUP_GAP = 12;
/** A button is a square picture over this much for its prices. */
export const PRICE_HEIGHT = 20;
const [SMALLEST_BUTTON, LARGEST_BUTTON] = [40, 52];
const MOST_ROWS = 2;

export interface ToolbarLayout {
  readonly panel: Rect;
  /** The buttons of one page, each with its tool's position among all the tools. */
  readonly buttons: readonly { readonly tool: number; readonly rect: Rect }[];
  /** If the tools need several pages: the button that turns them. `page` counts from 0. */
  readonly pager?: { readonly rect: Rect; readonly page: number; readonly pageCount: number };
}

/** `groups` holds the group of each tool, and `pageTurns` may be any whole number: the pages go round. */
export function layOutToolbar(
  window: { width: number; height: number },
  groups: readonly number[],
  pageTurns: number,
): ToolbarLayout {
  const room = window.width - 32 - 2 * GROUP_GAP;
  const size = clamp(Math.floor(room / groups.length) - GAP, SMALLEST_BUTTON, LARGEST_BUTTON);
  const mostPerRow = Math.floor(room / (size + GAP));
  const rows = clamp(Math.ceil(groups.length / mostPerRow), 1, MOST_ROWS);
  const isPaged = groups.length > rows * mostPerRow;
  const perRow = isPaged ? mostPerRow : Math.ceil(groups.length / rows);
  const perPage = rows * perRow - Number(isPaged);
  const pageCount = isPaged ? Math.ceil(groups.length / perPage) : 1;
  const page = ((pageTurns % pageCount) + pageCount) % pageCount;

  const width = perRow * (size + GAP) - GAP + 2 * GROUP_GAP;
  const rowHeight = size + PRICE_HEIGHT + GAP;
  const [left, top] = [Math.round((window.width - width) / 2), window.height - 9 - rows * rowHeight];
  const slot = (at: number, gaps: number): Rect => ({
    x: left + (at % perRow) * (size + GAP) + gaps * GROUP_GAP,
    y: top + Math.floor(at / perRow) * rowHeight,
    width: size,
    height: size + PRICE_HEIGHT,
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
