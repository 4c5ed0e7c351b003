// What the cursor says over the field's things.
import { METRE, TICKS_PER_SECOND } from '../../fixed';
import { NEUTRAL, NO_ROW, propOf, radiusOfProp, rowsOf } from '../../sim';
import { BAD, GOOD, WHITE } from '../../view/palette';
import { formatAmount, formatRate } from '../../view/words';
import { nearest, type Cursor, type Seat } from './picking';
import type { Caption } from './preview';

const STATION_REACH = 1.5 * METRE;

/** What a sapper would find, if it were sent there. */
export function describeGoal(seat: Seat, { x }: Cursor): Caption[] {
  const { world, rules } = seat;
  const { map, field } = rules;
  const gapToProp = (row: number) => Math.abs(world.props.x[row] - x) - radiusOfProp(world, rules, row);
  const prop = nearest(rowsOf(world.props), gapToProp, 1);
  if (prop !== NO_ROW) return describeProp(seat, prop);
  const outpost = map.outposts.findIndex((at) => Math.abs(at - x) <= field.outpostRadius);
  if (outpost >= 0) return describeOutpost(seat, outpost);
  const isAt = (stations: readonly number[]) => stations.some((at) => Math.abs(at - x) <= STATION_REACH);
  const vehicle = field.vehicles.find(({ travels }) => isAt(travels === 'land' ? map.troughs : map.piers));
  return vehicle ? [{ words: `A ${vehicle.name.toLowerCase()} can be hired here`, colour: WHITE }] : [];
}

function describeProp({ world, rules }: Seat, row: number): Caption[] {
  const { name, scrapPerHit } = propOf(world, rules, row);
  const hits = world.props.hitsLeft[row];
  const captions = [{ words: `${name}: ${hits} more ${hits === 1 ? 'hit' : 'hits'}`, colour: WHITE }];
  if (scrapPerHit > 0) captions.push({ words: `+${formatAmount(hits * scrapPerHit)} metal`, colour: GOOD });
  if (world.props.isExplosive[row]) captions.push({ words: 'It explodes when it breaks', colour: BAD });
  return captions;
}

function describeOutpost({ world, rules: { field }, side }: Seat, row: number): Caption[] {
  const holder = world.outposts.team[row];
  const seconds = Math.round(((holder === NEUTRAL ? 1 : 2) * field.captureTicks) / TICKS_PER_SECOND);
  return [
    { words: holder === side ? 'Your outpost' : `Outpost: stand in it for ${seconds} s`, colour: WHITE },
    {
      words: `Metal ${formatRate(field.outpostMetal)}, energy ${formatRate(field.outpostEnergy)}`,
      colour: GOOD,
    },
  ];
}
