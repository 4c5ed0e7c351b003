import { hasUnlocked, shortageOf } from '../../sim';
import { ACCENT, BAD, WHITE } from '../../view/palette';
import { contains, type Rect } from '../../view/space';
import { formatAmount } from '../../view/words';
import type { StageContext } from '../context';
import type { Caption } from '../input/preview';
import { BUTTON, FAINT, RAISED, type Sheet } from './sheet';
import { layOutToolbar, type ToolbarLayout } from './toolbar-layout';
import { describeTool, toolGroups, type Tool } from './tools';

const HOVERED = 0x6d7f9e;

/** Returns the y of its top, and the tooltip of the tool under the pointer. */
export function drawToolbar(sheet: Sheet, context: StageContext): { top: number; tooltip?: Caption[] } {
  const groups = toolGroups(sheet, context);
  const tools = groups.flat();
  const { panel, buttons, pager } = layOutToolbar(
    sheet.size,
    groups.flatMap((group, at) => group.map(() => at)),
    context.controller.toolPageTurns,
  );
  sheet.panel({ name: 'toolbar', ...panel });
  const tooltips = buttons.map(({ tool, rect }, slot) => drawTool(sheet, context, tools[tool], rect, slot));
  if (pager) tooltips.push(drawPager(sheet, context, pager));
  return { top: panel.y, tooltip: tooltips.find(Boolean) };
}

function isHovered({ pointer }: Sheet, { controller }: StageContext, rect: Rect): boolean {
  return pointer !== undefined && !controller.drag && contains(rect, pointer);
}

function drawTool(
  sheet: Sheet,
  context: StageContext,
  tool: Tool,
  rect: Rect,
  slot: number,
): Caption[] | undefined {
  const { world, side } = context.match;
  const { entry, key } = tool;
  const size = rect.width;
  const isUnderPointer = isHovered(sheet, context, rect);
  const isLocked = !hasUnlocked(world, side, entry.requires);
  const shortage = isLocked ? undefined : shortageOf(world, side, entry);
  sheet.panel(
    { ...rect, name: entry.saveName, press: tool.pick },
    isUnderPointer ? HOVERED : isLocked ? RAISED : BUTTON,
  );
  tool.drawIcon({ x: rect.x + size / 2, y: rect.y + size / 2 - 1 }, size, isLocked ? 0.4 : 1);
  const corner = { x: rect.x + size - 9, y: rect.y + 10 };
  if (isLocked) sheet.brush.spot('lock', corner, 15, FAINT);
  if (shortage === 'no-energy') sheet.brush.spot('bolt', corner, 17, BAD);
  if (key)
    sheet.text(`key ${key}`, String(key), { x: rect.x + 4, y: rect.y + 9 }, { size: 11, isBold: true });
  drawFooter(
    sheet,
    `price ${slot}`,
    formatAmount(entry.metal),
    rect,
    isLocked ? FAINT : shortage === 'no-metal' ? BAD : WHITE,
  );
  if (tool.isPicked) sheet.outline(rect, ACCENT);
  return isUnderPointer ? describeTool(context, entry, isLocked ? 'locked' : shortage) : undefined;
}

function drawPager(
  sheet: Sheet,
  context: StageContext,
  { rect, page, pageCount }: NonNullable<ToolbarLayout['pager']>,
): Caption[] | undefined {
  const isUnderPointer = isHovered(sheet, context, rect);
  const press = (isShiftDown: boolean) => void (context.controller.toolPageTurns += isShiftDown ? -1 : 1);
  sheet.panel({ ...rect, name: 'more tools', press }, isUnderPointer ? HOVERED : RAISED);
  const middle = { x: rect.x + rect.width / 2, y: rect.y + rect.width / 2 };
  sheet.text('more tools', 'More', middle, { size: 12, align: 0.5, isBold: true, colour: ACCENT });
  drawFooter(sheet, 'tool page', `${page + 1}/${pageCount}`, rect, WHITE);
  return isUnderPointer
    ? [{ words: 'The next page of tools. Shift-click goes back.', colour: WHITE }]
    : undefined;
}

function drawFooter(sheet: Sheet, key: string, words: string, rect: Rect, colour: number): void {
  sheet.fill({ ...rect, y: rect.y + rect.width - 3, height: 15 }, 0x000000, 0.35);
  sheet.text(
    key,
    words,
    { x: rect.x + rect.width / 2, y: rect.y + rect.width + 4 },
    { size: 11, align: 0.5, colour },
  );
}
