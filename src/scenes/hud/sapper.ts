// The HUD's share of the sapper: its panel, and the marks that go with it over the field.
import { groundPointAt, isInDugout, NO_ROW, vehicleRiddenBy } from '../../sim';
import { ACCENT, WHITE } from '../../view/palette';
import { contains, toMetres, type Vec } from '../../view/space';
import type { StageContext } from '../context';
import { keyLabel } from '../input/bindings';
import type { Caption } from '../input/preview';
import { drawKeyCap, drawSapperPanel } from './sapper-panel';
import { describePrompt } from './sapper-words';
import { PANEL, type Sheet } from './sheet';

const PROMPT_RISE_METRES = 2.4;

export function drawSapper(sheet: Sheet, context: StageContext, toolbarTop: number): void {
  const { match, controller, preview } = context;
  const { sappers } = match.world;
  // One who leaves the sapper at home is not pestered to hire a horse.
  const isInUse = controller.mode === 'sapper' || !isInDugout(match.world, match.rules, match.player);
  const prompt = isInUse ? describePrompt(match, controller.orders.deedAtHand) : [];
  if (sappers.isSent[match.player]) drawGoal(sheet, context, sappers.goalX[match.player], ACCENT);
  if (preview.goalX !== undefined) drawGoal(sheet, context, preview.goalX, WHITE);
  if (prompt.length > 0 && wantsPrompt(context)) drawPrompt(sheet, context, prompt);
  drawSapperPanel(sheet, context, prompt, toolbarTop);
}

function toSheet(sheet: Sheet, { rig }: StageContext, place: Vec): Vec {
  const { x, y } = rig.toScreen(place);
  return { x: x / sheet.scale, y: y / sheet.scale };
}

/** A pin in the ground, or in the water over it. */
function drawGoal(sheet: Sheet, context: StageContext, x: number, colour: number): void {
  const { map } = context.match.rules;
  const y = Math.max(groundPointAt(map, x).y, map.waterLevel ?? -Infinity);
  const foot = toSheet(sheet, context, toMetres({ x, y }));
  sheet.fill({ x: foot.x - 1, y: foot.y - 22, width: 2, height: 22 }, PANEL, 0.8);
  sheet.brush.spot('dot', { x: foot.x, y: foot.y - 24 }, 16, PANEL, 0.8);
  sheet.brush.spot('dot', { x: foot.x, y: foot.y - 24 }, 12, colour);
}

/** A rider is not told to get off all the way. */
function wantsPrompt({ match: { world, player }, controller, rig, shown }: StageContext): boolean {
  const { heldDirection, isSent } = world.sappers;
  const isUnderWay =
    vehicleRiddenBy(world, player) !== NO_ROW && (heldDirection[player] !== 0 || isSent[player] !== 0);
  return !isUnderWay && !controller.isTouch && contains(rig.view, shown.sappers.at[player]);
}

function drawPrompt(sheet: Sheet, context: StageContext, [deed, terms]: Caption[]): void {
  const { x, y } = context.shown.sappers.at[context.match.player];
  const over = toSheet(sheet, context, { x, y: y + PROMPT_RISE_METRES });
  const words = terms ? `${deed.words}: ${terms.words}` : deed.words;
  const text = sheet.text('prompt', words, { x: over.x, y: over.y - 14 }, { colour: (terms ?? deed).colour });
  const width = text.width + 28 + 7 * keyLabel('act').length;
  const left = over.x - width / 2;
  sheet.rounded({ x: left, y: over.y - 27, width, height: 26 }, 7, PANEL, 0.9);
  text.x = Math.round(drawKeyCap(sheet, 'act', 'prompt', { x: left + 8, y: over.y - 14 }));
}
