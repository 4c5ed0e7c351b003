import { clamp, TICKS_PER_SECOND } from '../../fixed';
import { hasUnlocked, LEFT, shortageOf, type Device, type Material, type Refusal } from '../../sim';
import { strutFrame } from '../../view/art/part-art';
import { drawDevice, restingHeading } from '../../view/draw-devices';
import { ACCENT, BAD, WHITE } from '../../view/palette';
import { contains, type Vec } from '../../view/space';
import { describeRefusal, formatAmount, formatPrice } from '../../view/words';
import type { StageContext } from '../context';
import type { Caption } from '../input/preview';
import { BUTTON, FAINT, RAISED, type Sheet } from './sheet';

const GAP = 3;
const GROUP_GAP = 12;

interface Tool {
  readonly entry: Material | Device;
  readonly isPicked: boolean;
  readonly key?: number;
  readonly pick: () => void;
  readonly drawIcon: (at: Vec, size: number, alpha: number) => void;
}

export function drawDeviceIcon(
  sheet: Sheet,
  device: Device,
  kind: number,
  at: Vec,
  radius: number,
  alpha = 1,
): void {
  // Headings turn the other way on the screen, where y is down.
  drawDevice(sheet.brush, kind, { at, radius, team: LEFT, heading: -restingHeading(device, LEFT), alpha });
}

/** Materials, devices and weapons. */
function toolGroups(sheet: Sheet, { match: { rules }, controller }: StageContext): Tool[][] {
  const materials = rules.materials.map((entry, index): Tool => ({
    entry,
    isPicked: controller.mode === 'building' && controller.material === index,
    key: index < 9 ? index + 1 : undefined,
    pick: () => controller.pickMaterial(index),
    drawIcon: (at, size, alpha) =>
      sheet.brush.stamp(
        strutFrame(entry),
        at,
        size * 0.74,
        size * (entry.foreground ? 0.22 : 0.16),
        entry.colour,
        alpha,
        -0.6,
      ),
  }));
  const devices = rules.devices.map((entry, index): Tool & { entry: Device } => ({
    entry,
    isPicked: controller.device === index,
    pick: () => controller.pickDevice(index),
    drawIcon: (at, size, alpha) =>
      drawDeviceIcon(
        sheet,
        entry,
        index,
        { x: at.x - (entry.weapon ? size * 0.05 : 0), y: at.y },
        size * 0.29,
        alpha,
      ),
  }));
  return [
    materials,
    devices.filter(({ entry }) => !entry.weapon && !entry.reactor),
    devices.filter(({ entry }) => entry.weapon),
  ];
}

/** Returns the y of its top, and the tooltip of the tool under the pointer. */
export function drawToolbar(sheet: Sheet, context: StageContext): { top: number; tooltip?: Caption[] } {
  const { match, controller } = context;
  const groups = toolGroups(sheet, context);
  const count = groups.flat().length;
  const room = sheet.size.width - 32 - 2 * GROUP_GAP;
  // One row if that leaves the buttons large; else they shrink until three rows hold them, or they can no further.
  const sizeIn = (rows: number) => Math.floor(room / Math.ceil(count / rows)) - GAP;
  const size = clamp(sizeIn(1), clamp(sizeIn(3), 20, 42), 54);
  const perRow = Math.min(Math.max(Math.floor(room / (size + GAP)), 1), count);
  const rowHeight = size + 12 + GAP;
  const width = perRow * (size + GAP) - GAP + 2 * GROUP_GAP;
  const left = Math.round((sheet.size.width - width) / 2);
  const top = sheet.size.height - 12 - Math.ceil(count / perRow) * rowHeight;
  sheet.panel({
    name: 'toolbar',
    x: left - 6,
    y: top - 6,
    width: width + 12,
    height: sheet.size.height - top - 3,
  });

  let tooltip: Caption[] | undefined;
  let [placed, x] = [0, left];
  for (const group of groups) {
    for (const tool of group) {
      if (placed % perRow === 0) x = left;
      const { entry, key } = tool;
      const rect = { x, y: top + Math.floor(placed++ / perRow) * rowHeight, width: size, height: size + 12 };
      x += size + GAP;
      const isHovered = sheet.pointer !== undefined && !controller.drag && contains(rect, sheet.pointer);
      const isLocked = !hasUnlocked(match.world, match.side, entry.requires);
      const shortage = isLocked ? undefined : shortageOf(match.world, match.side, entry);
      sheet.panel(
        { ...rect, name: entry.saveName, press: tool.pick },
        isHovered ? 0x6d7f9e : isLocked ? RAISED : BUTTON,
      );
      tool.drawIcon({ x: rect.x + size / 2, y: rect.y + size / 2 - 1 }, size, isLocked ? 0.4 : 1);
      if (isLocked) sheet.brush.spot('lock', { x: rect.x + size - 9, y: rect.y + 10 }, 15, FAINT);
      if (shortage === 'no-energy')
        sheet.brush.spot('bolt', { x: rect.x + size - 9, y: rect.y + 10 }, 17, BAD);
      if (key)
        sheet.text(`key ${key}`, String(key), { x: rect.x + 4, y: rect.y + 9 }, { size: 11, isBold: true });
      sheet.fill({ ...rect, y: rect.y + size - 3, height: 15 }, 0x000000, 0.35);
      const priceAt = { x: rect.x + size / 2, y: rect.y + size + 4 };
      sheet.text(`price ${placed}`, formatAmount(entry.metal), priceAt, {
        size: 11,
        align: 0.5,
        colour: isLocked ? FAINT : shortage === 'no-metal' ? BAD : WHITE,
      });
      if (tool.isPicked) sheet.outline(rect, ACCENT);
      if (isHovered) tooltip = describeTool(context, entry, isLocked ? 'locked' : shortage);
    }
    x += GROUP_GAP;
  }
  return { top: top - 6, tooltip };
}

function describeTool(
  { match }: StageContext,
  entry: Material | Device,
  refusal: Refusal | undefined,
): Caption[] {
  const price = `${formatPrice(entry) || 'Free'}${'stiffness' in entry ? ' a metre' : ''}`;
  const captions = [
    { words: entry.name, colour: ACCENT },
    { words: entry.description, colour: WHITE },
    { words: `${price}; ${Math.round(entry.buildTicks / TICKS_PER_SECOND)} s to build`, colour: FAINT },
    {
      words: describeRefusal(match, { refusal, requires: entry.requires, price: entry }),
      colour: BAD,
    },
  ];
  return captions.filter(({ words }) => words);
}
