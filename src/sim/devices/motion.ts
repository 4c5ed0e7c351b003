import { clamp, METRE, TICKS_PER_SECOND, type SpeedPerTick } from '../../fixed';
import { damageDevice, loseDevice } from '../damage';
import type { EventSink } from '../events';
import { isLostAt } from '../ground/queries';
import type { Rules } from '../rules';
import { gravityPerTick } from '../space/ballistics';
import { strutsCrossing } from '../space/nearby';
import { FALLING, ON_GROUND } from '../state/layout';
import type { World } from '../state/world';
import { topologyOf } from '../structure/topology';
import { materialOf, strutLine } from '../structure/struts';
import {
  deviceCentreOnStrut,
  deviceOf,
  hasNoDevice,
  isLevelEnough,
  positionOnStrut,
  type DevicePosition,
} from './devices';

/** 120 m/s: a step from the world's edge must stay inside an int32. */
const TOP_PACE: SpeedPerTick = 2 * METRE;

/** Devices follow their struts, or fall for want of one. */
export function moveDevices(world: World, rules: Rules, events: EventSink): void {
  const { devices } = world;
  for (let device = 0; device < devices.count; device++) {
    if (devices.strut[device] === ON_GROUND) continue;
    if (devices.strut[device] === FALLING) fall(world, rules, device, events);
    else ride(world, rules, device, events);
    if (isLostAt(rules, devices.x[device], devices.y[device]))
      loseDevice(world, rules, device, 'fallen', events);
  }
}

function ride(world: World, rules: Rules, device: number, events: EventSink): void {
  const { devices } = world;
  const strut = devices.strut[device];
  const { radius, reactor } = deviceOf(world, rules, device);
  const { x, y } = deviceCentreOnStrut(strutLine(world, strut), devices.standing[device], radius);
  devices.vx[device] = clamp(x - devices.x[device], -TOP_PACE, TOP_PACE);
  devices.vy[device] = clamp(y - devices.y[device], -TOP_PACE, TOP_PACE);
  devices.x[device] = x;
  devices.y[device] = y;

  const isSupported = topologyOf(world, rules).isSupported[world.struts.a[strut]];
  devices.cutOffTicks[device] = isSupported ? 0 : devices.cutOffTicks[device] + 1;
  if (reactor && devices.cutOffTicks[device] > rules.constants.cutOffTicks) {
    loseDevice(world, rules, device, 'cut-off', events);
  }
}

/** A falling device lands, hurt, on the first free platform of its own side that it passes. */
function fall(world: World, rules: Rules, device: number, events: EventSink): void {
  const { devices, struts } = world;
  const { radius } = deviceOf(world, rules, device);
  const ax = devices.x[device];
  const ay = devices.y[device];
  devices.vy[device] = Math.max(devices.vy[device] - gravityPerTick(rules), -TOP_PACE);
  devices.x[device] += devices.vx[device];
  devices.y[device] += devices.vy[device];
  const path = { ax, ay, bx: devices.x[device], by: devices.y[device] - radius };

  const platform = strutsCrossing(world, path).find(
    (strut) =>
      struts.fort[strut] === devices.fort[device] &&
      struts.hp[strut] > 0 &&
      materialOf(world, rules, strut).carriesDevices &&
      hasNoDevice(world, strut) &&
      isLevelEnough(world, rules, positionOnStrut(world, strut, radius)),
  );
  if (platform !== undefined) land(world, rules, device, positionOnStrut(world, platform, radius), events);
}

function land(world: World, rules: Rules, device: number, seat: DevicePosition, events: EventSink): void {
  const { devices } = world;
  const { safeLandingSpeed, impactDamage } = rules.constants;
  const excess = Math.max(0, -devices.vy[device] - safeLandingSpeed);
  const damage = Math.trunc((impactDamage * excess * TICKS_PER_SECOND) / METRE);
  devices.strut[device] = seat.strut;
  devices.standing[device] = seat.standing;
  devices.x[device] = seat.centre.x;
  devices.y[device] = seat.centre.y;
  world.structureChanged();
  damageDevice(world, rules, device, damage, 'fallen', events);
}
