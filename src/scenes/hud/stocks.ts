import type { Amount } from '../../fixed';
import type { Match } from '../../match/match';
import { budgetOf, type Fort } from '../../sim';
import { ACCENT, BAD, ENERGY, GOOD, METAL } from '../../view/palette';
import type { Rect } from '../../view/space';
import { formatAmount, formatRate } from '../../view/words';
import { FAINT, type Sheet } from './sheet';
import type { Tooltip } from './tooltip';

/** Stocks change with every tick, which is faster than anyone reads. */
const REPAINT_MS = 160;

interface Stock {
  readonly name: 'Metal' | 'Energy';
  readonly held: Amount;
  readonly cap: Amount;
  readonly income: Amount;
  readonly upkeep: Amount;
}

export function stocksOf({ world, rules }: Pick<Match, 'world' | 'rules'>, fort: Fort): Stock[] {
  const budget = budgetOf(world, rules, fort);
  const { metal, energy } = world.forts;
  const upkeep = budget.deviceUpkeep + budget.shieldUpkeep;
  // With the energy gone, mines run for only the share of the time that its income pays for.
  const isStarved = energy[fort] < budget.deviceUpkeep;
  const idleShare = isStarved ? Math.max(1 - budget.energyIncome / budget.deviceUpkeep, 0) : 0;
  const metalIncome = budget.metalIncome - Math.round(idleShare * budget.poweredMetal);
  return [
    { name: 'Metal', held: metal[fort], cap: budget.metalCap, income: metalIncome, upkeep: 0 },
    { name: 'Energy', held: energy[fort], cap: budget.energyCap, income: budget.energyIncome, upkeep },
  ];
}

function describeStock({ name, held, cap, income, upkeep }: Stock): Tooltip {
  return {
    title: name,
    text:
      name === 'Metal'
        ? 'From the reactor, outposts and mines on ore.'
        : 'From the reactor, outposts and turbines, which do best high up.',
    warning:
      held >= cap ? 'Full: further income is lost' : upkeep > income ? 'More goes out than comes in' : '',
    facts: [
      ['Income', formatRate(income)],
      ...(upkeep > 0 ? [['Upkeep', formatRate(-upkeep)] as const] : []),
      ['Most you can hold', formatAmount(cap)],
    ],
  };
}

export function drawStocks(sheet: Sheet, match: Match, fort: Fort, rect: Rect, panel: string): void {
  sheet.panel({ ...rect, name: panel });
  const [left, right] = [rect.x + 36, rect.x + rect.width - 10];
  stocksOf(match, fort).forEach((stock, at) => {
    const { name, held, cap } = stock;
    const rate = stock.income - stock.upkeep;
    const top = rect.y + 4 + at * 27;
    const y = top + 10;
    const key = `${panel} ${name}`;
    sheet.brush.spot(`hud-${name.toLowerCase()}`, { x: rect.x + 19, y: top + 14 }, 25);
    const room = right - left - 88;
    sheet.text(key, name, { x: left, y: y + 1 }, { size: 10, colour: FAINT });
    const heldStyle = { size: 15, isBold: true, align: 1, maxWidth: 0.56 * room, restMs: REPAINT_MS };
    const split = left + 38 + 0.56 * room;
    sheet.text(`${key} held`, formatAmount(held), { x: split, y }, { ...heldStyle, continues: true });
    const capStyle = {
      size: 10,
      colour: held >= cap ? ACCENT : FAINT,
      maxWidth: 0.44 * room,
      continues: true,
    };
    sheet.text(`${key} cap`, `/ ${formatAmount(cap)}`, { x: split + 3, y: y + 1 }, capStyle);
    const colour = rate < 0 ? BAD : held >= cap ? FAINT : GOOD;
    sheet.text(
      `${key} rate`,
      formatRate(rate),
      { x: right, y: y + 1 },
      { align: 1, size: 11, isBold: true, colour, maxWidth: 44 },
    );
    sheet.meter(
      { x: left, y: top + 20, width: right - left, height: 4 },
      held / cap,
      at === 0 ? METAL : ENERGY,
    );
    sheet.explain({ ...rect, y: top, height: 27 }, () => describeStock(stock));
  });
}
