import { hypot } from '../../fixed';
import { addDevice, deviceOf, hasUnlocked, hasNoDevice, isLevelEnough } from '../devices/devices';
import { positionOnGround, positionOnStrut, type DevicePosition } from '../devices/devices';
import { addPrices } from '../devices/economy';
import { FORT_CAPACITY, isInsideWorld } from '../limits';
import { isWithin } from '../map';
import type { Fort } from '../owners';
import type { Device, MaterialIndex, Rules } from '../rules';
import { ID_ROLE } from '../state/ids';
import { ON_GROUND } from '../state/layout';
import { countOwned, NO_ROW, ownedRowWithId } from '../state/rows';
import type { World } from '../state/world';
import { topologyOf } from '../structure/topology';
import { changeMaterial, materialOf, strutLine } from '../structure/struts';
import { markStrutInUse } from '../structure/unfinished';
import type { CommandOf } from './command';
import {
  recordOpenedStrut,
  priceOfOpeningStrut,
  strutsInFiringLane,
  strutsThroughDevice,
} from './firing-lane';
import type { CommandPlan, RefusalReason } from './plan';

/** Struts to be changed to another material, by row. */
type Openings = Map<number, MaterialIndex>;

export function planDevicePlacement(
  world: World,
  rules: Rules,
  fort: Fort,
  command: CommandOf<'mount'>,
): CommandPlan {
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
    (countOwned(world.devices, fort) < FORT_CAPACITY.devices ? undefined : 'at-capacity');
  if (!refusal) openLane(world, rules, fort, device, seat, openings);

  return {
    refusal,
    requires: device.requires,
    price: [...openings]
      .map(([strut, material]) =>
        priceOfOpeningStrut(world, strut, materialOf(world, rules, strut), rules.materials[material]),
      )
      .reduce(addPrices, device),
    struts: [...openings].map(([strut, material]) => ({ line: strutLine(world, strut), material })),
    device: { kind, centre: seat.centre, strut: seat.strut },
    carryOut(commandId) {
      const id = commandId + ID_ROLE.device;
      for (const [strut, material] of openings) {
        markStrutInUse(world, strut);
        recordOpenedStrut(world, strut, id);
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

function findSeat(
  world: World,
  rules: Rules,
  fort: Fort,
  device: Device,
  site: number,
): DevicePosition | undefined {
  if (device.onOre)
    return site in rules.map.ore ? positionOnGround(rules, rules.map.ore[site], device.radius) : undefined;
  const strut = ownedRowWithId(world.struts, fort, site);
  return strut === NO_ROW ? undefined : positionOnStrut(world, strut, device.radius);
}

function whySeatIsRefused(
  world: World,
  rules: Rules,
  fort: Fort,
  device: Device,
  seat: DevicePosition,
): RefusalReason | undefined {
  const { struts, devices } = world;
  const { strut, centre } = seat;
  if (strut === ON_GROUND) {
    if (!isWithin(rules.map.zones[fort], centre.x)) return 'outside-zone';
  } else {
    if (!materialOf(world, rules, strut).carriesDevices) return 'not-a-platform';
    if (!isLevelEnough(world, rules, seat)) return 'too-steep';
    if (!isInsideWorld(centre.x, centre.y)) return 'outside-zone';
    if (!hasNoDevice(world, strut)) return 'occupied';
    if (struts.restLength[strut] < device.radius + (device.radius >> 1)) return 'platform-too-short';
    if (struts.burnTicks[strut] > 0) return 'on-fire';
    if (!topologyOf(world, rules).isSupported[struts.a[strut]]) return 'falling';
  }
  for (let other = 0; other < devices.count; other++) {
    const touching = device.radius + deviceOf(world, rules, other).radius;
    const distance = hypot(devices.x[other] - centre.x, devices.y[other] - centre.y);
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
  return carriesDevices || hasNoDevice(world, strut) ? opensTo : undefined;
}

/** Foreground struts through the device's body move to the background, or else there is no room. */
function makeRoom(
  world: World,
  rules: Rules,
  fort: Fort,
  device: Device,
  seat: DevicePosition,
  openings: Openings,
) {
  for (const strut of strutsThroughDevice(world, device, seat.centre)) {
    if (strut === seat.strut || !materialOf(world, rules, strut).foreground) continue;
    const opening = openingOf(world, rules, fort, strut);
    if (opening === undefined || rules.materials[opening].foreground) return 'no-room';
    openings.set(strut, opening);
  }
  return undefined;
}

function openLane(
  world: World,
  rules: Rules,
  fort: Fort,
  device: Device,
  seat: DevicePosition,
  openings: Openings,
) {
  for (const strut of strutsInFiringLane(world, rules, fort, device, seat.centre)) {
    const opening = strut === seat.strut ? undefined : openingOf(world, rules, fort, strut);
    if (opening !== undefined) openings.set(strut, opening);
  }
}
