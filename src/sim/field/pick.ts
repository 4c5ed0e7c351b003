import { hypot, type Point } from '../../fixed';
import { NO_ID, NO_ROW, ALL_PLAYERS, positionOfRow, rowWithId } from '../model';
import type { EventSink, Id, Player, Rules, World } from '../model';
import { isSapperExposed } from './bodies';
import { damageProp, damageSapper } from './damage';
import { nearestProp } from './props';

function canStrike(world: World, rules: Rules, player: Player, other: Player) {
  const { x, y } = world.sappers;
  if (world.isTruce || !isSapperExposed(world, rules, other)) return false;
  const isInReach = hypot(x[other] - x[player], y[other] - y[player]) <= rules.field.sapper.pickReach;
  return isInReach && world.areHostile(world.fortOf(player), world.fortOf(other));
}

/** What a pick would be swung at: an enemy sapper, or else the nearest prop. */
export function findPickaxeTarget(
  world: World,
  rules: Rules,
  player: Player,
): (Point & { id: Id }) | undefined {
  const { sappers, props } = world;
  const enemy = ALL_PLAYERS.find((other) => canStrike(world, rules, player, other));
  if (enemy !== undefined) return { id: sappers.id[enemy], ...positionOfRow(sappers, enemy) };
  const prop = nearestProp(world, pickaxeReachOf(world, rules, player));
  return prop === NO_ROW ? undefined : { id: props.id[prop], ...positionOfRow(props, prop) };
}

/** Where a sapper stands and faces, and how far its pick reaches. */
export function pickaxeReachOf({ sappers }: World, { field }: Rules, player: Player) {
  return { x: sappers.x[player], facing: sappers.facing[player], reach: field.sapper.pickReach };
}

/** One tick of every pick. All sappers aim before any blow lands, so that two can kill each other. */
export function swingPickaxes(world: World, rules: Rules, events: EventSink): void {
  const { quarry, nextSwingTick } = world.sappers;
  if (quarry.every((id) => id === NO_ID)) return;
  const blows = ALL_PLAYERS.map((player) => aimBlow(world, rules, player, events));
  for (const player of ALL_PLAYERS) {
    const blow = blows[player];
    if (!blow) quarry[player] = NO_ID;
    if (!blow || world.tick < nextSwingTick[player]) continue;
    nextSwingTick[player] = world.tick + rules.field.sapper.swingTicks;
    blow();
  }
}

/** The blow that a sapper would strike, while its target exists and stays within reach. */
function aimBlow(world: World, rules: Rules, player: Player, events: EventSink): (() => void) | undefined {
  const { sappers, props } = world;
  const { pickReach, pickDamage } = rules.field.sapper;
  const other = rowWithId(sappers, sappers.quarry[player]);
  if (other !== NO_ROW) {
    if (!canStrike(world, rules, player, other)) return undefined;
    return () => damageSapper(world, rules, other, pickDamage, events);
  }
  const prop = rowWithId(props, sappers.quarry[player]);
  if (prop === NO_ROW || props.hitsLeft[prop] === 0) return undefined;
  if (Math.abs(props.x[prop] - sappers.x[player]) > pickReach) return undefined;
  return () => damageProp(world, rules, prop, world.fortOf(player), 1, events);
}
