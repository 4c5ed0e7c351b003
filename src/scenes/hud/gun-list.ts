import { deviceOf, LEFT } from '../../sim';
import { ACCENT, GOOD } from '../../view/palette';
import type { StageContext } from '../context';
import { BUTTON, FAINT, type Sheet } from './sheet';
import { drawDeviceIcon } from './tools';

const SIZE = 44;
const TOP = 84;

/** The player's guns, down their own edge of the screen, to select without looking for them. */
export function drawGunList(sheet: Sheet, { match, controller }: StageContext, bottom: number): void {
  const { world, rules, side } = match;
  const { devices, tick } = world;
  const { crew } = controller;
  const selected = crew.rows;
  const perColumn = Math.max(Math.floor((bottom - TOP) / (SIZE + 4)), 1);
  crew.allGuns.forEach((row, at) => {
    const device = deviceOf(world, rules, row);
    const inward = 10 + Math.floor(at / perColumn) * (SIZE + 4);
    const x = side === LEFT ? inward : sheet.size.width - inward - SIZE;
    const rect = { x, y: TOP + (at % perColumn) * (SIZE + 4), width: SIZE, height: SIZE };
    const id = devices.id[row];
    const press = (isShiftDown: boolean) =>
      controller.pickGuns(() => (isShiftDown ? crew.toggle(id) : crew.selectOnly(id)));
    sheet.panel({ ...rect, name: `gun ${at + 1}`, press }, BUTTON);

    const isBuilding = tick < devices.readyTick[row];
    const waiting = isBuilding
      ? (devices.readyTick[row] - tick) / device.buildTicks
      : Math.max(devices.reloadedTick[row] - tick, 0) / (device.weapon?.reloadTicks ?? 1);
    drawDeviceIcon(
      sheet,
      device,
      devices.kind[row],
      { x: x + SIZE / 2 - 2, y: rect.y + SIZE / 2 - 3 },
      13,
      isBuilding ? 0.4 : 1,
    );
    sheet.meter(
      { x: x + 3, y: rect.y + SIZE - 7, width: SIZE - 6, height: 4 },
      1 - waiting,
      waiting > 0 ? FAINT : GOOD,
    );
    if (devices.keepsFiring[row] !== 0)
      sheet.brush.spot('crosshair', { x: x + SIZE - 10, y: rect.y + 10 }, 16, ACCENT);
    if (selected.includes(row)) sheet.outline(rect, ACCENT);
  });
}
