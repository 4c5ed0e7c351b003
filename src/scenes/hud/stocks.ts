import type { Match } from '../../match/match';
import { fortBudgetOf, type Fort } from '../../sim';
import { ACCENT, BAD_RED, ENERGY_YELLOW, GOOD_GREEN, METAL_GREY } from '../../view/palette';
import type { Rect } from '../../view/space';
import { formatAmount, formatRate } from '../../view/player-text';
import { FAINT_COLOUR, type HudLayer, type Tooltip } from './layer';

/** The least time between repaints of a stock, which changes with every tick: faster than anyone reads. */
const REPAINT_MS = 160;

export function fortStocks({ world, rules }: Pick<Match, 'world' | 'rules'>, fort: Fort) {
  const budget = fortBudgetOf(world, rules, fort);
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

function describeStock({ name, held, cap, income, upkeep }: ReturnType<typeof fortStocks>[number]): Tooltip {
  return {
    title: name,
    text:
      name === 'Metal'
        ? 'From the reactor, outposts and mines on ore.'
        : 'From the reactor, outposts and turbines, which do best high up.',
    warning:
      held >= cap ? 'Full: further income is lost' : upkeep > income ? 'More goes out than comes in' : '',
    rows: [
      ['Income', formatRate(income)],
      ...(upkeep > 0 ? [['Upkeep', formatRate(-upkeep)] as const] : []),
      ['Most you can hold', formatAmount(cap)],
    ],
  };
}

export function drawStocksPanel(layer: HudLayer, match: Match, fort: Fort, rect: Rect, panel: string): void {
  layer.panel({ ...rect, name: panel });
  const [left, right] = [rect.x + 36, rect.x + rect.width - 10];
  fortStocks(match, fort).forEach((stock, at) => {
    const { name, held, cap } = stock;
    const rate = stock.income - stock.upkeep;
    const top = rect.y + 4 + at * 27;
    const y = top + 10;
    const key = `${panel} ${name}`;
    layer.brush.spot(`hud-${name.toLowerCase()}`, { x: rect.x + 19, y: top + 14 }, 25);
    const room = right - left - 88;
    layer.text(key, name, { x: left, y: y + 1 }, { size: 10, colour: FAINT_COLOUR });
    const heldStyle = { size: 15, isBold: true, align: 1, maxWidth: 0.56 * room, repaintMs: REPAINT_MS };
    const split = left + 38 + 0.56 * room;
    layer.text(`${key} held`, formatAmount(held), { x: split, y }, { ...heldStyle, joinsLine: true });
    const isFull = held >= cap;
    const capStyle = {
      size: 10,
      colour: isFull ? ACCENT : FAINT_COLOUR,
      maxWidth: 0.44 * room,
      joinsLine: true,
    };
    layer.text(`${key} cap`, `/ ${formatAmount(cap)}`, { x: split + 3, y: y + 1 }, capStyle);
    const colour = rate < 0 ? BAD_RED : isFull ? FAINT_COLOUR : GOOD_GREEN;
    const rateStyle = { align: 1, size: 11, isBold: true, colour, maxWidth: 44 };
    layer.text(`${key} rate`, formatRate(rate), { x: right, y: y + 1 }, rateStyle);
    const bar = { x: left, y: top + 20, width: right - left, height: 4 };
    layer.meter(bar, held / cap, at === 0 ? METAL_GREY : ENERGY_YELLOW);
    layer.offerTooltip({ ...rect, y: top, height: 27 }, () => describeStock(stock));
  });
}
