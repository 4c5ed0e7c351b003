import { ONE } from '../../fixed';
import { budgetOf, LEFT, reactorHealth, SIDES } from '../../sim';
import { ACCENT, BAD, ENERGY, GOOD, METAL, SIDE_NAMES, TEAM_COLOURS, WHITE } from '../../view/palette';
import { formatAmount, formatClock, formatRate } from '../../view/words';
import type { StageContext } from '../context';
import { FAINT, type Sheet } from './sheet';

export const TOP = 10;
export const HEIGHT = 62;

export function drawResources(sheet: Sheet, { match: { world, rules, side } }: StageContext): void {
  const budget = budgetOf(world, rules, side);
  const energyRate = budget.energyIncome - budget.deviceUpkeep - budget.shieldUpkeep;
  const rows = [
    {
      name: 'Metal',
      icon: 'ingot',
      colour: METAL,
      stock: world.teams.metal[side],
      cap: budget.metalCap,
      rate: budget.metalIncome,
    },
    {
      name: 'Energy',
      icon: 'bolt',
      colour: ENERGY,
      stock: world.teams.energy[side],
      cap: budget.energyCap,
      rate: energyRate,
    },
  ];
  sheet.panel({ name: 'resources', x: 10, y: TOP, width: 250, height: HEIGHT });
  rows.forEach(({ name, icon, colour, stock, cap, rate }, at) => {
    const y = TOP + 14 + at * 28;
    sheet.brush.spot(icon, { x: 28, y: y + 3 }, 24, colour);
    sheet.text(
      name,
      `${name} ${formatAmount(stock)} / ${formatAmount(cap)}`,
      { x: 46, y },
      { isBold: true, size: 12 },
    );
    sheet.text(
      `${name} rate`,
      formatRate(rate),
      { x: 252, y },
      { align: 1, size: 12, colour: rate < 0 ? BAD : stock >= cap ? FAINT : GOOD },
    );
    sheet.meter({ x: 46, y: y + 9, width: 206, height: 5 }, stock / cap, colour);
  });
}

export function drawReactors(sheet: Sheet, { match }: StageContext): void {
  const { world, rules } = match;
  const middle = sheet.size.width / 2;
  const [half, gap] = [200, 44];
  sheet.panel({ name: 'reactors', x: middle - half, y: TOP, width: 2 * half, height: 46 });
  for (const side of SIDES) {
    const health = reactorHealth(world, rules, side) / ONE;
    const isLeft = side === LEFT;
    const width = half - gap - 10;
    const x = isLeft ? middle - half + 10 : middle + gap;
    const words = `${side === match.side ? 'You' : SIDE_NAMES[side]} ${Math.ceil(health * 100)}%`;
    sheet.text(
      `reactor ${side}`,
      words,
      { x: isLeft ? x : x + width, y: TOP + 14 },
      { align: Number(!isLeft), isBold: true },
    );
    sheet.meter({ x, y: TOP + 26, width, height: 11 }, health, TEAM_COLOURS[side], !isLeft);
  }

  const tick = match.result?.tick ?? world.tick;
  const [truceEnd, limit] = [world.match.truceEndTick[0], world.match.timeLimitTick[0]];
  const [ticks, label] =
    tick < truceEnd ? [truceEnd - tick, 'truce'] : limit > 0 ? [limit - tick, 'left'] : [tick, 'played'];
  sheet.text(
    'clock',
    formatClock(ticks),
    { x: middle, y: TOP + 17 },
    { align: 0.5, size: 17, isBold: true, colour: label === 'truce' ? ACCENT : WHITE },
  );
  sheet.text('clock label', label, { x: middle, y: TOP + 35 }, { align: 0.5, size: 11, colour: FAINT });
}
