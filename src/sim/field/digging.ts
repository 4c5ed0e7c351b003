import { hypot } from '../../fixed';
import type { EventSink } from '../events';
import { PLAYERS, type Player } from '../owners';
import type { Rules } from '../rules';
import { NO_ID, type Id } from '../state/ids';
import { NO_ROW, rowWithId } from '../state/rows';
import type { World } from '../state/world';
import { isSapperExposed } from './bodies';
import { damageProp, damageSapper } from './damage';
import { nearestProp } from './props';

function canStrike(world: World, rules: Rules, player: Player, other: Player): boolean {
  const { x, y } = world.sappers;
  if (world.tick < world.match.truceEndTick[0] || !isSapperExposed(world, rules, other)) return false;
  const isInReach = hypot(x[other] - x[player], y[other] - y[player]) <= rules.field.sapper.pickReach;
  return isInReach && world.areHostile(world.fortOf(player), world.fortOf(other));
}

/** What a pick would be swung at: an enemy sapper, or else the nearest prop. */
export function findPickTarget(
  world: World,
  rules: Rules,
  player: Player,
): { id: Id; x: number; y: number } | undefined {
  const { sappers, props } = world;
  const place = ({ id, x, y }: World['sappers' | 'props'], row: number) => ({
    id: id[row],
    x: x[row],
    y: y[row],
  });
  const enemy = PLAYERS.find((other) => canStrike(world, rules, player, other));
  if (enemy !== undefined) return place(sappers, enemy);
  const prop = nearestProp(world, {
    x: sappers.x[player],
    facing: sappers.facing[player],
    reach: rules.field.sapper.pickReach,
  });
  return prop === NO_ROW ? undefined : place(props, prop);
}

/** Both take aim before either blow lands, so that two sappers can fell each other. */
export function swingPicks(world: World, rules: Rules, events: EventSink): void {
  const { quarry, nextSwingTick } = world.sappers;
  if (quarry.every((id) => id === NO_ID)) return;
  const blows = PLAYERS.map((player) => aimBlow(world, rules, player, events));
  for (const player of PLAYERS) {
    const blow = blows[player];
    if (!blow) quarry[player] = NO_ID;
    if (!blow || world.tick < nextSwingTick[player]) continue;
    nextSwingTick[player] = world.tick + rules.field.sapper.swingTicks;
    blow();
  }
}

/** The blow that a sapper would strike, while its quarry lasts and stays within reach. */
function aimBlow(world: World, rules: Rules, player: Player, events: EventSink): (() => void) | undefined {
  const { sappers, props } = world;
  const { pickReach, pickDamage } = rules.field.sapper;
  const other = rowWithId(sappers, sappers.quarry[player]);
  if (other !== NO_ROW) {
    return canStrike(world, rules, player, other)
      ? () => damageSapper(world, rules, other, pickDamage, events)
      : undefined;
  }
  const prop = rowWithId(props, sappers.quarry[player]);
  if (
    prop === NO_ROW ||
    props.hitsLeft[prop] === 0 ||
    Math.abs(props.x[prop] - sappers.x[player]) > pickReach
  )
    return undefined;
  return () => damageProp(world, rules, prop, world.fortOf(player), 1, events);
}
