// The figures in a tool's tooltip, read from the rules, so that a mod's are as true as the game's.
import { KILOGRAM, METRE, ONE, POINT, scale, TICKS_PER_SECOND, TURN, type Ticks } from '../../fixed';
import { priceOfShot, Viewpoint, type Device, type Material, type Rules, type Weapon } from '../../sim';
import { formatAmount, formatPrice, formatRate } from '../../view/words';
import type { Fact } from './tooltip';

const brief = (value: number) => String(Number(value.toFixed(value < 1 ? 2 : 1)));
export const formatDuration = (ticks: Ticks) => `${brief(ticks / TICKS_PER_SECOND)} s`;

const factIf = (holds: boolean, label: string, value: string): Fact[] => (holds ? [[label, value]] : []);

function factsOfMaterial(material: Material): Fact[] {
  return [
    ['Hit points', formatAmount(material.hitPoints)],
    ['Weight', `${brief(material.mass / KILOGRAM)} kg a metre`],
    ['Stops shots', material.foreground ? 'Yes' : 'No'],
    ['Burns', material.burnRate === 0 ? 'No' : material.burnRate > ONE ? 'Quickly' : 'Yes'],
    ...factIf(material.upkeep > 0, 'Energy a metre', formatRate(-material.upkeep)),
  ];
}

function factsOfWeapon({ projectiles }: Rules, weapon: Weapon): Fact[] {
  const { damage, splashDamage, splashRadius, empTicks } = projectiles[weapon.projectile];
  const times = weapon.rounds > 1 ? `${weapon.rounds} × ` : '';
  const degrees = (angle: number) => `${Math.round((360 * angle) / TURN)}°`;
  return [
    ...factIf(damage > 0, 'Hit', `${times}${brief(damage / POINT)}`),
    ...factIf(
      splashDamage > 0 && splashRadius > 0,
      'Blast',
      `${times}${brief(splashDamage / POINT)} within ${brief(splashRadius / METRE)} m`,
    ),
    ...factIf(empTicks > 0, 'Switches off for', formatDuration(empTicks)),
    ['Reload', formatDuration(weapon.reloadTicks)],
    ['Each shot', formatPrice(priceOfShot(weapon)) || 'Free'],
    ['Aim', `${degrees(weapon.minAngle)} to ${degrees(weapon.maxAngle)}`],
  ];
}

function factsOfDevice({ world, rules, fort }: Viewpoint, device: Device): Fact[] {
  const most = device.windPowered ? 'up to ' : '';
  const output = scale(world.forts.incomeShare[fort], device.windPowered ? rules.map.wind : ONE);
  const metal = scale(device.metalIncome, output);
  const energy = scale(device.energyIncome, output) - device.upkeep;
  const unlocked = [...rules.materials, ...rules.devices].filter(
    ({ requires }) => requires !== undefined && rules.devices[requires] === device,
  );
  return [
    ...(device.weapon ? factsOfWeapon(rules, device.weapon) : []),
    ...factIf(device.metalIncome > 0, 'Metal', most + formatRate(metal)),
    ...factIf(
      device.energyIncome + device.upkeep > 0,
      'Energy',
      (device.energyIncome > 0 ? most : '') + formatRate(energy),
    ),
    ...factIf(device.metalCap > 0, 'Holds', `${formatAmount(device.metalCap)} metal`),
    ...factIf(device.energyCap > 0, 'Holds', `${formatAmount(device.energyCap)} energy`),
    ...factIf(
      unlocked.length > 0,
      'Unlocks',
      unlocked.length > 2 ? `${unlocked.length} tools` : unlocked.map(({ name }) => name).join(', '),
    ),
    ['Hit points', formatAmount(device.hitPoints)],
    ['Weight', `${brief(device.mass / KILOGRAM)} kg`],
  ];
}

/** Incomes are what that player would get, on this map and with their handicap. */
export function factsOf(viewpoint: Viewpoint, entry: Material | Device): Fact[] {
  return 'stiffness' in entry ? factsOfMaterial(entry) : factsOfDevice(viewpoint, entry);
}
