// Damage to struts, devices and shots. A lost piece keeps its row until `resolveDestroyedPiecesAndShots`, so no row shifts mid-phase.
import { clamp, midpoint, scale, type Amount } from '../fixed';
import { LOSS_CAUSES, MAX_STOCK_OR_DAMAGE, positionOfRow } from './model';
import type { EventSink, Fort, LossCause, Rules, World } from './model';
import { markUnfinishedStrutAttacked, materialOf, strutLine } from './structure';

/** The fields of an event that say which strut, device or shot it happened to. */
function subjectOf(world: World, { id, fort }: World['struts' | 'devices' | 'projectiles'], row: number) {
  return { id: id[row], team: world.teamOf(fort[row]) };
}

export function loseStrut(world: World, strut: number, cause: LossCause, events: EventSink): void {
  const { struts } = world;
  if (struts.hp[strut] <= 0) return;
  struts.hp[strut] = 0;
  const [material, line] = [struts.material[strut], strutLine(world, strut)];
  events({ kind: 'strut-lost', ...subjectOf(world, struts, strut), material, cause, line });
}

export function loseDevice(
  world: World,
  rules: Rules,
  device: number,
  cause: LossCause,
  events: EventSink,
): void {
  const { fort, kind, hp } = world.devices;
  if (hp[device] <= 0) return;
  hp[device] = 0;
  if (rules.devices[kind[device]].reactor && !world.isMatchOver) {
    world.teams.lossCause[world.teamOf(fort[device])] = LOSS_CAUSES.indexOf(cause);
  }
  const at = positionOfRow(world.devices, device);
  events({
    kind: 'device-lost',
    ...subjectOf(world, world.devices, device),
    device: kind[device],
    cause,
    at,
  });
}

/** Takes hit points from a strut or a device. If that would destroy the piece, returns false and leaves them. */
function takeDamage(
  world: World,
  rules: Rules,
  table: World['struts' | 'devices'],
  row: number,
  damage: Amount,
  cause: LossCause,
) {
  const dealt = world.tick < table.readyTick[row] ? scale(damage, rules.constants.unfinishedDamage) : damage;
  // The tally stops with the match, so that its total is the same whenever it is read afterwards.
  if (cause !== 'fallen' && !world.isMatchOver) {
    const { damageTaken } = world.forts;
    const fort = table.fort[row];
    damageTaken[fort] = Math.min(damageTaken[fort] + clamp(table.hp[row], 0, dealt), MAX_STOCK_OR_DAMAGE);
  }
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
  markUnfinishedStrutAttacked(world, strut);
  if (!takeDamage(world, rules, world.struts, strut, damage, cause)) loseStrut(world, strut, cause, events);
}

export function damageDevice(
  world: World,
  rules: Rules,
  device: number,
  damage: Amount,
  cause: LossCause,
  events: EventSink,
): void {
  if (!takeDamage(world, rules, world.devices, device, damage, cause))
    loseDevice(world, rules, device, cause, events);
}

export function igniteStrut(world: World, rules: Rules, strut: number, events: EventSink): void {
  const { hp, burnTicks } = world.struts;
  markUnfinishedStrutAttacked(world, strut);
  if (hp[strut] <= 0 || burnTicks[strut] > 0 || materialOf(world, rules, strut).burnRate === 0) return;
  burnTicks[strut] = 1;
  events({
    kind: 'ignited',
    ...subjectOf(world, world.struts, strut),
    at: midpoint(strutLine(world, strut)),
  });
}

/** Whether a row of `projectiles` is a shot that a fort's guns may harm. */
export function canBeShotDown(world: World, rules: Rules, shot: number, by: Fort): boolean {
  const { fort, hp, kind } = world.projectiles;
  return hp[shot] > 0 && rules.projectiles[kind[shot]].hitPoints > 0 && !world.areAllied(fort[shot], by);
}

export function damageShot(world: World, row: number, damage: Amount, events: EventSink): void {
  const { kind, hp } = world.projectiles;
  if (hp[row] === 0) return;
  hp[row] = Math.max(0, hp[row] - damage);
  if (hp[row] > 0) return;
  const at = positionOfRow(world.projectiles, row);
  events({ kind: 'shot-down', ...subjectOf(world, world.projectiles, row), projectile: kind[row], at });
}
