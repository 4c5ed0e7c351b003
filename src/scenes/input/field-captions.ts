// What the cursor says over the field's things.
import { METRE, scale, type Ticks } from '../../fixed';
import { NO_ROW, propOf, radiusOfProp, rowsOf, teamDirection, Viewpoint } from '../../sim';
import { BAD, GOOD, WHITE } from '../../view/palette';
import { formatCount } from '../../match/format-count';
import { formatAmount, formatRate, formatSeconds, withArticle } from '../../view/words';
import { nearest, type Cursor } from './picking';
import type { Caption } from './preview';

const STATION_REACH = 1.5 * METRE;

/** What a sapper would find, if it were sent there. */
export function describeGoal(viewpoint: Viewpoint, { x }: Cursor): Caption[] {
  const { world, rules } = viewpoint;
  const { map, field } = rules;
  const gapToProp = (row: number) => Math.abs(world.props.x[row] - x) - radiusOfProp(world, rules, row);
  const prop = nearest(rowsOf(world.props), gapToProp, 1);
  if (prop !== NO_ROW) return describeProp(viewpoint, prop);
  const outpost = map.outposts.findIndex((at) => Math.abs(at - x) <= field.outpostRadius);
  if (outpost >= 0) return describeOutpost(viewpoint, outpost);
  const isAt = (stations: readonly number[]) => stations.some((at) => Math.abs(at - x) <= STATION_REACH);
  const vehicle = field.vehicles.find(({ travels }) => isAt(travels === 'land' ? map.troughs : map.piers));
  return vehicle ? [{ words: `You can hire ${withArticle(vehicle.name)} here`, colour: WHITE }] : [];
}

function describeProp({ world, rules }: Viewpoint, row: number): Caption[] {
  const { name, scrapPerHit } = propOf(world, rules, row);
  const hits = world.props.hitsLeft[row];
  const captions = [{ words: `${name}: ${formatCount(hits, 'more hit')}`, colour: WHITE }];
  if (scrapPerHit > 0) captions.push({ words: `+${formatAmount(hits * scrapPerHit)} metal`, colour: GOOD });
  if (world.props.isExplosive[row]) captions.push({ words: 'It explodes when it breaks', colour: BAD });
  return captions;
}

/** How long the player's sapper would have to stand in an outpost, alone, to take it. */
export function ticksToTake({ world, rules, team }: Viewpoint, outpost: number): Ticks {
  return rules.field.captureTicks - teamDirection(team) * world.outposts.claimTicks[outpost];
}

function describeOutpost(viewpoint: Viewpoint, row: number): Caption[] {
  const { world, rules, fort, team } = viewpoint;
  const { outpostMetal, outpostEnergy } = rules.field;
  const [metal, energy] = [outpostMetal, outpostEnergy].map((income) =>
    formatRate(scale(income, world.forts.incomeShare[fort])),
  );
  const wait = formatSeconds(ticksToTake(viewpoint, row));
  return [
    {
      words: world.outposts.team[row] === team ? 'Your outpost' : `Outpost: stand in it for ${wait}`,
      colour: WHITE,
    },
    { words: `Metal ${metal}, energy ${energy}`, colour: GOOD },
  ];
}
