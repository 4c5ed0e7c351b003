import type { Device, Material, RefusalReason } from '../../sim';
import { strutFrame } from '../../view/art/strut-art';
import { drawDevice, restingHeading } from '../../view/draw-devices';
import type { Vec } from '../../view/space';
import { describeRefusal, formatPrice } from '../../view/words';
import type { StageContext } from '../context';
import { actionOfMaterial, keyLabel } from '../input/bindings';
import { factsOf, formatDuration } from './facts';
import type { Sheet } from './sheet';
import type { Tooltip } from './tooltip';

export interface Tool {
  readonly entry: Material | Device;
  readonly isPicked: boolean;
  /** The name of its hotkey. */
  readonly key?: string;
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
  drawDevice(sheet.brush, kind, { at, radius, facing: 1, heading: -restingHeading(device, 1), alpha });
}

function keyOfMaterial(material: number): string | undefined {
  const action = actionOfMaterial(material);
  return action && keyLabel(action);
}

/** Materials, devices and weapons. */
export function toolGroups(sheet: Sheet, { match: { rules }, controller }: StageContext): Tool[][] {
  const materials = rules.materials.map((entry, index): Tool => ({
    entry,
    isPicked: controller.mode === 'building' && controller.material === index,
    key: keyOfMaterial(index),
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

export function describeTool(
  { match }: StageContext,
  { entry, key }: Tool,
  refusal: RefusalReason | undefined,
): Tooltip {
  const price = `${formatPrice(entry) || 'Free'}${'stiffness' in entry ? ' a metre' : ''}`;
  return {
    title: entry.name,
    key,
    text: entry.description,
    price,
    warning: describeRefusal(match, { refusal, requires: entry.requires, price: entry }),
    facts: [...factsOf(match, entry), ['Built in', formatDuration(entry.buildTicks)]],
  };
}
