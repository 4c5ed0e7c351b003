import { POINT } from '../../fixed';
import { hasUnlocked, shortageOf, type Device, type Material, type Rules } from '../../sim';
import { ACCENT, BAD_RED, ENERGY_YELLOW, WHITE } from '../../view/palette';
import type { Rect, Vec } from '../../view/space';
import type { MatchSceneContext } from '../context';
import { rectCentre } from './layout';
import { BUTTON_COLOUR, FAINT_COLOUR, PANEL_COLOUR, RAISED_PANEL_COLOUR } from './layer';
import type { HudLayer, Tooltip } from './layer';
import { layOutToolbar, PRICE_STRIP_HEIGHT } from './toolbar-layout';
import { strutSpriteName } from '../../view/art/strut-art';
import { drawDevice, restingBarrelAngle } from '../../view/draw-devices';
import { describeRefusal, formatPrice } from '../../view/player-text';
import { keyLabel, MATERIAL_ACTIONS } from '../input/bindings';
import { toolStats, formatDuration } from './tool-stats';

/** A material or a device, as the toolbar offers it. */
interface ToolbarItem {
  readonly entry: Material | Device;
  readonly isPicked: boolean;
  /** The name of the hotkey. */
  readonly key?: string;
  readonly pick: () => void;
  readonly drawIcon: (at: Vec, size: number, alpha: number) => void;
}

export function drawDeviceIcon(
  layer: HudLayer,
  rules: Rules,
  kind: number,
  at: Vec,
  radius: number,
  alpha = 1,
) {
  // Headings turn the other way on the screen, where y is down.
  const heading = -restingBarrelAngle(rules.devices[kind], 1);
  drawDevice(layer.brush, kind, { at, radius, facing: 1, heading, alpha });
}

/** The tools in three groups: materials, devices and guns. */
function toolbarGroups(
  layer: HudLayer,
  { match: { rules }, controller }: MatchSceneContext,
): ToolbarItem[][] {
  const materials = rules.materials.map((entry, index): ToolbarItem => ({
    entry,
    isPicked: controller.mode === 'building' && controller.material === index,
    key: MATERIAL_ACTIONS[index] && keyLabel(MATERIAL_ACTIONS[index]),
    pick: () => controller.pickMaterial(index),
    drawIcon(at, size, alpha) {
      const thickness = size * (entry.foreground ? 0.22 : 0.16);
      layer.brush.stamp(strutSpriteName(entry), at, size * 0.74, thickness, entry.colour, alpha, -0.6);
    },
  }));
  const devices = rules.devices.map((entry, index): ToolbarItem & { entry: Device } => ({
    entry,
    isPicked: controller.device === index,
    pick: () => controller.pickDevice(index),
    drawIcon: ({ x, y }, size, alpha) =>
      drawDeviceIcon(layer, rules, index, { x: x - (entry.weapon ? size * 0.05 : 0), y }, size * 0.29, alpha),
  }));
  return [
    materials,
    devices.filter(({ entry }) => !entry.weapon && !entry.reactor),
    devices.filter(({ entry }) => entry.weapon),
  ];
}

const LOCKED_COLOUR = 0x7d889c;
const FOOTER_HEIGHT = PRICE_STRIP_HEIGHT + 6;

/** Draws the toolbar, and returns its rectangle. */
export function drawToolbar(layer: HudLayer, context: MatchSceneContext): Rect {
  const groups = toolbarGroups(layer, context);
  const tools = groups.flat();
  const { panel, buttons, pager } = layOutToolbar(
    layer.size,
    groups.flatMap((group, at) => group.map(() => at)),
    context.controller.toolPageTurns,
  );
  layer.panel({ name: 'toolbar', ...panel });
  buttons.forEach(({ tool, rect }, slot) => drawTool(layer, context, tools[tool], rect, slot));
  if (pager) {
    const { rect, page, pageCount } = pager;
    const onPress = (isShiftDown: boolean) => (context.controller.toolPageTurns += isShiftDown ? -1 : 1);
    const tooltip = () => ({ title: 'More tools', text: 'The next page. Shift-click goes back.' });
    layer.button({ ...rect, name: 'more tools', onPress }, tooltip);
    const { x, y } = rectCentre(rect);
    layer.text('more tools', 'More', { x, y: y - 9 }, { size: 12, align: 0.5, isBold: true, colour: ACCENT });
    layer.text('tool page', `${page + 1}/${pageCount}`, { x, y: y + 9 }, { size: 11, align: 0.5 });
  }
  return panel;
}

function drawTool(
  layer: HudLayer,
  { match }: MatchSceneContext,
  tool: ToolbarItem,
  rect: Rect,
  slot: number,
): void {
  const { world, fort } = match;
  const { entry, key } = tool;
  const isLocked = !hasUnlocked(world, fort, entry.requires);
  const refusal = isLocked ? 'locked' : shortageOf(world, fort, entry);
  const region = { ...rect, name: entry.saveName, onPress: tool.pick };
  const tooltip = (): Tooltip => ({
    title: entry.name,
    key,
    text: entry.description,
    price: `${formatPrice(entry) || 'Free'}${'stiffness' in entry ? ' a metre' : ''}`,
    warning: describeRefusal(match, { refusal, requires: entry.requires, price: entry }),
    rows: [...toolStats(match, entry), ['Built in', formatDuration(entry.buildTicks)]],
  });
  layer.button(region, tooltip, refusal ? RAISED_PANEL_COLOUR : BUTTON_COLOUR, tool.isPicked);

  const picture = { ...rect, height: rect.height - FOOTER_HEIGHT };
  // The picture lights up from below as the price is saved up.
  if (refusal && !isLocked) {
    const saved = Math.min(
      world.forts.metal[fort] / (entry.metal || 1),
      world.forts.energy[fort] / (entry.energy || 1),
    );
    const height = (picture.height - 4) * Math.min(saved, 1);
    layer.fill({ ...picture, y: picture.y + picture.height - height, height }, BUTTON_COLOUR, 0.55);
  }
  tool.drawIcon(rectCentre(picture), rect.width, isLocked ? 0.35 : 1);
  if (isLocked) layer.brush.spot('hud-lock', { x: rect.x + rect.width - 9, y: rect.y + 9 }, 14, FAINT_COLOUR);
  if (key) layer.keyCap(`key ${slot}`, key, { x: rect.x + 2, y: rect.y + 2 }, rect.width - 18);

  const footer = { ...rect, y: picture.y + picture.height, height: FOOTER_HEIGHT };
  layer.rounded(footer, 5, PANEL_COLOUR, 0.6);
  (['metal', 'energy'] as const).forEach((stock, line) => {
    const y = footer.y + 7.5 + 11.5 * line;
    const isShort = world.forts[stock][fort] < entry[stock];
    const colour = isLocked ? LOCKED_COLOUR : isShort ? BAD_RED : stock === 'metal' ? WHITE : ENERGY_YELLOW;
    layer.brush.spot(`hud-${stock}`, { x: rect.x + 7.5, y }, 11, WHITE, isLocked ? 0.45 : 1);
    const style = { size: 10, align: 1, colour, maxWidth: rect.width - 17 };
    // The cost is rounded up, as in the tooltip, so that the amount shown is always enough.
    const cost = String(Math.ceil(entry[stock] / POINT));
    layer.text(`${stock} ${slot}`, cost, { x: rect.x + rect.width - 3, y }, style);
  });
}
