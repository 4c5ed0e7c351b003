// The struts that make way for a new device, and what becomes of them when it is taken back.
import { TURN, type Angle, type Point } from '../../fixed';
import { deviceCentre } from '../combat/guns';
import { deviceKindOf, strutHasNoDevice } from '../devices/devices';
import { addPrices, negatePrice, ZERO_PRICE } from '../devices/economy';
import { PER_FORT_LIMITS } from '../model';
import type { Device, Fort, Id, Price, Rules, World } from '../model';
import { aimSegment } from '../space/ballistics';
import { strutsCrossing, strutsNear } from '../space/broad-phase';
import { addRow, retainRows, NO_ROW, fortRowWithId, rowsOf, fortRows, rowWithId } from '../state/table';
import { changeMaterial, materialOf, priceOfLength, strutLine } from '../structure';
import { cutsThroughDevice, whyForegroundIsBlocked } from './new-struts';
import { makeStrutEndAtJoint } from './strut-ends';

/** A lane is opened along a fan of rays, too close together for a strut to stand between two. */
const MAX_RAY_GAP: Angle = TURN / 256;

export function strutsThroughDevice(world: World, { radius }: Device, centre: Point): number[] {
  return strutsNear(world, centre, radius).filter((strut) =>
    cutsThroughDevice(strutLine(world, strut), centre, radius),
  );
}

export function strutsInFiringLane(
  world: World,
  rules: Rules,
  fort: Fort,
  { weapon }: Device,
  centre: Point,
): number[] {
  if (!weapon) return [];
  const { laneLow, laneHigh } = weapon;
  // An even number of gaps, so that one ray follows the aim that a new gun starts with.
  const gaps = 2 * (1 + Math.trunc(Math.abs(laneHigh - laneLow) / (2 * MAX_RAY_GAP)));
  const { laneLength } = rules.constants;
  const near = strutsNear(world, centre, laneLength);
  const crossed: number[] = [];
  for (let ray = 0; ray <= gaps; ray++) {
    const elevation = Math.trunc((laneLow * (gaps - ray) + laneHigh * ray) / gaps);
    const line = aimSegment(centre, world.facingOf(fort), elevation, laneLength);
    crossed.push(...strutsCrossing(world, line, near));
  }
  return crossed;
}

/** The price of opening a strut: only what the new material costs over the old. */
export function priceOfOpeningStrutForLane(
  { struts }: World,
  strut: number,
  before: Price,
  after: Price,
): Price {
  const extra = {
    metal: Math.max(0, after.metal - before.metal),
    energy: Math.max(0, after.energy - before.energy),
  };
  return priceOfLength(extra, struts.restLength[strut]);
}

/** Records that a strut is making way for a device. Call before the strut's material changes. */
export function recordStrutOpenedForDevice({ struts, openings }: World, row: number, device: Id): void {
  const [strut, fort, material] = [struts.id[row], struts.fort[row], struts.material[row]];
  retainRows(openings, (opening) => openings.strut[opening] !== strut);
  if (openings.count < PER_FORT_LIMITS.struts) addRow(openings, { fort, strut, device, material });
}

/** Forgets the openings of devices that are finished or gone. */
export function pruneOpenedStrutRecords({ devices, openings, tick }: World): void {
  if (openings.count === 0) return;
  retainRows(openings, (opening) => {
    const device = rowWithId(devices, openings.device[opening]);
    return device !== NO_ROW && tick < devices.readyTick[device];
  });
}

/**
 * Plans the undo of a device's openings. Each strut is put back and refunded, or left open for a later device that it
 * would block. One that has been used, or has no room to come back, is paid for as a full replacement.
 */
export function planUndoOfLaneOpenings(world: World, rules: Rules, device: number) {
  const { struts, devices, openings } = world;
  const [id, fort] = [devices.id[device], devices.fort[device]];
  const neededBy = new Map<number, number>();
  for (const later of fortRows(devices, fort).toReversed()) {
    if (later <= device) break;
    const [entry, centre] = [deviceKindOf(world, rules, later), deviceCentre(world, later)];
    const inLane = strutsInFiringLane(world, rules, fort, entry, centre);
    for (const strut of [...strutsThroughDevice(world, entry, centre), ...inLane])
      neededBy.set(strut, devices.id[later]);
  }

  const closing = new Map<number, number>();
  const handedOver = new Map<number, Id>();
  let price = ZERO_PRICE;
  for (const opening of rowsOf(openings).filter((row) => openings.device[row] === id)) {
    const strut = fortRowWithId(struts, fort, openings.strut[opening]);
    const laterDevice = neededBy.get(strut);
    if (laterDevice !== undefined) handedOver.set(opening, laterDevice);
    const former = openings.material[opening];
    const before = rules.materials[former];
    if (strut === NO_ROW || laterDevice !== undefined || before.opensTo === undefined) continue;
    const after = rules.materials[before.opensTo];
    price = addPrices(price, negatePrice(priceOfOpeningStrutForLane(world, strut, before, after)));
    if (openings.hasServed[opening] === 0 && hasRoomToClose(world, rules, strut, former, device))
      closing.set(strut, former);
    else price = addPrices(price, priceOfLength(after, struts.restLength[strut]));
  }
  return {
    price,
    carryOut() {
      for (const [opening, laterDevice] of handedOver) openings.device[opening] = laterDevice;
      for (const [strut, former] of closing) changeMaterial(world, rules, strut, former);
    },
  };
}

function hasRoomToClose(world: World, rules: Rules, strut: number, former: number, leaving: number) {
  const { foreground, carriesDevices } = rules.materials[former];
  if (!carriesDevices && !strutHasNoDevice(world, strut)) return false;
  if (!foreground || materialOf(world, rules, strut).foreground) return true;
  const [a, b] = [world.struts.a[strut], world.struts.b[strut]].map((joint) =>
    makeStrutEndAtJoint(world, joint),
  );
  return !whyForegroundIsBlocked(world, rules, a, b, leaving);
}
