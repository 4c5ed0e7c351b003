import { span } from '../../fixed';
import { addDevice, deviceOf, hasUnlocked, isFree, isLevelEnough } from '../devices/devices';
import { seatOnGround, seatOnStrut, type Seat } from '../devices/devices';
import { addPrices } from '../devices/economy';
import { CAPACITY, isInsideWorld } from '../limits';
import { isWithin } from '../map';
import type { Fort } from '../owners';
import type { Device, MaterialIndex, Rules } from '../rules';
import { ROLE } from '../state/ids';
import { ON_GROUND } from '../state/layout';
import { countOwned, NO_ROW, ownRowOf } from '../state/rows';
import type { World } from '../state/world';
import { frameOf } from '../structure/frame';
import { changeMaterial, materialOf, strutLine } from '../structure/struts';
import { putToUse } from '../structure/unfinished';
import type { CommandOf } from './command';
import { noteOpening, priceOfOpening, strutsInLane, strutsThroughBody } from './lane';
import type { Plan, Refusal } from './plan';

/** Struts to be changed to another material, by row. */
type Openings = Map<number, MaterialIndex>;

export function planMount(world: World, rules: Rules, fort: Fort, command: CommandOf<'mount'>): Plan {
  const kind = command.device;
  const device = rules.devices[kind];
  if (!device || device.reactor) return { refusal: 'unknown' };
  const seat = findSeat(world, rules, fort, device, command.site);
  if (!seat) return { refusal: 'gone' };

  const openings: Openings = new Map();
  const refusal =
    (hasUnlocked(world, fort, device.requires) ? undefined : 'locked') ??
    whySeatIsRefused(world, rules, fort, device, seat) ??
    makeRoom(world, rules, fort, device, seat, openings) ??
    (countOwned(world.devices, fort) < CAPACITY.devices ? undefined : 'at-capacity');
  if (!refusal) openLane(world, rules, fort, device, seat, openings);

  return {
    refusal,
    requires: device.requires,
    price: [...openings]
      .map(([strut, material]) =>
        priceOfOpening(world, strut, materialOf(world, rules, strut), rules.materials[material]),
      )
      .reduce(addPrices, device),
    struts: [...openings].map(([strut, material]) => ({ line: strutLine(world, strut), material })),
    device: { kind, centre: seat.centre, strut: seat.strut },
    carryOut(commandId) {
      const id = commandId + ROLE.device;
      for (const [strut, material] of openings) {
        putToUse(world, strut);
        noteOpening(world, strut, id);
        changeMaterial(world, rules, strut, material);
      }
      addDevice(world, rules, {
        id,
        fort: fort,
        kind,
        seat,
        buildTicks: device.buildTicks,
      });
    },
  };
}

function findSeat(world: World, rules: Rules, fort: Fort, device: Device, site: number): Seat | undefined {
  if (device.onOre)
    return site in rules.map.ore ? seatOnGround(rules, rules.map.ore[site], device.radius) : undefined;
  const strut = ownRowOf(world.struts, fort, site);
  return strut === NO_ROW ? undefined : seatOnStrut(world, strut, device.radius);
}

function whySeatIsRefused(
  world: World,
  rules: Rules,
  fort: Fort,
  device: Device,
  seat: Seat,
): Refusal | undefined {
  const { struts, devices } = world;
  const { strut, centre } = seat;
  if (strut === ON_GROUND) {
    if (!isWithin(rules.map.zones[fort], centre.x)) return 'outside-zone';
  } else {
    if (!materialOf(world, rules, strut).carriesDevices) return 'not-a-platform';
    if (!isLevelEnough(world, rules, seat)) return 'too-steep';
    if (!isInsideWorld(centre.x, centre.y)) return 'outside-zone';
    if (!isFree(world, strut)) return 'occupied';
    if (struts.restLength[strut] < device.radius + (device.radius >> 1)) return 'platform-too-short';
    if (struts.burnTicks[strut] > 0) return 'on-fire';
    if (!frameOf(world, rules).isSupported[struts.a[strut]]) return 'falling';
  }
  for (let other = 0; other < devices.count; other++) {
    const touching = device.radius + deviceOf(world, rules, other).radius;
    const distance = span(devices.x[other] - centre.x, devices.y[other] - centre.y);
    if (distance < touching - (touching >> 3)) return 'occupied';
  }
  return undefined;
}

/** What a strut of this side would become to get out of the way, if it can. */
function openingOf(world: World, rules: Rules, fort: Fort, strut: number): MaterialIndex | undefined {
  const { opensTo } = materialOf(world, rules, strut);
  if (opensTo === undefined || world.struts.fort[strut] !== fort) return undefined;
  const { requires, carriesDevices, burnRate } = rules.materials[opensTo];
  const wouldEndFire = burnRate === 0 && world.struts.burnTicks[strut] > 0;
  if (wouldEndFire || !hasUnlocked(world, fort, requires)) return undefined;
  return carriesDevices || isFree(world, strut) ? opensTo : undefined;
}

/** Foreground struts through the device's body move to the background, or else there is no room. */
function makeRoom(world: World, rules: Rules, fort: Fort, device: Device, seat: Seat, openings: Openings) {
  for (const strut of strutsThroughBody(world, device, seat.centre)) {
    if (strut === seat.strut || !materialOf(world, rules, strut).foreground) continue;
    const opening = openingOf(world, rules, fort, strut);
    if (opening === undefined || rules.materials[opening].foreground) return 'no-room';
    openings.set(strut, opening);
  }
  return undefined;
}

function openLane(world: World, rules: Rules, fort: Fort, device: Device, seat: Seat, openings: Openings) {
  for (const strut of strutsInLane(world, rules, fort, device, seat.centre)) {
    const opening = strut === seat.strut ? undefined : openingOf(world, rules, fort, strut);
    if (opening !== undefined) openings.set(strut, opening);
  }
}
