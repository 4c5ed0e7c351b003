// What each device and material is good for, judged by its fields, so that a mod's content is used too.
import { POINT, TURN, type Angle } from '../fixed';
import type { Device, DeviceIndex, Material, MaterialIndex, Price, Rules, Weapon } from '../sim';

export type Role =
  | 'reactor'
  | 'mine'
  | 'generator'
  | 'metal-store'
  | 'energy-store'
  | 'tech'
  | 'cover'
  | 'gunner'
  | 'marksman'
  | 'flak'
  | 'lobber'
  | 'missiles'
  | 'jammer'
  | 'breaker'
  | 'beam';

export interface Catalogue {
  /** By DeviceIndex. */
  readonly roles: readonly Role[];
  readonly timber: MaterialIndex;
  readonly bracing: MaterialIndex;
  readonly armour?: MaterialIndex;
  readonly door?: MaterialIndex;
  readonly shield?: MaterialIndex;
}

/** A gun whose whole lane is steeper than this fires over its fort, not through it. */
const STEEP: Angle = TURN / 12;
/** About the ratio of the two incomes. */
const ENERGY_PER_METAL = 8;

/** A price as one number, in whole points of metal. */
export function worthOf({ metal, energy }: Price): number {
  return Math.trunc((metal * ENERGY_PER_METAL + energy) / (ENERGY_PER_METAL * POINT));
}

export function firesUpwards({ laneLow }: Weapon): boolean {
  return laneLow >= STEEP;
}

export function isHeavy(role: Role): boolean {
  return role === 'breaker' || role === 'beam';
}

function roleOfWeapon(rules: Rules, weapon: Weapon): Role {
  const { flight, empTicks } = rules.projectiles[weapon.projectile];
  if (weapon.interceptRange > 0) return firesUpwards(weapon) ? 'flak' : 'gunner';
  if (flight === 'guided') return 'missiles';
  if (empTicks > 0) return 'jammer';
  if (flight === 'beam') return 'beam';
  if (flight === 'bullet') return 'marksman';
  return firesUpwards(weapon) ? 'lobber' : 'breaker';
}

function roleOf(rules: Rules, device: Device, kind: DeviceIndex): Role {
  if (device.reactor) return 'reactor';
  if (device.weapon) return roleOfWeapon(rules, device.weapon);
  if (device.metalIncome > 0) return 'mine';
  if (device.energyIncome > 0) return 'generator';
  if (device.metalCap > 0) return 'metal-store';
  if (device.energyCap > 0) return 'energy-store';
  return [...rules.devices, ...rules.materials].some(({ requires }) => requires === kind) ? 'tech' : 'cover';
}

export function readCatalogue(rules: Rules): Catalogue {
  const { materials, constants } = rules;
  const best = (fits: (material: Material) => boolean, merit: (material: Material) => number) =>
    [...materials.keys()]
      .filter((at) => fits(materials[at]) && !materials[at].tensionOnly)
      .toSorted((a, b) => merit(materials[b]) - merit(materials[a]))
      .at(0);
  const cheapness = (material: Material) => -worthOf(material);
  const toughness = (material: Material) => material.hitPoints;

  const timber = best((each) => each.carriesDevices && each.requires === undefined, cheapness) ?? 0;
  const isPlate = ({ foreground, door, shield, hitPoints }: Material) =>
    foreground && !door && !shield && hitPoints > materials[timber].hitPoints;
  return {
    roles: rules.devices.map((device, kind) => roleOf(rules, device, kind)),
    timber,
    bracing: best((each) => !each.foreground, cheapness) ?? constants.diagonalMaterial,
    armour: best(isPlate, toughness),
    door: best((each) => each.door, toughness),
    shield: best((each) => each.shield, cheapness),
  };
}
