// The captions beside the cursor when it is over a prop, an outpost or a place to hire a vehicle.
import { METRE, scale, type Ticks } from '../../fixed';
import { NO_ROW, propKindOf, radiusOfProp, rowsOf, teamDirection, Viewpoint } from '../../sim';
import { BAD_RED, GOOD_GREEN, WHITE } from '../../view/palette';
import { formatCount } from '../../match/format-count';
import { formatAmount, formatRate, formatSeconds, withArticle } from '../../view/player-text';
import { lowestScoringRow, type WorldCursor } from './picking';

const STATION_REACH = 1.5 * METRE;

/** A coloured line of text beside the cursor or the sapper. */
export const makeCursorCaption = (text: string, colour = WHITE) => ({ text, colour });
export type CursorCaption = ReturnType<typeof makeCursorCaption>;

/** Describes what the sapper would find if it were sent to the cursor. */
export function describeSapperGoal(view: Viewpoint, { x }: WorldCursor): CursorCaption[] {
  const { world, rules } = view;
  const { map, field } = rules;
  const gapToProp = (row: number) => Math.abs(world.props.x[row] - x) - radiusOfProp(world, rules, row);
  const prop = lowestScoringRow(rowsOf(world.props), gapToProp, 1);
  if (prop !== NO_ROW) return describeProp(view, prop);
  const outpost = map.outposts.findIndex((at) => Math.abs(at - x) <= field.outpostRadius);
  if (outpost >= 0) return describeOutpost(view, outpost);
  const isAt = (stations: readonly number[]) => stations.some((at) => Math.abs(at - x) <= STATION_REACH);
  const vehicle = field.vehicles.find(({ travels }) => isAt(travels === 'land' ? map.troughs : map.piers));
  return vehicle ? [makeCursorCaption(`You can hire ${withArticle(vehicle.name)} here`)] : [];
}

function describeProp({ world, rules }: Viewpoint, row: number): CursorCaption[] {
  const { name, scrapPerHit } = propKindOf(world, rules, row);
  const hits = world.props.hitsLeft[row];
  const captions = [makeCursorCaption(`${name}: ${formatCount(hits, 'more hit')}`)];
  if (scrapPerHit > 0)
    captions.push(makeCursorCaption(`+${formatAmount(hits * scrapPerHit)} metal`, GOOD_GREEN));
  if (world.props.isExplosive[row]) captions.push(makeCursorCaption('It explodes when it breaks', BAD_RED));
  return captions;
}

/** How long the player's sapper would have to stand in an outpost, alone, to take it. */
export function ticksToCapture({ world, rules, team }: Viewpoint, outpost: number): Ticks {
  return rules.field.captureTicks - teamDirection(team) * world.outposts.claimTicks[outpost];
}

function describeOutpost(view: Viewpoint, row: number): CursorCaption[] {
  const { world, rules, fort, team } = view;
  const { outpostMetal, outpostEnergy } = rules.field;
  const [metal, energy] = [outpostMetal, outpostEnergy].map((income) =>
    formatRate(scale(income, world.forts.incomeShare[fort])),
  );
  const wait = formatSeconds(ticksToCapture(view, row));
  return [
    makeCursorCaption(
      world.outposts.team[row] === team ? 'Your outpost' : `Outpost: stand in it for ${wait}`,
    ),
    makeCursorCaption(`Metal ${metal}, energy ${energy}`, GOOD_GREEN),
  ];
}
