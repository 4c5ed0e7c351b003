import { hypot } from '../../fixed';
import {
  addDevice,
  deviceKindOf,
  strutHasNoDevice,
  hasUnlocked,
  isPlatformLevel,
  devicePositionOnGround,
  devicePositionOnStrut,
} from '../devices/devices';
import type { DeviceFooting } from '../devices/devices';
import { addPrices } from '../devices/economy';
import { PER_FORT_LIMITS, ID_ROLE_OFFSETS, isInsideWorld, isInXRange, DEVICE_ON_GROUND } from '../model';
import type { CommandPlanner, Device, Fort, MaterialKindIndex, RefusalReason, Rules, World } from '../model';
import { countFortRows, NO_ROW, fortRowWithId } from '../state/table';
import { changeMaterial, markUnfinishedStrutUsed, materialOf, strutLine, topologyOf } from '../structure';
import {
  priceOfOpeningStrutForLane,
  recordStrutOpenedForDevice,
  strutsInFiringLane,
  strutsThroughDevice,
} from './firing-lane';

/** A device that a fort wants to put somewhere. */
interface Placement {
  readonly world: World;
  readonly rules: Rules;
  readonly fort: Fort;
  readonly device: Device;
  readonly position: DeviceFooting;
  /** The new material of each strut that would make way for it, by row. */
  readonly openings: Map<number, MaterialKindIndex>;
}

export const planDevicePlacement: CommandPlanner<'mount'> = (world, rules, fort, command) => {
  const kind = command.device;
  const device = rules.devices[kind];
  if (!device || device.reactor) return { refusal: 'unknown' };
  const position = findPosition(world, rules, fort, device, command.site);
  if (!position) return { refusal: 'gone' };

  const openings = new Map<number, MaterialKindIndex>();
  const placement = { world, rules, fort, device, position, openings };
  const refusal =
    (hasUnlocked(world, fort, device.requires) ? undefined : 'locked') ??
    whyPositionIsRefused(placement) ??
    openStrutsInBody(placement) ??
    (countFortRows(world.devices, fort) < PER_FORT_LIMITS.devices ? undefined : 'at-capacity');
  if (!refusal) openStrutsInLane(placement);

  return {
    refusal,
    requires: device.requires,
    price: [...openings]
      .map(([strut, material]) =>
        priceOfOpeningStrutForLane(world, strut, materialOf(world, rules, strut), rules.materials[material]),
      )
      .reduce(addPrices, device),
    struts: [...openings].map(([strut, material]) => ({ line: strutLine(world, strut), material })),
    device: { kind, centre: position.centre, strut: position.strut },
    carryOut(commandId) {
      const id = commandId + ID_ROLE_OFFSETS.device;
      for (const [strut, material] of openings) {
        markUnfinishedStrutUsed(world, strut);
        recordStrutOpenedForDevice(world, strut, id);
        changeMaterial(world, rules, strut, material);
      }
      addDevice(world, rules, { id, fort, kind, position, buildTicks: device.buildTicks });
    },
  };
};

function findPosition(world: World, rules: Rules, fort: Fort, { onOre, radius }: Device, site: number) {
  if (onOre)
    return site in rules.map.ore ? devicePositionOnGround(rules, rules.map.ore[site], radius) : undefined;
  const strut = fortRowWithId(world.struts, fort, site);
  return strut === NO_ROW ? undefined : devicePositionOnStrut(world, strut, radius);
}

function whyPositionIsRefused({
  world,
  rules,
  fort,
  device,
  position,
}: Placement): RefusalReason | undefined {
  const { struts, devices } = world;
  const { strut, centre } = position;
  if (strut === DEVICE_ON_GROUND) {
    if (!isInXRange(rules.map.zones[fort], centre.x)) return 'outside-zone';
  } else {
    if (!materialOf(world, rules, strut).carriesDevices) return 'not-a-platform';
    if (!isPlatformLevel(world, rules, position)) return 'too-steep';
    if (!isInsideWorld(centre.x, centre.y)) return 'outside-zone';
    if (!strutHasNoDevice(world, strut)) return 'occupied';
    if (struts.restLength[strut] < device.radius + (device.radius >> 1)) return 'platform-too-short';
    if (struts.burnTicks[strut] > 0) return 'on-fire';
    if (!topologyOf(world, rules).isSupported[struts.a[strut]]) return 'falling';
  }
  for (let other = 0; other < devices.count; other++) {
    const touching = device.radius + deviceKindOf(world, rules, other).radius;
    const distance = hypot(devices.x[other] - centre.x, devices.y[other] - centre.y);
    if (distance < touching - (touching >> 3)) return 'occupied';
  }
  return undefined;
}

/** The material that one of the fort's struts would become to make way for a device, if it can. */
function openingOf(world: World, rules: Rules, fort: Fort, strut: number): MaterialKindIndex | undefined {
  const { opensTo } = materialOf(world, rules, strut);
  if (opensTo === undefined || world.struts.fort[strut] !== fort) return undefined;
  const { requires, carriesDevices, burnRate } = rules.materials[opensTo];
  const wouldEndFire = burnRate === 0 && world.struts.burnTicks[strut] > 0;
  if (wouldEndFire || !hasUnlocked(world, fort, requires)) return undefined;
  return carriesDevices || strutHasNoDevice(world, strut) ? opensTo : undefined;
}

/** Foreground struts through the device's body move to the background, or else there is no room. */
function openStrutsInBody({ world, rules, fort, device, position, openings }: Placement) {
  for (const strut of strutsThroughDevice(world, device, position.centre)) {
    if (strut === position.strut || !materialOf(world, rules, strut).foreground) continue;
    const opening = openingOf(world, rules, fort, strut);
    if (opening === undefined || rules.materials[opening].foreground) return 'no-room';
    openings.set(strut, opening);
  }
  return undefined;
}

function openStrutsInLane({ world, rules, fort, device, position, openings }: Placement) {
  for (const strut of strutsInFiringLane(world, rules, fort, device, position.centre)) {
    const opening = strut === position.strut ? undefined : openingOf(world, rules, fort, strut);
    if (opening !== undefined) openings.set(strut, opening);
  }
}
