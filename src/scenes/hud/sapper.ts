// The sapper's part of the HUD: its panel, its destination pin and the prompt over its head.
import {
  findPlayerVehicleOfKind,
  groundPointAt,
  ONE_HAY,
  isInDugout,
  NO_ROW,
  vehicleKindInRow,
  vehicleRiddenBy,
} from '../../sim';
import type { Viewpoint } from '../../sim';
import { ACCENT, BAD_RED, ENERGY_YELLOW, GOOD_GREEN, WHITE } from '../../view/palette';
import { pointAbove, rectContains, pointToMetres, type Rect, type Vec } from '../../view/space';
import type { MatchSceneContext } from '../context';
import { keyLabel, type KeyAction } from '../input/bindings';
import type { CursorCaption } from '../input/field-captions';
import { HINT_HEIGHT } from './layout';
import { sapperStatusText, describeSapperPrompt } from './sapper-text';
import { BUTTON_COLOUR, FAINT_COLOUR, PANEL_COLOUR, RAISED_PANEL_COLOUR, type HudLayer } from './layer';

const WIDTH = 236;
const ROW_HEIGHT = 40;
const GAUGES_HEIGHT = 28;
const PADDING = 8;
const PROMPT_RISE_METRES = 2.4;
/** In a window this wide or wider, the toolbar leaves the bottom right corner free. */
const ROOMY_WIDTH = 1640;
const SAPPER_HELP =
  'Digs scrap for metal, takes outposts for their income, and plants charges on enemy foundations.';
const ACT_HELP = 'The sapper does this where it stands, whatever is selected.';

/** Draws the sapper's button, and stacks its vehicle's gauges and its action above it, so that it never moves. */
function drawSapperPanel(
  layer: HudLayer,
  context: MatchSceneContext,
  prompt: CursorCaption[],
  toolbarTop: number,
) {
  const { width, height } = layer.size;
  let top = width >= ROOMY_WIDTH ? height - 10 : toolbarTop - HINT_HEIGHT;
  const stack = (rowHeight: number): Rect => {
    top -= rowHeight + 4;
    return { x: width - WIDTH - 10, y: top, width: WIDTH, height: rowHeight };
  };
  drawSapperButton(layer, context, stack(ROW_HEIGHT));
  const gauges = vehicleGauges(context.match);
  if (gauges.length > 0) {
    const panel = stack(GAUGES_HEIGHT);
    const pitch = (WIDTH - PADDING) / gauges.length;
    layer.panel({ ...panel, name: 'mount' });
    gauges.forEach(([text, part, colour], at) => {
      const x = panel.x + PADDING + at * pitch;
      layer.text(`gauge ${at}`, text, { x, y: panel.y + 10 }, { size: 11, colour: FAINT_COLOUR });
      layer.meter({ x, y: panel.y + 19, width: pitch - PADDING, height: 4 }, part, colour);
    });
  }
  if (prompt.length === 0) return;
  const rect = stack(ROW_HEIGHT);
  const tooltip = () => ({ title: prompt[0].text, key: keyLabel('act'), text: ACT_HELP });
  const onPress = () => context.controller.perform('act');
  layer.button({ ...rect, name: 'act', onPress }, tooltip, BUTTON_COLOUR);
  const y = rect.y + ROW_HEIGHT / 2;
  const x = drawKeyCap(layer, 'act', 'act button', { x: rect.x + PADDING, y });
  const maxWidth = rect.x + WIDTH - PADDING - x;
  prompt.forEach(({ text, colour }, at) => {
    const style = { size: at === 0 ? 13 : 11, isBold: at === 0, colour, maxWidth };
    layer.text(`act ${at}`, text, { x, y: y + (at - (prompt.length - 1) / 2) * 16 }, style);
  });
}

function drawSapperButton(layer: HudLayer, context: MatchSceneContext, rect: Rect): void {
  const { match, controller } = context;
  const health = match.world.sappers.hp[match.player] / match.rules.field.sapper.hitPoints;
  const tooltip = () => ({ title: 'Sapper', key: keyLabel('select-sapper'), text: SAPPER_HELP });
  const region = { ...rect, name: 'sapper', onPress: () => controller.pickSapper() };
  layer.button(region, tooltip, RAISED_PANEL_COLOUR, controller.mode === 'sapper');
  const y = rect.y + 15;
  const x = drawKeyCap(layer, 'select-sapper', 'sapper', { x: rect.x + PADDING, y });
  const { width } = layer.text('sapper', 'Sapper', { x, y }, { isBold: true });
  const maxWidth = rect.x + WIDTH - 2 * PADDING - x - width;
  const style = { size: 11, align: 1, maxWidth, colour: health > 0 ? FAINT_COLOUR : BAD_RED };
  layer.text('sapper state', sapperStatusText(match), { x: rect.x + WIDTH - PADDING, y }, style);
  const bar = { x: rect.x + PADDING, y: rect.y + 29, width: WIDTH - 2 * PADDING, height: 5 };
  layer.meter(bar, health, health > 0.4 ? GOOD_GREEN : BAD_RED);
}

/** Draws an action's key, centred vertically on `y`. Returns the x at which the text after it starts. */
function drawKeyCap(layer: HudLayer, action: KeyAction, key: string, { x, y }: Vec): number {
  const width = layer.keyCap(`${key} key`, keyLabel(action), { x, y: y - 6.5 });
  return width > 0 ? x + width + 6 : x;
}

type Gauge = readonly [label: string, part: number, colour: number];

/** The gauges of the vehicle that the sapper rides, or else of the first that the player has hired. */
function vehicleGauges({ world, rules, player }: Viewpoint): Gauge[] {
  const hired = rules.field.vehicles.map((_, kind) => findPlayerVehicleOfKind(world, player, kind));
  const row = [vehicleRiddenBy(world, player), ...hired].find((each) => each !== NO_ROW);
  if (row === undefined) return [];
  const kind = vehicleKindInRow(world, rules, row);
  const { hp, stamina, hay } = world.vehicles;
  const health: Gauge = [kind.name, hp[row] / kind.hitPoints, GOOD_GREEN];
  if (kind.travels === 'water') return [health];
  const isWinded = stamina[row] <= 2 * kind.gallopStamina;
  return [
    health,
    [isWinded ? 'Winded' : 'Stamina', stamina[row] / kind.stamina, isWinded ? BAD_RED : ENERGY_YELLOW],
    [
      `Hay ${Math.floor(hay[row] / ONE_HAY)}`,
      hay[row] / kind.hay,
      hay[row] < kind.hungryBelow ? BAD_RED : ACCENT,
    ],
  ];
}

export function drawSapperHud(layer: HudLayer, context: MatchSceneContext, toolbarTop: number): void {
  const { match, controller, preview } = context;
  const { sappers } = match.world;
  // A player who leaves the sapper at home is not prompted to hire a horse.
  const isInUse = controller.mode === 'sapper' || !isInDugout(match.world, match.rules, match.player);
  const prompt = isInUse ? describeSapperPrompt(match, controller.sender.sapperPlan) : [];
  if (sappers.isSent[match.player]) drawGoal(layer, context, sappers.goalX[match.player], ACCENT);
  if (preview.goalX !== undefined) drawGoal(layer, context, preview.goalX, WHITE);
  if (prompt.length > 0 && wantsPrompt(context)) drawPrompt(layer, context, prompt);
  drawSapperPanel(layer, context, prompt, toolbarTop);
}

/** Draws a pin at the sapper's destination, on the ground or on the water over it. */
function drawGoal(layer: HudLayer, context: MatchSceneContext, x: number, colour: number): void {
  const { map } = context.match.rules;
  const y = Math.max(groundPointAt(map, x).y, map.waterLevel ?? -Infinity);
  const foot = layer.fromCssPixels(context.rig.toScreen(pointToMetres({ x, y })));
  layer.fill({ x: foot.x - 1, y: foot.y - 22, width: 2, height: 22 }, PANEL_COLOUR, 0.8);
  layer.brush.spot('dot', { x: foot.x, y: foot.y - 24 }, 16, PANEL_COLOUR, 0.8);
  layer.brush.spot('dot', { x: foot.x, y: foot.y - 24 }, 12, colour);
}

/** Whether to show the prompt over the sapper. A moving rider is not prompted to get off. */
function wantsPrompt({
  match: { world, player },
  controller,
  rig,
  presentation,
}: MatchSceneContext): boolean {
  const { heldDirection, isSent } = world.sappers;
  const isUnderWay =
    vehicleRiddenBy(world, player) !== NO_ROW && (heldDirection[player] !== 0 || isSent[player] !== 0);
  return !isUnderWay && !controller.isTouch && rectContains(rig.view, presentation.sappers.at[player]);
}

function drawPrompt(
  layer: HudLayer,
  { presentation, match, rig }: MatchSceneContext,
  [action, detail]: CursorCaption[],
): void {
  const over = layer.fromCssPixels(
    rig.toScreen(pointAbove(presentation.sappers.at[match.player], PROMPT_RISE_METRES)),
  );
  const text = detail ? `${action.text}: ${detail.text}` : action.text;
  const label = layer.text(
    'prompt',
    text,
    { x: over.x, y: over.y - 14 },
    { colour: (detail ?? action).colour },
  );
  const width = label.width + 28 + 7 * keyLabel('act').length;
  const left = over.x - width / 2;
  layer.rounded({ x: left, y: over.y - 27, width, height: 26 }, 7, PANEL_COLOUR, 0.9);
  label.x = Math.round(drawKeyCap(layer, 'act', 'prompt', { x: left + 8, y: over.y - 14 }));
}
