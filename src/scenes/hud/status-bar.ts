import { ONE } from '../../fixed';
import type { Match } from '../../match/match';
import { budgetOf, LEFT, reactorHealth, RIGHT, SIDES, type Side } from '../../sim';
import { ACCENT, BAD, ENERGY, GOOD, METAL, SIDE_NAMES, TEAM_COLOURS, WHITE } from '../../view/palette';
import { formatAmount, formatClock, formatRate } from '../../view/words';
import type { StageContext } from '../context';
import { FAINT, type Sheet } from './sheet';

export const TOP = 10;
export const HEIGHT = 62;

const STOCKS_WIDTH = 250;
/** Leaves the corner to the menu's button. */
const RIGHT_STOCKS_INSET = 88;
const LONGEST_NAME = 12;

/** A player sees their own stocks, and a watcher both sides'. */
export function drawResources(sheet: Sheet, { match }: StageContext): void {
  if (!match.isWatchOnly) return drawStocks(sheet, match, match.side, 10, 'resources');
  drawStocks(sheet, match, LEFT, 10, 'resources');
  drawStocks(sheet, match, RIGHT, sheet.size.width - STOCKS_WIDTH - RIGHT_STOCKS_INSET, 'right resources');
}

function drawStocks(sheet: Sheet, { world, rules }: Match, side: Side, x: number, panel: string): void {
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
  sheet.panel({ name: panel, x, y: TOP, width: STOCKS_WIDTH, height: HEIGHT });
  rows.forEach(({ name, icon, colour, stock, cap, rate }, at) => {
    const y = TOP + 14 + at * 28;
    sheet.brush.spot(icon, { x: x + 18, y: y + 3 }, 24, colour);
    sheet.text(
      `${panel} ${name}`,
      `${name} ${formatAmount(stock)} / ${formatAmount(cap)}`,
      { x: x + 36, y },
      { isBold: true, size: 12 },
    );
    sheet.text(
      `${panel} ${name} rate`,
      formatRate(rate),
      { x: x + 242, y },
      { align: 1, size: 12, colour: rate < 0 ? BAD : stock >= cap ? FAINT : GOOD },
    );
    sheet.meter({ x: x + 36, y: y + 9, width: 206, height: 5 }, stock / cap, colour);
  });
}

function labelOf({ names, side: ownSide, isWatchOnly }: Match, side: Side): string {
  if (side === ownSide && !isWatchOnly) return 'You';
  // A line break in a name would otherwise be drawn as one.
  const letters = [...(names?.[side] || SIDE_NAMES[side]).replace(/\s+/g, ' ')];
  if (letters.length <= LONGEST_NAME) return letters.join('');
  const start = letters.slice(0, LONGEST_NAME - 1).join('');
  return `${start.replace(/ \S{0,2}$/, '')}…`;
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
    const words = `${labelOf(match, side)} ${Math.ceil(health * 100)}%`;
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
