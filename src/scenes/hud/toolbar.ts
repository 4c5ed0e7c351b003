import { POINT, type Amount } from '../../fixed';
import { hasUnlocked, shortageOf } from '../../sim';
import { ACCENT, BAD, ENERGY, WHITE } from '../../view/palette';
import type { Rect } from '../../view/space';
import type { StageContext } from '../context';
import { middleOf } from './scale';
import { BUTTON, FAINT, PANEL, RAISED, type Sheet } from './sheet';
import { layOutToolbar, PRICE_HEIGHT, type ToolbarLayout } from './toolbar-layout';
import { describeTool, toolGroups, type Tool } from './tools';

const LOCKED = 0x7d889c;
const FOOTER_HEIGHT = PRICE_HEIGHT + 6;

/** Returns where it stands. */
export function drawToolbar(sheet: Sheet, context: StageContext): Rect {
  const groups = toolGroups(sheet, context);
  const tools = groups.flat();
  const { panel, buttons, pager } = layOutToolbar(
    sheet.size,
    groups.flatMap((group, at) => group.map(() => at)),
    context.controller.toolPageTurns,
  );
  sheet.panel({ name: 'toolbar', ...panel });
  buttons.forEach(({ tool, rect }, slot) => drawTool(sheet, context, tools[tool], rect, slot));
  if (pager) drawPager(sheet, context, pager);
  return panel;
}

function drawTool(sheet: Sheet, context: StageContext, tool: Tool, rect: Rect, slot: number): void {
  const { world, fort } = context.match;
  const { entry, key } = tool;
  const isLocked = !hasUnlocked(world, fort, entry.requires);
  const refusal = isLocked ? 'locked' : shortageOf(world, fort, entry);
  const region = { ...rect, name: entry.saveName, press: tool.pick };
  sheet.button(region, () => describeTool(context, tool, refusal), refusal ? RAISED : BUTTON, tool.isPicked);

  const picture = { ...rect, height: rect.height - FOOTER_HEIGHT };
  // The picture lights up from below as the price is saved up.
  if (refusal && !isLocked) {
    const saved = Math.min(
      world.forts.metal[fort] / (entry.metal || 1),
      world.forts.energy[fort] / (entry.energy || 1),
    );
    const height = (picture.height - 4) * Math.min(saved, 1);
    sheet.fill({ ...picture, y: picture.y + picture.height - height, height }, BUTTON, 0.55);
  }
  tool.drawIcon(middleOf(picture), rect.width, isLocked ? 0.35 : 1);
  if (isLocked) sheet.brush.spot('hud-lock', { x: rect.x + rect.width - 9, y: rect.y + 9 }, 14, FAINT);
  if (key) sheet.keyCap(`key ${slot}`, key, { x: rect.x + 2, y: rect.y + 2 }, rect.width - 18);

  const footer = { ...rect, y: picture.y + picture.height, height: FOOTER_HEIGHT };
  sheet.rounded(footer, 5, PANEL, 0.6);
  (['metal', 'energy'] as const).forEach((stock, line) => {
    const y = footer.y + 7.5 + 11.5 * line;
    const isShort = world.forts[stock][fort] < entry[stock];
    const colour = isLocked ? LOCKED : isShort ? BAD : stock === 'metal' ? WHITE : ENERGY;
    sheet.brush.spot(`hud-${stock}`, { x: rect.x + 7.5, y }, 11, WHITE, isLocked ? 0.45 : 1);
    const style = { size: 10, align: 1, colour, maxWidth: rect.width - 17 };
    sheet.text(`${stock} ${slot}`, formatCost(entry[stock]), { x: rect.x + rect.width - 3, y }, style);
  });
}

/** Rounded up, as in the tooltip, so that what is shown is always enough. */
function formatCost(amount: Amount): string {
  return String(Math.ceil(amount / POINT));
}

function drawPager(
  sheet: Sheet,
  { controller }: StageContext,
  { rect, page, pageCount }: NonNullable<ToolbarLayout['pager']>,
): void {
  const press = (isShiftDown: boolean) => void (controller.toolPageTurns += isShiftDown ? -1 : 1);
  const tooltip = { title: 'More tools', text: 'The next page. Shift-click goes back.' };
  sheet.button({ ...rect, name: 'more tools', press }, () => tooltip, RAISED);
  const { x, y } = middleOf(rect);
  sheet.text('more tools', 'More', { x, y: y - 9 }, { size: 12, align: 0.5, isBold: true, colour: ACCENT });
  sheet.text('tool page', `${page + 1}/${pageCount}`, { x, y: y + 9 }, { size: 11, align: 0.5 });
}
