// What each device and material is good for, judged by its fields, so that a mod's content is used too.
import { POINT, TURN, type Angle } from '../fixed';
import type { Device, DeviceKindIndex, Material, MaterialKindIndex, Price, Rules, Weapon } from '../sim';

/** What the bot uses a device for. Gun roles are named after the base game's gun of that kind. */
export type BotDeviceRole =
  | 'reactor'
  | 'mine'
  | 'generator'
  | 'metal-store'
  | 'energy-store'
  | 'tech'
  | 'cover'
  | 'machine-gun'
  | 'sniper'
  | 'flak'
  | 'mortar'
  | 'missiles'
  | 'emp'
  | 'cannon'
  | 'beam';

/** The kind of place in a fort that suits a device. */
export type DeviceSiteKind = 'rear' | 'front' | 'indoor-gun' | 'roof-gun' | 'steep-gun' | 'turbine';

export interface BotPieceCatalogue {
  /** Each device's role, by DeviceKindIndex. */
  readonly roles: readonly BotDeviceRole[];
  /** Each device's placement, by DeviceKindIndex. */
  readonly placements: readonly DeviceSiteKind[];
  /** The cheapest material that carries devices and needs no unlocking. */
  readonly timber: MaterialKindIndex;
  readonly bracing: MaterialKindIndex;
  readonly armour?: MaterialKindIndex;
  readonly door?: MaterialKindIndex;
  readonly shield?: MaterialKindIndex;
}

/** A gun whose whole firing lane is steeper than this angle fires over its fort, not through it. */
const STEEP_ANGLE: Angle = TURN / 12;
/** The exchange rate for prices: about the ratio of energy income to metal income. */
const ENERGY_PER_METAL = 8;

/** A price as one number, in whole points of metal. */
export function priceInMetalPoints({ metal, energy }: Price): number {
  return Math.trunc((metal * ENERGY_PER_METAL + energy) / (ENERGY_PER_METAL * POINT));
}

export function firesUpwards({ laneLow }: Weapon): boolean {
  return laneLow >= STEEP_ANGLE;
}

export function isHeavyGun(role: BotDeviceRole): boolean {
  return role === 'cannon' || role === 'beam';
}

function roleOfWeapon(rules: Rules, weapon: Weapon): BotDeviceRole {
  const { flight, empTicks } = rules.projectiles[weapon.projectile];
  if (weapon.interceptRange > 0) return firesUpwards(weapon) ? 'flak' : 'machine-gun';
  if (flight === 'guided') return 'missiles';
  if (empTicks > 0) return 'emp';
  if (flight === 'beam') return 'beam';
  if (flight === 'bullet') return 'sniper';
  return firesUpwards(weapon) ? 'mortar' : 'cannon';
}

function roleOf(rules: Rules, device: Device, kind: DeviceKindIndex): BotDeviceRole {
  if (device.reactor) return 'reactor';
  if (device.weapon) return roleOfWeapon(rules, device.weapon);
  if (device.metalIncome > 0) return 'mine';
  if (device.energyIncome > 0) return 'generator';
  if (device.metalCap > 0) return 'metal-store';
  if (device.energyCap > 0) return 'energy-store';
  return [...rules.devices, ...rules.materials].some(({ requires }) => requires === kind) ? 'tech' : 'cover';
}

function placementOf({ weapon, windPowered }: Device, role: BotDeviceRole): DeviceSiteKind {
  if (!weapon) return windPowered ? 'turbine' : role === 'cover' ? 'front' : 'rear';
  if (firesUpwards(weapon)) return 'steep-gun';
  return role === 'machine-gun' ? 'roof-gun' : 'indoor-gun';
}

export function buildPieceCatalogue(rules: Rules): BotPieceCatalogue {
  const { materials, constants } = rules;
  const best = (fits: (material: Material) => boolean, score: (material: Material) => number) =>
    [...materials.keys()]
      .filter((at) => fits(materials[at]) && !materials[at].tensionOnly)
      .toSorted((a, b) => score(materials[b]) - score(materials[a]))
      .at(0);
  const cheapness = (material: Material) => -priceInMetalPoints(material);
  const toughness = (material: Material) => material.hitPoints;

  const timber = best((each) => each.carriesDevices && each.requires === undefined, cheapness) ?? 0;
  const isPlate = ({ foreground, door, shield, hitPoints }: Material) =>
    foreground && !door && !shield && hitPoints > materials[timber].hitPoints;
  const roles = rules.devices.map((device, kind) => roleOf(rules, device, kind));
  return {
    roles,
    placements: rules.devices.map((device, kind) => placementOf(device, roles[kind])),
    timber,
    bracing: best((each) => !each.foreground, cheapness) ?? constants.diagonalMaterial,
    armour: best(isPlate, toughness),
    door: best((each) => each.door, toughness),
    shield: best((each) => each.shield, cheapness),
  };
}
