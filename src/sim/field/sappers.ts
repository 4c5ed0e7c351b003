import type { Distance } from '../../fixed';
import type { EventSink } from '../events';
import { PLAYERS, type Player } from '../owners';
import type { Rules } from '../rules';
import { FIELD_ISSUER, makeId, ID_ROLE } from '../state/ids';
import { addRow } from '../state/rows';
import type { World } from '../state/world';
import { findSafeSpot, type Surroundings } from '../vehicles/surroundings';
import { isInDugout, sapperEvent } from './bodies';

export function addSappers(world: World, rules: Rules, shore: Surroundings): void {
  for (const player of PLAYERS) {
    addRow(world.sappers, { id: makeId(FIELD_ISSUER, player, ID_ROLE.sapper) });
    spawn(world, rules, shore, player);
  }
}

export function placeSapperAt({ sappers }: World, shore: Surroundings, player: Player, x: Distance): void {
  sappers.x[player] = x;
  sappers.y[player] = shore.groundAt(x);
}

/** Puts a sapper on the safe spot nearest to x, behind it on a tie; or with none, at x. */
export function placeSapperNear(
  world: World,
  rules: Rules,
  shore: Surroundings,
  player: Player,
  x: Distance,
): void {
  const { safeSpotRange: range, radius, wadeDepth: wade } = rules.field.sapper;
  const direction = -world.sappers.facing[player];
  placeSapperAt(world, shore, player, findSafeSpot(shore, { from: x, direction, range, radius, wade }) ?? x);
}

function spawn(world: World, rules: Rules, shore: Surroundings, player: Player): void {
  world.sappers.hp[player] = rules.field.sapper.hitPoints;
  world.sappers.facing[player] = world.facingOf(world.fortOf(player));
  placeSapperNear(world, rules, shore, player, rules.map.spawns[world.fortOf(player)]);
}

/** A dead sapper returns in time, and a hurt one heals at home. */
export function healOrRespawnSapper(
  world: World,
  rules: Rules,
  shore: Surroundings,
  player: Player,
  events: EventSink,
): void {
  const { hp, returnTick } = world.sappers;
  const { hitPoints, healRate } = rules.field.sapper;
  if (hp[player] > 0) {
    if (isInDugout(world, rules, player)) hp[player] = Math.min(hp[player] + healRate, hitPoints);
  } else if (world.tick >= returnTick[player]) {
    spawn(world, rules, shore, player);
    events(sapperEvent(world, player, 'sapper-returned'));
  }
}
