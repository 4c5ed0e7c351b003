// The HUD's scale, and where its top panels go. Lengths are in HUD units: CSS pixels divided by the scale.
import { clamp } from '../../fixed';
import type { Rect, Vec } from '../../view/space';
import type { MatchSceneContext } from '../context';

export type WindowSize = Pick<Rect, 'width' | 'height'>;

/** Between these two window sizes the HUD's scale is 1. Outside them, it shrinks or grows as a whole. */
export const MIN_UNSCALED_WINDOW = { width: 1100, height: 600 };
const MAX_UNSCALED_WINDOW = { width: 1500, height: 840 };

export function hudScale({ width, height }: WindowSize): number {
  const fit = (layout: WindowSize) => Math.min(width / layout.width, height / layout.height);
  return clamp(1, fit(MAX_UNSCALED_WINDOW), fit(MIN_UNSCALED_WINDOW));
}

export function scaleRect({ x, y, width, height }: Rect, factor: number): Rect {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}

export function shrinkRect({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function rectCentre({ x, y, width, height }: Rect): Vec {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The height that the hint takes above the toolbar. */
export const HINT_HEIGHT = 36;
const MARGIN = 10;
const TOP_ROW_HEIGHT = 62;
const GAP = 6;
/** The room that the page's own Menu button takes, at any scale. */
const MENU_BUTTON_PX = { width: 85, height: 46 };
const COLUMN_WIDTH = 236;
const MINIMAP_HEIGHT = 110;
const INSET_HEIGHT = 150;

export function layOutTopPanels(window: WindowSize, isBesideMenuUsed: boolean) {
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
    /** For the network's figures or, for a spectator, the right fort's stocks. */
    besideMenu: { ...row, x: besideLeft, width: menuLeft - besideLeft },
    minimap: { ...column, y: columnTop, height: MINIMAP_HEIGHT },
    inset: { ...column, y: columnTop + MINIMAP_HEIGHT + GAP, height: INSET_HEIGHT },
  };
}

export function topPanelRects({ rig, match, page }: MatchSceneContext) {
  return layOutTopPanels(rig.size, !match.isOver && (match.isWatchOnly || page.network() !== undefined));
}
