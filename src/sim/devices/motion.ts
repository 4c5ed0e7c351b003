import { clamp, METRE, TICKS_PER_SECOND, type SpeedPerTick } from '../../fixed';
import { damageDevice, loseDevice } from '../damage';
import { isSunkOrOutOfWorld } from '../ground/queries';
import { DEVICE_FALLING, DEVICE_ON_GROUND, type EventSink, type Rules, type World } from '../model';
import { gravityPerTick } from '../space/ballistics';
import { strutsCrossing } from '../space/broad-phase';
import { materialOf, strutLine, topologyOf } from '../structure';
import {
  deviceCentreOnStrut,
  deviceKindOf,
  strutHasNoDevice,
  isPlatformLevel,
  devicePositionOnStrut,
} from './devices';
import type { DeviceFooting } from './devices';

/** A device's top speed, 120 m/s: one tick's move from the world's edge must stay inside an int32. */
const MAX_SPEED: SpeedPerTick = 2 * METRE;

/** Moves each device with its strut, or lets it fall if it has none. */
export function moveDevices(world: World, rules: Rules, events: EventSink): void {
  const { devices } = world;
  for (let device = 0; device < devices.count; device++) {
    if (devices.strut[device] === DEVICE_ON_GROUND) continue;
    if (devices.strut[device] === DEVICE_FALLING) fall(world, rules, device, events);
    else followStrut(world, rules, device, events);
    if (isSunkOrOutOfWorld(rules, devices.x[device], devices.y[device]))
      loseDevice(world, rules, device, 'fallen', events);
  }
}

function followStrut(world: World, rules: Rules, device: number, events: EventSink) {
  const { devices } = world;
  const strut = devices.strut[device];
  const { radius, reactor } = deviceKindOf(world, rules, device);
  const { x, y } = deviceCentreOnStrut(strutLine(world, strut), devices.standing[device], radius);
  devices.vx[device] = clamp(x - devices.x[device], -MAX_SPEED, MAX_SPEED);
  devices.vy[device] = clamp(y - devices.y[device], -MAX_SPEED, MAX_SPEED);
  devices.x[device] = x;
  devices.y[device] = y;

  const isSupported = topologyOf(world, rules).isSupported[world.struts.a[strut]];
  devices.cutOffTicks[device] = isSupported ? 0 : devices.cutOffTicks[device] + 1;
  if (reactor && devices.cutOffTicks[device] > rules.constants.cutOffTicks) {
    loseDevice(world, rules, device, 'cut-off', events);
  }
}

/** A falling device lands, damaged, on the first free platform of its own fort that it passes. */
function fall(world: World, rules: Rules, device: number, events: EventSink) {
  const { devices, struts } = world;
  const { radius } = deviceKindOf(world, rules, device);
  const ax = devices.x[device];
  const ay = devices.y[device];
  devices.vy[device] = Math.max(devices.vy[device] - gravityPerTick(rules), -MAX_SPEED);
  devices.x[device] += devices.vx[device];
  devices.y[device] += devices.vy[device];
  const path = { ax, ay, bx: devices.x[device], by: devices.y[device] - radius };

  const platform = strutsCrossing(world, path).find(
    (strut) =>
      struts.fort[strut] === devices.fort[device] &&
      struts.hp[strut] > 0 &&
      materialOf(world, rules, strut).carriesDevices &&
      strutHasNoDevice(world, strut) &&
      isPlatformLevel(world, rules, devicePositionOnStrut(world, strut, radius)),
  );
  if (platform !== undefined)
    land(world, rules, device, devicePositionOnStrut(world, platform, radius), events);
}

function land(world: World, rules: Rules, device: number, position: DeviceFooting, events: EventSink) {
  const { devices } = world;
  const { safeLandingSpeed, impactDamage } = rules.constants;
  const excess = Math.max(0, -devices.vy[device] - safeLandingSpeed);
  const damage = Math.trunc((impactDamage * excess * TICKS_PER_SECOND) / METRE);
  devices.strut[device] = position.strut;
  devices.standing[device] = position.standing;
  devices.x[device] = position.centre.x;
  devices.y[device] = position.centre.y;
  world.structureChanged();
  damageDevice(world, rules, device, damage, 'fallen', events);
}
