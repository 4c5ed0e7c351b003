// The rows of figures in a tool's tooltip. They are read from the rules, so they are right for mods too.
import { KILOGRAM, METRE, ONE, POINT, scale, TICKS_PER_SECOND, TURN, type Ticks } from '../../fixed';
import { priceOfShot, Viewpoint, type Device, type Material, type Rules, type Weapon } from '../../sim';
import { formatAmount, formatPrice, formatRate } from '../../view/player-text';
import type { TooltipRow } from './layer';

const formatBrief = (value: number) => String(Number(value.toFixed(value < 1 ? 2 : 1)));
export const formatDuration = (ticks: Ticks) => `${formatBrief(ticks / TICKS_PER_SECOND)} s`;

/** False stands for a row that does not apply. */
type Rows = (TooltipRow | false)[];

function materialStats(material: Material): Rows {
  return [
    ['Hit points', formatAmount(material.hitPoints)],
    ['Weight', `${formatBrief(material.mass / KILOGRAM)} kg a metre`],
    ['Stops shots', material.foreground ? 'Yes' : 'No'],
    ['Burns', material.burnRate === 0 ? 'No' : material.burnRate > ONE ? 'Quickly' : 'Yes'],
    material.upkeep > 0 && ['Energy a metre', formatRate(-material.upkeep)],
  ];
}

function weaponStats({ projectiles }: Rules, weapon: Weapon): Rows {
  const { damage, splashDamage, splashRadius, empTicks } = projectiles[weapon.projectile];
  const times = weapon.rounds > 1 ? `${weapon.rounds} × ` : '';
  const degrees = (angle: number) => `${Math.round((360 * angle) / TURN)}°`;
  const blast = `${times}${formatBrief(splashDamage / POINT)} within ${formatBrief(splashRadius / METRE)} m`;
  return [
    damage > 0 && ['Hit', times + formatBrief(damage / POINT)],
    splashDamage > 0 && splashRadius > 0 && ['Blast', blast],
    empTicks > 0 && ['Switches off for', formatDuration(empTicks)],
    ['Reload', formatDuration(weapon.reloadTicks)],
    ['Each shot', formatPrice(priceOfShot(weapon)) || 'Free'],
    ['Aim', `${degrees(weapon.minAngle)} to ${degrees(weapon.maxAngle)}`],
  ];
}

function deviceStats({ world, rules, fort }: Viewpoint, device: Device): Rows {
  const { windPowered, metalIncome, energyIncome, upkeep, metalCap, energyCap } = device;
  const upTo = windPowered ? 'up to ' : '';
  const output = scale(world.forts.incomeShare[fort], windPowered ? rules.map.wind : ONE);
  const energyRate = formatRate(scale(energyIncome, output) - upkeep);
  const unlocked = [...rules.materials, ...rules.devices]
    .filter(({ requires }) => requires !== undefined && rules.devices[requires] === device)
    .map(({ name }) => name);
  return [
    ...(device.weapon ? weaponStats(rules, device.weapon) : []),
    metalIncome > 0 && ['Metal', upTo + formatRate(scale(metalIncome, output))],
    energyIncome + upkeep > 0 && ['Energy', (energyIncome > 0 ? upTo : '') + energyRate],
    metalCap > 0 && ['Holds', `${formatAmount(metalCap)} metal`],
    energyCap > 0 && ['Holds', `${formatAmount(energyCap)} energy`],
    unlocked.length > 0 && [
      'Unlocks',
      unlocked.length > 2 ? `${unlocked.length} tools` : unlocked.join(', '),
    ],
    ['Hit points', formatAmount(device.hitPoints)],
    ['Weight', `${formatBrief(device.mass / KILOGRAM)} kg`],
  ];
}

/** A material's or device's figures. Incomes allow for this map's wind and the player's handicap. */
export function toolStats(view: Viewpoint, entry: Material | Device): TooltipRow[] {
  const rows = 'stiffness' in entry ? materialStats(entry) : deviceStats(view, entry);
  return rows.filter((row) => row !== false);
}
