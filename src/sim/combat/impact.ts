import { distanceToSegment, fractionOf, hypot, ONE, scale } from '../../fixed';
import type { Distance, Fraction, Point } from '../../fixed';
import type { PiecesInBlast } from '../behaviours/behaviour';
import { behavioursOf } from '../behaviours';
import { damageDevice, damageShot, damageStrut } from '../damage';
import { deviceKindOf } from '../devices/devices';
import { damageProp, damageSapper, damageVehicle } from '../field/damage';
import { rowsOf, type EventSink, type Material, type Projectile, type Rules, type World } from '../model';
import { strutsNear } from '../space/broad-phase';
import type { RaycastHit } from '../space/raycast';
import { materialOf, strutLine } from '../structure';
import type { DamageSource } from './shot';

/** The share of a projectile's direct damage that a material takes. */
export function damageShareTaken({ flight }: Projectile, { bulletDamage, beamDamage }: Material): Fraction {
  return flight === 'bullet' ? bulletDamage : flight === 'beam' ? beamDamage : ONE;
}

/** Tells a shot's behaviours of the first thing that it met. */
export function runShotContactHooks(
  world: World,
  rules: Rules,
  source: DamageSource,
  hit: RaycastHit,
  events: EventSink,
): void {
  const impact = { world, rules, events, source, projectile: rules.projectiles[source.kind], at: hit.at };
  for (const behaviour of behavioursOf(impact.projectile)) behaviour.onContact?.(impact, hit);
}

/** A shot ends on something: direct damage to that, then the blast and the other behaviours. */
export function applyHit(
  world: World,
  rules: Rules,
  source: DamageSource,
  hit: RaycastHit,
  events: EventSink,
): void {
  const { what, row } = hit;
  const projectile = rules.projectiles[source.kind];
  const { damage } = projectile;
  if (what === 'strut') {
    const taken = scale(damage, damageShareTaken(projectile, materialOf(world, rules, row)));
    damageStrut(world, rules, row, taken, 'shot', events);
  } else if (what === 'device') damageDevice(world, rules, row, damage, 'shot', events);
  else if (what === 'projectile') damageShot(world, row, damage, events);
  else if (what === 'sapper') damageSapper(world, rules, row, damage, events);
  else if (what === 'vehicle') damageVehicle(world, row, damage);
  else if (what === 'prop') damageProp(world, rules, row, source.fort, 1, events);
  detonate(world, rules, source, hit.at, events, hit);
}

/** Sets off a projectile at a point: its blast if it has one, then its after-effects. */
export function detonate(
  world: World,
  rules: Rules,
  source: DamageSource,
  at: Point,
  events: EventSink,
  hit?: RaycastHit,
): void {
  const projectile = rules.projectiles[source.kind];
  const blast =
    projectile.splashRadius > 0 ? measureBlast(world, rules, at, projectile.splashRadius) : undefined;
  const impact = { world, rules, events, source, projectile, at, hit, blast };
  const behaviours = behavioursOf(projectile);
  if (blast) {
    events({ kind: 'burst', id: source.id, team: world.teamOf(source.fort), projectile: source.kind, at });
    for (const behaviour of behaviours) behaviour.onBlast?.(impact, blast);
  }
  for (const behaviour of behaviours) behaviour.afterImpact?.(impact);
}

function measureBlast(world: World, rules: Rules, { x, y }: Point, radius: Distance): PiecesInBlast {
  const { struts, devices } = world;
  // A distance below 0 is inside a round body.
  const strengthAt = (distance: Distance) =>
    distance < radius ? fractionOf(radius - Math.max(distance, 0), radius) : 0;
  const reached = (rows: number[], distanceTo: (row: number) => Distance) =>
    rows
      .map((row) => ({ row, strength: strengthAt(distanceTo(row)) }))
      .filter(({ strength }) => strength > 0);
  const standing = strutsNear(world, { x, y }, radius).filter((row) => struts.hp[row] > 0);
  return {
    struts: reached(standing, (row) => distanceToSegment(x, y, strutLine(world, row))),
    devices: reached(
      rowsOf(devices),
      (row) => hypot(devices.x[row] - x, devices.y[row] - y) - deviceKindOf(world, rules, row).radius,
    ),
    strengthAt,
  };
}
