import { clamp, cos, fractionOf, midpoint, ONE, scale, vectorLength } from '../../fixed';
import type { UnitVector, Distance, Point, Segment, Ticks } from '../../fixed';
import { groundPointAt } from '../ground/queries';
import { addRow, DEVICE_FALLING, NO_ROW, DEVICE_ON_GROUND, rowWhere } from '../model';
import type { Device, DeviceKindIndex, Fort, Id, Rules, World } from '../model';
import { strutLine } from '../structure';

/** Where a device stands: on a row of `struts`, or DEVICE_ON_GROUND. */
export interface DeviceFooting {
  readonly strut: number;
  readonly standing: number;
  readonly centre: Point;
}

export function deviceKindOf({ devices }: World, rules: Rules, device: number): Device {
  return rules.devices[devices.kind[device]];
}

export function deviceOnStrut({ devices }: World, strut: number): number {
  return rowWhere(devices, devices.strut, strut);
}

/** The unit vector that is "up" for a device on that side of a strut. */
export function strutNormal({ ax, ay, bx, by }: Segment, standing: number): UnitVector {
  const length = Math.max(vectorLength(bx - ax, by - ay), 1);
  return { x: fractionOf((ay - by) * standing, length), y: fractionOf((bx - ax) * standing, length) };
}

export function deviceUpVector(world: World, device: number): UnitVector {
  const { strut, standing } = world.devices;
  return strut[device] < 0
    ? { x: 0, y: ONE }
    : strutNormal(strutLine(world, strut[device]), standing[device]);
}

export function deviceCentreOnStrut(line: Segment, standing: number, radius: Distance): Point {
  const foot = midpoint(line);
  const up = strutNormal(line, standing);
  return { x: foot.x + scale(radius, up.x), y: foot.y + scale(radius, up.y) };
}

export function devicePositionOnStrut(world: World, strut: number, radius: Distance): DeviceFooting {
  const line = strutLine(world, strut);
  const standing = line.bx >= line.ax ? 1 : -1;
  return { strut, standing, centre: deviceCentreOnStrut(line, standing, radius) };
}

export function devicePositionOnGround(rules: Rules, x: Distance, radius: Distance): DeviceFooting {
  return { strut: DEVICE_ON_GROUND, standing: 1, centre: { x, y: groundPointAt(rules.map, x).y + radius } };
}

export function isPlatformLevel(world: World, rules: Rules, { strut, standing }: DeviceFooting): boolean {
  return strutNormal(strutLine(world, strut), standing).y >= cos(rules.constants.maxMountSlope);
}

export function addDevice(
  world: World,
  rules: Rules,
  device: { id: Id; fort: Fort; kind: DeviceKindIndex; position: DeviceFooting; buildTicks: Ticks },
): void {
  const { id, fort, kind, position, buildTicks } = device;
  const { hitPoints, weapon } = rules.devices[kind];
  addRow(world.devices, {
    id,
    fort,
    kind,
    strut: position.strut,
    standing: position.standing,
    ...position.centre,
    readyTick: world.tick + buildTicks,
    hp: hitPoints,
    elevation: weapon
      ? clamp(Math.trunc((weapon.laneLow + weapon.laneHigh) / 2), weapon.minAngle, weapon.maxAngle)
      : 0,
    power: ONE,
  });
  world.structureChanged();
}

/** Whether a device is finished, standing and not disabled. */
export function isDeviceWorking(world: World, device: number): boolean {
  const { readyTick, disabledEndTick, strut, hp } = world.devices;
  const isOn = world.tick >= readyTick[device] && world.tick >= disabledEndTick[device];
  return isOn && strut[device] !== DEVICE_FALLING && hp[device] > 0;
}

/** Disables a device for at least that long from now. */
export function switchOffDevice({ devices, tick }: World, device: number, ticks: Ticks): void {
  devices.disabledEndTick[device] = Math.max(devices.disabledEndTick[device], tick + ticks);
}

/** Whether a fort has the finished device that something requires. */
export function hasUnlocked(world: World, fort: Fort, requires: DeviceKindIndex | undefined): boolean {
  if (requires === undefined) return true;
  const { devices } = world;
  for (let row = 0; row < devices.count; row++) {
    const isFinished = world.tick >= devices.readyTick[row];
    if (devices.kind[row] === requires && devices.fort[row] === fort && isFinished) return true;
  }
  return false;
}

export function strutHasNoDevice(world: World, strut: number): boolean {
  return deviceOnStrut(world, strut) === NO_ROW;
}
