// A piece that is lost keeps its row, with no hit points, until `clearWreckage`: rows never shift mid-phase.
import { clamp, midpoint, scale, type Amount } from '../fixed';
import { LOSS_CAUSES, type LossCause, type EventSink } from './events';
import type { Fort } from './owners';
import type { Rules } from './rules';
import { OUTCOME } from './state/layout';
import type { World } from './state/world';
import { materialOf, strutLine } from './structure/struts';
import { markStrutAttacked } from './structure/unfinished';

export function loseStrut(world: World, strut: number, cause: LossCause, events: EventSink): void {
  const { id, fort, material, hp } = world.struts;
  if (hp[strut] <= 0) return;
  hp[strut] = 0;
  const line = strutLine(world, strut);
  events({
    kind: 'strut-lost',
    id: id[strut],
    team: world.teamOf(fort[strut]),
    material: material[strut],
    cause,
    line,
  });
}

export function loseDevice(
  world: World,
  rules: Rules,
  device: number,
  cause: LossCause,
  events: EventSink,
): void {
  const { id, fort, kind, x, y, hp } = world.devices;
  if (hp[device] <= 0) return;
  hp[device] = 0;
  if (rules.devices[kind[device]].reactor && world.match.outcome[0] === OUTCOME.undecided) {
    world.teams.lossCause[world.teamOf(fort[device])] = LOSS_CAUSES.indexOf(cause);
  }
  const at = { x: x[device], y: y[device] };
  events({
    kind: 'device-lost',
    id: id[device],
    team: world.teamOf(fort[device]),
    device: kind[device],
    cause,
    at,
  });
}

/** Short of what an int32 holds. */
const MOST_DAMAGE_TALLIED: Amount = 2_000_000_000;

/** It stops with the match, so that the total is the same whenever it is read afterwards. */
function tally({ match, forts: { damageTaken } }: World, fort: Fort, damage: Amount): void {
  if (match.outcome[0] !== OUTCOME.undecided) return;
  damageTaken[fort] = Math.min(damageTaken[fort] + damage, MOST_DAMAGE_TALLIED);
}

/** Takes hit points from a strut or a device, unless that would finish it: then it returns false. */
function withstands(
  world: World,
  rules: Rules,
  table: World['struts' | 'devices'],
  row: number,
  damage: Amount,
  cause: LossCause,
) {
  const dealt = world.tick < table.readyTick[row] ? scale(damage, rules.constants.unfinishedDamage) : damage;
  if (cause !== 'fallen') tally(world, table.fort[row], clamp(table.hp[row], 0, dealt));
  if (dealt >= table.hp[row]) return false;
  table.hp[row] -= dealt;
  return true;
}

export function damageStrut(
  world: World,
  rules: Rules,
  strut: number,
  damage: Amount,
  cause: LossCause,
  events: EventSink,
): void {
  markStrutAttacked(world, strut);
  if (!withstands(world, rules, world.struts, strut, damage, cause)) loseStrut(world, strut, cause, events);
}

export function damageDevice(
  world: World,
  rules: Rules,
  device: number,
  damage: Amount,
  cause: LossCause,
  events: EventSink,
): void {
  if (!withstands(world, rules, world.devices, device, damage, cause))
    loseDevice(world, rules, device, cause, events);
}

export function igniteStrut(world: World, rules: Rules, strut: number, events: EventSink): void {
  const { id, fort, hp, burnTicks } = world.struts;
  markStrutAttacked(world, strut);
  if (hp[strut] <= 0 || burnTicks[strut] > 0 || materialOf(world, rules, strut).burnRate === 0) return;
  burnTicks[strut] = 1;
  events({
    kind: 'ignited',
    id: id[strut],
    team: world.teamOf(fort[strut]),
    at: midpoint(strutLine(world, strut)),
  });
}

/** Whether a row of `projectiles` is a shot that a fort's guns may harm. */
export function canBeShotDown(world: World, rules: Rules, shot: number, by: Fort): boolean {
  const { fort, hp, kind } = world.projectiles;
  return hp[shot] > 0 && rules.projectiles[kind[shot]].hitPoints > 0 && !world.areAllied(fort[shot], by);
}

export function damageShot(world: World, row: number, damage: Amount, events: EventSink): void {
  const { id, fort, kind, x, y, hp } = world.projectiles;
  if (hp[row] === 0) return;
  hp[row] = Math.max(0, hp[row] - damage);
  if (hp[row] > 0) return;
  events({
    kind: 'shot-down',
    id: id[row],
    team: world.teamOf(fort[row]),
    projectile: kind[row],
    at: { x: x[row], y: y[row] },
  });
}
