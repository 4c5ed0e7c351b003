// Where the panels at the top of the window stand, in the HUD's own units.
import { clamp } from '../../fixed';
import type { Rect } from '../../view/space';
import type { StageContext } from '../context';
import { hudScale } from './scale';

const MARGIN = 10;
const TOP_ROW_HEIGHT = 62;
const GAP = 6;
/** The room that the page's own Menu button takes, at any scale. */
const MENU_BUTTON_PX = { width: 85, height: 46 };
const COLUMN_WIDTH = 236;
const MINIMAP_HEIGHT = 110;
const INSET_HEIGHT = 150;

export interface Corners {
  readonly stocks: Rect;
  readonly reactors: Rect;
  /** For the network's figures or, to a watcher, the right side's stocks. */
  readonly besideMenu: Rect;
  readonly minimap: Rect;
  readonly inset: Rect;
}

export function layOutCorners(window: { width: number; height: number }, isBesideMenuUsed: boolean): Corners {
  const scale = hudScale(window);
  const width = window.width / scale;
  const row = { y: MARGIN, height: TOP_ROW_HEIGHT };
  const menuLeft = width - MENU_BUTTON_PX.width / scale;
  const reactorsHalf = clamp(menuLeft - COLUMN_WIDTH - GAP - width / 2, 150, 230);
  const besideLeft = Math.max(menuLeft - COLUMN_WIDTH, width / 2 + reactorsHalf + GAP);
  const column = { x: width - COLUMN_WIDTH - MARGIN, width: COLUMN_WIDTH };
  const columnTop =
    Math.max(MENU_BUTTON_PX.height / scale, isBesideMenuUsed ? MARGIN + TOP_ROW_HEIGHT : 0) + GAP;
  return {
    stocks: { ...row, x: MARGIN, width: COLUMN_WIDTH },
    reactors: { ...row, x: width / 2 - reactorsHalf, width: 2 * reactorsHalf, height: 48 },
    besideMenu: { ...row, x: besideLeft, width: menuLeft - besideLeft },
    minimap: { ...column, y: columnTop, height: MINIMAP_HEIGHT },
    inset: { ...column, y: columnTop + MINIMAP_HEIGHT + GAP, height: INSET_HEIGHT },
  };
}

export function cornersOf({ rig, match, page }: StageContext): Corners {
  return layOutCorners(rig.size, !match.isOver && (match.isWatchOnly || page.network() !== undefined));
}
