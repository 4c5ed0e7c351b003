import { clamp, METRE, ONE } from '../fixed';
import { deviceKindOf, deviceUpVector, isDeviceWorking, type Aim, type Device, type Id } from '../sim';
import {
  DEVICE_BODY_WIDTH_IN_RADII,
  deviceBodySpriteName,
  dentSpriteName,
  MOVING_PART_ASPECT,
  MOVING_PART_WIDTH_IN_RADII,
  movingPartSpriteName,
} from './art/device-art';
import { damageStageOf } from './art/strut-art';
import type { SpriteBatch } from './sprite-batch';
import { drawHealthBar, drawPieTimer, drawRepairIcon } from './draw-status-icons';
import { GOOD_GREEN, mixColours, WHITE } from './palette';
import type { MatchPresentation } from './presentation';
import { aimRadians, polarOffset, pointAbove, type Vec } from './space';

const RECOIL_TICKS = 14;
/** How long a barrel stays where its last round went before it returns to the player's aim. */
const TRACKING_TICKS = 30;

interface DevicePose {
  readonly at: Vec;
  readonly radius: number;
  readonly facing: number;
  readonly tilt?: number;
  /** The angle of the barrel, rotor or wheel, in radians. */
  readonly heading: number;
  readonly recoil?: number;
  readonly tint?: number;
  readonly alpha?: number;
}

export function restingBarrelAngle({ weapon }: Device, facing: number): number {
  return weapon ? aimRadians(facing, (weapon.laneLow + weapon.laneHigh) / 2) : 0;
}

/** Draws one device, whether it is built, previewed or an icon. */
export function drawDevice(batch: SpriteBatch, kind: number, pose: DevicePose): void {
  const { at, radius, facing, tilt = 0, heading, recoil = 0, tint = WHITE, alpha = 1 } = pose;
  batch.stamp(
    deviceBodySpriteName(kind),
    at,
    facing * radius * DEVICE_BODY_WIDTH_IN_RADII,
    radius * DEVICE_BODY_WIDTH_IN_RADII,
    tint,
    alpha,
    tilt,
  );
  const width = radius * MOVING_PART_WIDTH_IN_RADII;
  const pivot = polarOffset(at, heading, -recoil * radius);
  batch.stamp(
    movingPartSpriteName(kind),
    pivot,
    width,
    facing * width * MOVING_PART_ASPECT,
    tint,
    alpha,
    heading,
  );
}

/** `aims` holds the elevations that the player is trying out. */
export function drawDevices(
  batch: SpriteBatch,
  presentation: MatchPresentation,
  aims?: ReadonlyMap<Id, Aim>,
): void {
  const { world, rules, seconds } = presentation;
  const { devices, tick } = world;
  presentation.devices.at.forEach((at, row) => {
    const device = deviceKindOf(world, rules, row);
    const [id, facing] = [devices.id[row], world.facingOf(devices.fort[row])];
    const radius = device.radius / METRE;
    const round = presentation.shots.rounds.get(id);
    const sinceRound = tick - (round?.tick ?? -Infinity);
    const tracking = sinceRound < TRACKING_TICKS && devices.isIntercepting[row] !== 0 ? round : undefined;
    const spinSpeed = device.windPowered ? (7 * devices.windShare[row]) / ONE : 1.2;
    const heading = device.weapon
      ? aimRadians(facing, (tracking ?? aims?.get(id))?.elevation ?? devices.elevation[row])
      : Number(isDeviceWorking(world, row)) * -seconds * spinSpeed;

    const health = devices.hp[row] / device.hitPoints;
    const isBuilt = tick >= devices.readyTick[row];
    // A reactor beats faster as it fails, and its glow marks it from afar.
    const beat = Math.sin(seconds * (health < 0.35 ? 10 : 3));
    if (device.reactor) {
      const size = Math.min(6 * radius + 12 * batch.pixel, 8 * radius);
      batch.spot('glow', at, size * (1 + 0.08 * beat), device.colour);
    }
    const up = deviceUpVector(world, row);
    const tilt = Math.atan2(-up.x, up.y);
    drawDevice(batch, devices.kind[row], {
      at,
      radius,
      facing,
      tilt,
      heading,
      recoil: 0.3 * clamp(1 - sinceRound / RECOIL_TICKS, 0, 1),
      tint: tick < devices.disabledEndTick[row] ? 0x7788dd : mixColours(0xa8948a, WHITE, health),
      alpha: isBuilt ? 1 : 0.8 - (0.55 * (devices.readyTick[row] - tick)) / device.buildTicks,
    });
    const stage = damageStageOf(health);
    if (stage > 0)
      batch.spot(dentSpriteName(stage), at, radius * DEVICE_BODY_WIDTH_IN_RADII, WHITE, 0.85, tilt);
    if (!isBuilt) batch.spot('gantry', at, radius * DEVICE_BODY_WIDTH_IN_RADII, WHITE, 1, tilt);
    if (device.reactor) batch.spot('glow', at, 1.5 * radius, WHITE, 0.45 + 0.3 * beat);
  });
}

/** Draws each device's health bar, and its icons for construction, reloading, repair and EMP. */
export function drawDeviceStatus(batch: SpriteBatch, presentation: MatchPresentation): void {
  const { world, rules, seconds } = presentation;
  const { devices, tick } = world;
  presentation.devices.at.forEach((at, row) => {
    const { radius, hitPoints, buildTicks, weapon } = deviceKindOf(world, rules, row);
    const top = { x: at.x, y: at.y + radius / METRE + 0.08 };
    drawHealthBar(batch, top, devices.hp[row] / hitPoints, batch.pixel);
    const reloadTicks = devices.reloadedTick[row] - tick;
    if (tick < devices.readyTick[row])
      drawPieTimer(batch, at, 1 - (devices.readyTick[row] - tick) / buildTicks, GOOD_GREEN);
    else if (weapon && reloadTicks > 0)
      drawPieTimer(batch, pointAbove(at, -radius / METRE), reloadTicks / weapon.reloadTicks, WHITE, 0.28);
    if (devices.repairTicks[row] > 0) drawRepairIcon(batch, at, seconds);
    if (tick < devices.disabledEndTick[row])
      batch.spot('bolt', top, 0.5, 0x9fc0ff, 0.6 + 0.4 * Math.sin(seconds * 20));
  });
}
