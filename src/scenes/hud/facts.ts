// The figures in a tool's tooltip, read from the rules, so that a mod's are as true as the game's.
import { KILOGRAM, METRE, ONE, POINT, TICKS_PER_SECOND, TURN, type Ticks } from '../../fixed';
import { priceOfShot, type Device, type Material, type Rules, type Weapon } from '../../sim';
import { formatAmount, formatPrice, formatRate } from '../../view/words';
import type { Fact } from './tooltip';

const brief = (value: number) => String(Math.round(10 * value) / 10);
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
      splashDamage > 0,
      'Blast',
      `${times}${brief(splashDamage / POINT)} within ${brief(splashRadius / METRE)} m`,
    ),
    ...factIf(empTicks > 0, 'Switches off for', formatDuration(empTicks)),
    ['Reload', formatDuration(weapon.reloadTicks)],
    ['Each shot', formatPrice(priceOfShot(weapon)) || 'Free'],
    ['Aim', `${degrees(weapon.minAngle)} to ${degrees(weapon.maxAngle)}`],
  ];
}

function factsOfDevice(rules: Rules, device: Device): Fact[] {
  const most = device.windPowered ? 'up to ' : '';
  const energy = device.energyIncome - device.upkeep;
  const unlocked = [...rules.materials, ...rules.devices].filter(
    ({ requires }) => requires !== undefined && rules.devices[requires] === device,
  );
  return [
    ...(device.weapon ? factsOfWeapon(rules, device.weapon) : []),
    ...factIf(device.metalIncome > 0, 'Metal', most + formatRate(device.metalIncome)),
    ...factIf(energy !== 0, 'Energy', most + formatRate(energy)),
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

export function factsOf(rules: Rules, entry: Material | Device): Fact[] {
  return 'stiffness' in entry ? factsOfMaterial(entry) : factsOfDevice(rules, entry);
}
