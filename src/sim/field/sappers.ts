import type { Distance } from '../../fixed';
import { addRow, FIELD_ID_ISSUER, ID_ROLE_OFFSETS, packEntityId, NO_ROW, ALL_PLAYERS } from '../model';
import type { EventSink, Player, Rules, World } from '../model';
import { findClearStandingSpot, isGroundTooSteep, waterDepthAt } from '../vehicles/surroundings';
import type { Surroundings } from '../vehicles/surroundings';
import { isInDugout, sapperEvent } from './bodies';
import { pickaxeReachOf } from './pick';
import { coverAhead, nearestProp, radiusOfProp } from './props';
import type { WorldSurroundings } from './world-surroundings';

export function addSappers(env: WorldSurroundings): void {
  for (const player of ALL_PLAYERS) {
    addRow(env.world.sappers, { id: packEntityId(FIELD_ID_ISSUER, player, ID_ROLE_OFFSETS.sapper) });
    spawn(env, player);
  }
}

export function placeSapperAt({ sappers }: World, env: Surroundings, player: Player, x: Distance): void {
  sappers.x[player] = x;
  sappers.y[player] = env.groundAt(x);
}

/** Puts a sapper on the safe spot nearest to x, behind it on a tie; or with none, at x. */
function placeSapperNear(env: WorldSurroundings, player: Player, x: Distance) {
  const { world, rules } = env;
  const { safeSpotRange: range, radius, wadeDepth: wade } = rules.field.sapper;
  const direction = -world.sappers.facing[player];
  placeSapperAt(
    world,
    env,
    player,
    findClearStandingSpot(env, { from: x, direction, range, radius, wade }) ?? x,
  );
}

function spawn(env: WorldSurroundings, player: Player) {
  const { world, rules } = env;
  world.sappers.hp[player] = rules.field.sapper.hitPoints;
  world.sappers.facing[player] = world.facingOf(world.fortOf(player));
  placeSapperNear(env, player, rules.map.spawns[world.fortOf(player)]);
}

/** Brings back a dead sapper whose wait is over, and heals a hurt one in its dugout. */
export function healOrRespawnSapper(env: WorldSurroundings, player: Player, events: EventSink): void {
  const { world, rules } = env;
  const { hp, returnTick } = world.sappers;
  const { hitPoints, healRate } = rules.field.sapper;
  if (hp[player] > 0) {
    if (isInDugout(world, rules, player)) hp[player] = Math.min(hp[player] + healRate, hitPoints);
  } else if (world.tick >= returnTick[player]) {
    spawn(env, player);
    events(sapperEvent(world, player, 'sapper-returned'));
  }
}

/** One tick of a live sapper on foot. Held keys come before a click. */
export function walkSapper(env: WorldSurroundings, player: Player, events: EventSink): void {
  const { world, rules } = env;
  const { sappers } = world;
  const { radius, walkSpeed, wadeSpeed, maxGradient } = rules.field.sapper;
  if (!env.isClear(sappers.x[player], radius)) placeSapperNear(env, player, sappers.x[player]);
  const from = sappers.x[player];
  const held = sappers.heldDirection[player];
  const direction = held || directionToGoal(world, rules, player);
  if (direction === 0) {
    sappers.stuckTicks[player] = 0;
    return;
  }

  sappers.facing[player] = direction;
  const speed = waterDepthAt(env, from) > 0 ? wadeSpeed : walkSpeed;
  const to = from + direction * (held ? speed : Math.min(speed, Math.abs(sappers.goalX[player] - from)));
  const isBlocked = isTooDeep(env, from, to) || isGroundTooSteep(env, from, direction, maxGradient);
  const x = isBlocked ? from : env.furthest(from, to, radius);
  placeSapperAt(world, env, player, x);
  if (updateSapperStuckTimer(world, rules, player, x !== from)) nudge(env, player, events);
}

function directionToGoal(world: World, rules: Rules, player: Player): number {
  const { isSent, goalX, x } = world.sappers;
  if (isSent[player] === 0) return 0;
  if (startDiggingAtGoal(world, rules, player) || goalX[player] === x[player]) isSent[player] = 0;
  return isSent[player] * Math.sign(goalX[player] - x[player]);
}

/** Starts digging at the prop that a sapper was sent to, as soon as the pick reaches: there a blast hurts least. */
export function startDiggingAtGoal(world: World, rules: Rules, player: Player): boolean {
  const { sappers, props } = world;
  const isGoal = (row: number) =>
    Math.abs(props.x[row] - sappers.goalX[player]) <= radiusOfProp(world, rules, row);
  const prop = nearestProp(world, pickaxeReachOf(world, rules, player), isGoal);
  if (prop !== NO_ROW) sappers.quarry[player] = props.id[prop];
  return prop !== NO_ROW;
}

/** Whether a step leads too deep to wade. A sapper already out of its depth may still move to shallower water. */
function isTooDeep(env: WorldSurroundings, from: Distance, to: Distance) {
  return waterDepthAt(env, to) > Math.max(env.rules.field.sapper.wadeDepth, waterDepthAt(env, from));
}

/** Whether a moving sapper has been held up for long enough to be stuck. Held up by cover, it digs instead. */
export function updateSapperStuckTimer(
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

/** Pushes a stuck sapper past steep ground. Where that cannot help, the sapper stops going to its goal. */
function nudge(env: WorldSurroundings, player: Player, events: EventSink) {
  const { world, rules } = env;
  const { x, facing, isSent, goalX } = world.sappers;
  const { nudgeDistance, radius } = rules.field.sapper;
  const from = x[player];
  const way = isSent[player] ? Math.min(nudgeDistance, Math.abs(goalX[player] - from)) : nudgeDistance;
  const to = env.furthest(from, from + facing[player] * way, radius);
  const isFlooded = isTooDeep(env, from, to);
  if (isFlooded || to === from) isSent[player] = 0;
  else placeSapperAt(world, env, player, to);
  if (to === from) return;
  events(sapperEvent(world, player, isFlooded ? 'too-deep' : 'nudged'));
}
