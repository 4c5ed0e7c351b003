import type { Distance } from '../../fixed';
import type { EventSink } from '../events';
import type { Player } from '../owners';
import type { Rules } from '../rules';
import { NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { waterDepthAt, isTooSteep, type Surroundings } from '../vehicles/surroundings';
import { sapperEvent } from './bodies';
import { coverAhead, nearestProp, radiusOfProp } from './props';
import { placeSapperAt, placeSapperNear } from './sappers';

/** One tick of a live sapper on foot. Held keys come before a click. */
export function walkSapper(
  world: World,
  rules: Rules,
  shore: Surroundings,
  player: Player,
  events: EventSink,
): void {
  const { sappers } = world;
  const { radius, walkSpeed, wadeSpeed, maxGradient } = rules.field.sapper;
  if (!shore.isClear(sappers.x[player], radius))
    placeSapperNear(world, rules, shore, player, sappers.x[player]);
  const from = sappers.x[player];
  const held = sappers.heldDirection[player];
  const direction = held || headForGoal(world, rules, player);
  if (direction === 0) {
    sappers.stuckTicks[player] = 0;
    return;
  }

  sappers.facing[player] = direction;
  const pace = waterDepthAt(shore, from) > 0 ? wadeSpeed : walkSpeed;
  const to = from + direction * (held ? pace : Math.min(pace, Math.abs(sappers.goalX[player] - from)));
  const balks = isTooDeep(rules, shore, from, to) || isTooSteep(shore, from, direction, maxGradient);
  const x = balks ? from : shore.furthest(from, to, radius);
  placeSapperAt(world, shore, player, x);
  if (updateStuckTimer(world, rules, player, x !== from)) nudge(world, rules, shore, player, events);
}

function headForGoal(world: World, rules: Rules, player: Player): number {
  const { isSent, goalX, x } = world.sappers;
  if (isSent[player] === 0) return 0;
  if (startDiggingAtGoal(world, rules, player) || goalX[player] === x[player]) isSent[player] = 0;
  return isSent[player] * Math.sign(goalX[player] - x[player]);
}

/** Sent to a prop, a sapper sets about it from the end of its reach, which is where a blast hurts least. */
export function startDiggingAtGoal(world: World, rules: Rules, player: Player): boolean {
  const { sappers, props } = world;
  const from = { x: sappers.x[player], facing: sappers.facing[player], reach: rules.field.sapper.pickReach };
  const prop = nearestProp(
    world,
    from,
    (row) => Math.abs(props.x[row] - sappers.goalX[player]) <= radiusOfProp(world, rules, row),
  );
  if (prop !== NO_ROW) sappers.quarry[player] = props.id[prop];
  return prop !== NO_ROW;
}

/** Out of its depth already, it may still make for the shallows. */
function isTooDeep(rules: Rules, shore: Surroundings, from: Distance, to: Distance): boolean {
  return waterDepthAt(shore, to) > Math.max(rules.field.sapper.wadeDepth, waterDepthAt(shore, from));
}

/** Call on each tick under orders. Held up by live cover a sapper digs; held up by anything else for long, it is stuck. */
export function updateStuckTimer(
  world: World,
  rules: Rules,
  player: Player,
  hasProgressed: boolean,
): boolean {
  const { sappers, props } = world;
  const { coverProbe, pickReach, stuckTicks } = rules.field.sapper;
  const cover = hasProgressed
    ? NO_ROW
    : coverAhead(world, rules, sappers.x[player], sappers.facing[player], coverProbe);
  const digs = cover !== NO_ROW && Math.abs(props.x[cover] - sappers.x[player]) <= pickReach;
  if (digs) sappers.quarry[player] = props.id[cover];
  sappers.stuckTicks[player] = hasProgressed || digs ? 0 : sappers.stuckTicks[player] + 1;
  if (sappers.stuckTicks[player] < stuckTicks) return false;
  sappers.stuckTicks[player] = 0;
  return true;
}

/** Gets it past fixed scenery. Where that cannot help, it gives up its errand. */
function nudge(world: World, rules: Rules, shore: Surroundings, player: Player, events: EventSink): void {
  const { x, facing, isSent, goalX } = world.sappers;
  const { nudgeDistance, radius } = rules.field.sapper;
  const from = x[player];
  const way = isSent[player] ? Math.min(nudgeDistance, Math.abs(goalX[player] - from)) : nudgeDistance;
  const to = shore.furthest(from, from + facing[player] * way, radius);
  const isFlooded = isTooDeep(rules, shore, from, to);
  if (isFlooded || to === from) isSent[player] = 0;
  else placeSapperAt(world, shore, player, to);
  if (to === from) return;
  events(sapperEvent(world, player, isFlooded ? 'too-deep' : 'nudged'));
}
