// The struts that make way for a new device, and what becomes of them when it is taken back.
import { TURN, type Angle, type Point } from '../../fixed';
import { deviceCentre } from '../combat/guns';
import { deviceOf, hasNoDevice } from '../devices/devices';
import { addPrices, ZERO_PRICE } from '../devices/economy';
import { FORT_CAPACITY } from '../limits';
import type { Fort } from '../owners';
import type { Device, Price, Rules } from '../rules';
import { aimLine } from '../space/ballistics';
import { strutsCrossing, strutsNear } from '../space/nearby';
import type { Id } from '../state/ids';
import { addRow, keepRows, NO_ROW, ownedRowWithId, rowWithId, rowsOf, rowsOwned } from '../state/rows';
import type { World } from '../state/world';
import { changeMaterial, materialOf, priceOfLength, strutLine } from '../structure/struts';
import { cutsThroughDevice, whyForegroundIsBlocked } from './new-struts';
import { strutEndAtJoint } from './strut-ends';

/** A lane is opened along a fan of rays, too close together for a strut to stand between two. */
const WIDEST_RAY_GAP: Angle = TURN / 256;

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
  const gaps = 2 * (1 + Math.trunc(Math.abs(laneHigh - laneLow) / (2 * WIDEST_RAY_GAP)));
  const { laneLength } = rules.constants;
  const near = strutsNear(world, centre, laneLength);
  const crossed: number[] = [];
  for (let ray = 0; ray <= gaps; ray++) {
    const elevation = Math.trunc((laneLow * (gaps - ray) + laneHigh * ray) / gaps);
    crossed.push(
      ...strutsCrossing(world, aimLine(centre, world.facingOf(fort), elevation, laneLength), near),
    );
  }
  return crossed;
}

/** Only what the new material costs over the old. */
export function priceOfOpeningStrut({ struts }: World, strut: number, before: Price, after: Price): Price {
  const extra = {
    metal: Math.max(0, after.metal - before.metal),
    energy: Math.max(0, after.energy - before.energy),
  };
  return priceOfLength(extra, struts.restLength[strut]);
}

/** Call before the strut changes its material. */
export function recordOpenedStrut({ struts, openings }: World, row: number, device: Id): void {
  const [strut, fort, material] = [struts.id[row], struts.fort[row], struts.material[row]];
  keepRows(openings, (opening) => openings.strut[opening] !== strut);
  if (openings.count < FORT_CAPACITY.struts) addRow(openings, { fort, strut, device, material });
}

/** Forgets the openings of devices that are finished or gone. */
export function forgetSettledOpenings({ devices, openings, tick }: World): void {
  if (openings.count === 0) return;
  keepRows(openings, (opening) => {
    const device = rowWithId(devices, openings.device[opening]);
    return device !== NO_ROW && tick < devices.readyTick[device];
  });
}

/**
 * Each strut that was opened for the device is put back and refunded, or left to a later device that it would be
 * in the way of. One that has served, or has no room to come back, is paid for as the replacement that it was.
 */
export function planRestoringOpenedStruts(
  world: World,
  rules: Rules,
  device: number,
): { price: Price; carryOut(): void } {
  const { struts, devices, openings } = world;
  const [id, fort] = [devices.id[device], devices.fort[device]];
  const heirs = new Map<number, number>();
  for (const later of rowsOwned(devices, fort).toReversed()) {
    if (later <= device) break;
    const [entry, centre] = [deviceOf(world, rules, later), deviceCentre(world, later)];
    for (const strut of [
      ...strutsThroughDevice(world, entry, centre),
      ...strutsInFiringLane(world, rules, fort, entry, centre),
    ])
      heirs.set(strut, devices.id[later]);
  }

  const closing = new Map<number, number>();
  const inherited = new Map<number, Id>();
  let price = ZERO_PRICE;
  for (const opening of rowsOf(openings).filter((row) => openings.device[row] === id)) {
    const strut = ownedRowWithId(struts, fort, openings.strut[opening]);
    const heir = heirs.get(strut);
    if (heir !== undefined) inherited.set(opening, heir);
    const former = openings.material[opening];
    const before = rules.materials[former];
    if (strut === NO_ROW || heir !== undefined || before.opensTo === undefined) continue;
    const after = rules.materials[before.opensTo];
    const paid = priceOfOpeningStrut(world, strut, before, after);
    price = addPrices(price, { metal: -paid.metal, energy: -paid.energy });
    if (openings.hasServed[opening] === 0 && hasRoomToClose(world, rules, strut, former, device))
      closing.set(strut, former);
    else price = addPrices(price, priceOfLength(after, struts.restLength[strut]));
  }
  return {
    price,
    carryOut() {
      for (const [opening, heir] of inherited) openings.device[opening] = heir;
      for (const [strut, former] of closing) changeMaterial(world, rules, strut, former);
    },
  };
}

function hasRoomToClose(world: World, rules: Rules, strut: number, former: number, leaving: number): boolean {
  const { foreground, carriesDevices } = rules.materials[former];
  if (!carriesDevices && !hasNoDevice(world, strut)) return false;
  if (!foreground || materialOf(world, rules, strut).foreground) return true;
  const [a, b] = [world.struts.a[strut], world.struts.b[strut]].map((node) => strutEndAtJoint(world, node));
  return !whyForegroundIsBlocked(world, rules, a, b, leaving);
}
