import { clamp, METRE, ONE } from '../fixed';
import { deviceOf, deviceUpVector, isDeviceWorking, type Aim, type Device, type Id } from '../sim';
import { BODY_RADII, bodyFrame, dentFrame, MOVER_ASPECT, MOVER_RADII, moverFrame } from './art/device-art';
import { damageStageOf } from './art/strut-art';
import type { Brush } from './brush';
import { drawHealth, drawTimer, drawWrench } from './draw-marks';
import { GOOD, mix, WHITE } from './palette';
import type { Presentation } from './presentation';
import { above, headingOfAim, moved, type Vec } from './space';

const RECOIL_TICKS = 14;
/** How long a barrel stays where its last round went before it returns to the player's aim. */
const TRACKING_TICKS = 30;

interface DevicePose {
  readonly at: Vec;
  readonly radius: number;
  readonly facing: number;
  readonly tilt?: number;
  /** Of the barrel, rotor or wheel, in radians. */
  readonly heading: number;
  readonly recoil?: number;
  readonly tint?: number;
  readonly alpha?: number;
}

export function restingHeading({ weapon }: Device, facing: number): number {
  return weapon ? headingOfAim(facing, (weapon.laneLow + weapon.laneHigh) / 2) : 0;
}

/** One device, real, ghost or icon. */
export function drawDevice(brush: Brush, kind: number, pose: DevicePose): void {
  const { at, radius, facing, tilt = 0, heading, recoil = 0, tint = WHITE, alpha = 1 } = pose;
  brush.stamp(bodyFrame(kind), at, facing * radius * BODY_RADII, radius * BODY_RADII, tint, alpha, tilt);
  const width = radius * MOVER_RADII;
  const pivot = moved(at, heading, -recoil * radius);
  brush.stamp(moverFrame(kind), pivot, width, facing * width * MOVER_ASPECT, tint, alpha, heading);
}

/** `aims` holds the elevations that the player is trying out. */
export function drawDevices(brush: Brush, shown: Presentation, aims?: ReadonlyMap<Id, Aim>): void {
  const { world, rules, seconds } = shown;
  const { devices, tick } = world;
  shown.devices.at.forEach((at, row) => {
    const device = deviceOf(world, rules, row);
    const [id, facing] = [devices.id[row], world.facingOf(devices.fort[row])];
    const radius = device.radius / METRE;
    const round = shown.shots.rounds.get(id);
    const sinceRound = tick - (round?.tick ?? -Infinity);
    const tracking = sinceRound < TRACKING_TICKS && devices.isIntercepting[row] !== 0 ? round : undefined;
    const pace = device.windPowered ? (7 * devices.windShare[row]) / ONE : 1.2;
    const heading = device.weapon
      ? headingOfAim(facing, (tracking ?? aims?.get(id))?.elevation ?? devices.elevation[row])
      : Number(isDeviceWorking(world, row)) * -seconds * pace;

    const health = devices.hp[row] / device.hitPoints;
    const isBuilt = tick >= devices.readyTick[row];
    // A reactor beats faster as it fails, and its glow marks it from afar.
    const beat = Math.sin(seconds * (health < 0.35 ? 10 : 3));
    if (device.reactor) {
      const size = Math.min(6 * radius + 12 * brush.pixel, 8 * radius);
      brush.spot('glow', at, size * (1 + 0.08 * beat), device.colour);
    }
    const up = deviceUpVector(world, row);
    const tilt = Math.atan2(-up.x, up.y);
    drawDevice(brush, devices.kind[row], {
      at,
      radius,
      facing,
      tilt,
      heading,
      recoil: 0.3 * clamp(1 - sinceRound / RECOIL_TICKS, 0, 1),
      tint: tick < devices.disabledEndTick[row] ? 0x7788dd : mix(0xa8948a, WHITE, health),
      alpha: isBuilt ? 1 : 0.8 - (0.55 * (devices.readyTick[row] - tick)) / device.buildTicks,
    });
    const stage = damageStageOf(health);
    if (stage > 0) brush.spot(dentFrame(stage), at, radius * BODY_RADII, WHITE, 0.85, tilt);
    if (!isBuilt) brush.spot('gantry', at, radius * BODY_RADII, WHITE, 1, tilt);
    if (device.reactor) brush.spot('glow', at, 1.5 * radius, WHITE, 0.45 + 0.3 * beat);
  });
}

/** Health, construction, reloading, repair and EMP. */
export function drawDeviceStates(brush: Brush, shown: Presentation): void {
  const { world, rules, seconds } = shown;
  const { devices, tick } = world;
  shown.devices.at.forEach((at, row) => {
    const { radius, hitPoints, buildTicks, weapon } = deviceOf(world, rules, row);
    const top = { x: at.x, y: at.y + radius / METRE + 0.08 };
    drawHealth(brush, top, devices.hp[row] / hitPoints, brush.pixel);
    const reloadTicks = devices.reloadedTick[row] - tick;
    if (tick < devices.readyTick[row])
      drawTimer(brush, at, 1 - (devices.readyTick[row] - tick) / buildTicks, GOOD);
    else if (weapon && reloadTicks > 0)
      drawTimer(brush, above(at, -radius / METRE), reloadTicks / weapon.reloadTicks, WHITE, 0.28);
    if (devices.repairTicks[row] > 0) drawWrench(brush, at, seconds);
    if (tick < devices.disabledEndTick[row])
      brush.spot('bolt', top, 0.5, 0x9fc0ff, 0.6 + 0.4 * Math.sin(seconds * 20));
  });
}
