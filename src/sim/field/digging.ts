import { span } from '../../fixed';
import type { EventSink } from '../events';
import type { Rules } from '../rules';
import { NO_ID, type Id } from '../state/ids';
import { NO_ROW, rowOf } from '../state/rows';
import type { World } from '../state/world';
import { opponentOf, SIDES, type Side } from '../teams';
import { isExposed } from './bodies';
import { chipProp, damageSapper } from './harm';
import { nearestProp } from './props';

function canStrikeOpponent(world: World, rules: Rules, side: Side): boolean {
  const { x, y } = world.sappers;
  const other = opponentOf(side);
  if (world.tick < world.match.truceEndTick[0] || !isExposed(world, rules, other)) return false;
  return span(x[other] - x[side], y[other] - y[side]) <= rules.field.sapper.pickReach;
}

/** What a pick would be swung at: the other sapper, or else the nearest prop. */
export function findQuarry(
  world: World,
  rules: Rules,
  side: Side,
): { id: Id; x: number; y: number } | undefined {
  const { sappers, props } = world;
  const place = ({ id, x, y }: World['sappers' | 'props'], row: number) => ({
    id: id[row],
    x: x[row],
    y: y[row],
  });
  if (canStrikeOpponent(world, rules, side)) return place(sappers, opponentOf(side));
  const prop = nearestProp(world, {
    x: sappers.x[side],
    facing: sappers.facing[side],
    reach: rules.field.sapper.pickReach,
  });
  return prop === NO_ROW ? undefined : place(props, prop);
}

/** Both take aim before either blow lands, so that two sappers can fell each other. */
export function swingPicks(world: World, rules: Rules, events: EventSink): void {
  const { quarry, nextSwingTick } = world.sappers;
  if (quarry[0] === NO_ID && quarry[1] === NO_ID) return;
  const blows = SIDES.map((side) => aimBlow(world, rules, side, events));
  for (const side of SIDES) {
    const blow = blows[side];
    if (!blow) quarry[side] = NO_ID;
    if (!blow || world.tick < nextSwingTick[side]) continue;
    nextSwingTick[side] = world.tick + rules.field.sapper.swingTicks;
    blow();
  }
}

/** The blow that a sapper would strike, while its quarry lasts and stays within reach. */
function aimBlow(world: World, rules: Rules, side: Side, events: EventSink): (() => void) | undefined {
  const { sappers, props } = world;
  const { pickReach, pickDamage } = rules.field.sapper;
  const other = opponentOf(side);
  if (sappers.quarry[side] === sappers.id[other]) {
    return canStrikeOpponent(world, rules, side)
      ? () => damageSapper(world, rules, other, pickDamage, events)
      : undefined;
  }
  const prop = rowOf(props, sappers.quarry[side]);
  if (prop === NO_ROW || props.hitsLeft[prop] === 0 || Math.abs(props.x[prop] - sappers.x[side]) > pickReach)
    return undefined;
  return () => chipProp(world, rules, prop, side, 1, events);
}
