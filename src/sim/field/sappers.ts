import type { Distance } from '../../fixed';
import type { EventSink } from '../events';
import type { Rules } from '../rules';
import { makeId, ROLE } from '../state/ids';
import { addRow } from '../state/rows';
import type { World } from '../state/world';
import { facingOf, NEUTRAL, SIDES, type Side } from '../teams';
import { findSafeSpot, type Shore } from '../vehicles/shore';
import { isInDugout } from './bodies';

export function addSappers(world: World, rules: Rules, shore: Shore): void {
  for (const team of SIDES) {
    addRow(world.sappers, { id: makeId(NEUTRAL, team, ROLE.sapper), team });
    spawn(world, rules, shore, team);
  }
}

export function standAt({ sappers }: World, shore: Shore, side: number, x: Distance): void {
  sappers.x[side] = x;
  sappers.y[side] = shore.groundAt(x);
}

/** Puts a sapper on the safe spot nearest to x, behind it on a tie; or with none, at x. */
export function standNear(world: World, rules: Rules, shore: Shore, side: Side, x: Distance): void {
  const { safeSpotRange: range, radius, wadeDepth: wade } = rules.field.sapper;
  const direction = -world.sappers.facing[side];
  standAt(world, shore, side, findSafeSpot(shore, { from: x, direction, range, radius, wade }) ?? x);
}

function spawn(world: World, rules: Rules, shore: Shore, side: Side): void {
  world.sappers.hp[side] = rules.field.sapper.hitPoints;
  world.sappers.facing[side] = facingOf(side);
  standNear(world, rules, shore, side, rules.map.spawns[side]);
}

/** A dead sapper returns in time, and a hurt one heals at home. */
export function restoreSapper(world: World, rules: Rules, shore: Shore, side: Side, events: EventSink): void {
  const { id, x, y, hp, returnTick } = world.sappers;
  const { hitPoints, healRate } = rules.field.sapper;
  if (hp[side] > 0) {
    if (isInDugout(world, rules, side)) hp[side] = Math.min(hp[side] + healRate, hitPoints);
  } else if (world.tick >= returnTick[side]) {
    spawn(world, rules, shore, side);
    events({ kind: 'sapper-returned', id: id[side], team: side, at: { x: x[side], y: y[side] } });
  }
}
