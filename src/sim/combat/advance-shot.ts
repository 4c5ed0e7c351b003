import {
  cos,
  cosineBetween,
  fractionOf,
  hypot,
  METRE,
  NO_HIT,
  pointAlong,
  scale,
  segmentBetween,
} from '../../fixed';
import type { Distance, Segment } from '../../fixed';
import { strutNormal } from '../devices/devices';
import { isWithinShotBounds, NO_ROW, type Rules, type World } from '../model';
import { isHitscan } from '../space/ballistics';
import { isAboveObstacles, strutsNearPath, strutsNearPathInBounds } from '../space/broad-phase';
import type { ObstacleBounds } from '../space/broad-phase';
import { raycast, type RaycastHit } from '../space/raycast';
import { materialOf, strutLine } from '../structure';
import { flightModelOf } from './flight-model';
import { findStrutSweptOverShot } from './moving-walls';
import type { DamageSource, Shot } from './shot';

/** A bounce starts this far short of the wall, or at a joint it would be trapped between two struts. */
const BOUNCE_GAP: Distance = METRE / 32;

/** What a shot can run into. */
interface Obstacles {
  readonly world: World;
  /** Bounds that spare the search for struts where a shot is far from every fort. */
  readonly bounds?: ObstacleBounds;
  /** The furthest that any joint has moved on this tick. If left out, walls are taken to stand still. */
  readonly wallTravel?: Distance;
}

type ShotOutcome = 'clear' | 'stop' | 'glance' | 'reflect';

/** One straight step of a shot's way, and how it ended. */
export interface ShotLeg {
  readonly source: DamageSource;
  /** The whole step, and the part of it that was flown. */
  readonly path: Segment;
  readonly flown: Segment;
  readonly hit: RaycastHit | undefined;
  readonly outcome: ShotOutcome;
  /** Whether the shot had bounced before this step. It then passes nothing of its own fort's. */
  readonly isRebound: boolean;
  readonly nearStruts: readonly number[];
}

/**
 * Moves a shot one step, for the simulation, the aiming lines and the computer player alike. A step is a tick of
 * a shell's flight, or a bullet's or a beam's way to its next bounce. It changes nothing but the shot, and gives
 * no leg where there is nothing to meet: with no `obstacles`, high in the sky, or beyond the world.
 */
export function advanceShot(shot: Shot, rules: Rules, obstacles?: Obstacles): ShotLeg | undefined {
  const { drag, fallPerTick, steering } = flightModelOf(rules, shot.kind);
  if (steering.length > 0) for (const each of steering) each.steer?.(shot, rules.projectiles[shot.kind]);
  if (drag > 0) {
    shot.vx -= scale(shot.vx, drag);
    shot.vy -= scale(shot.vy, drag);
  }
  shot.vy -= fallPerTick;
  shot.x += shot.vx;
  shot.y += shot.vy;
  shot.ageTicks++;
  return obstacles && canMeetAnything(shot, rules, obstacles) ? traceStep(shot, rules, obstacles) : undefined;
}

function canMeetAnything(shot: Shot, rules: Rules, { bounds, wallTravel = 0 }: Obstacles) {
  const { isShell, sensing } = flightModelOf(rules, shot.kind);
  if (isShell && !isWithinShotBounds(shot.x, shot.y)) return false;
  // A wall that has just come down may have started the tick that much higher.
  return !bounds || sensing.length > 0 || !isAboveObstacles(bounds, shot.y - shot.vy - wallTravel, shot.y);
}

/** What a shot met on the step that it has just made. If it bounces, it is turned round. */
function traceStep(shot: Shot, rules: Rules, { world, bounds, wallTravel }: Obstacles): ShotLeg {
  const { id, fort, kind, gun, bouncedOff } = shot;
  const from = { x: shot.x - shot.vx, y: shot.y - shot.vy };
  const path = segmentBetween(from, shot);
  const struts = bounds
    ? strutsNearPathInBounds(world, bounds, path, wallTravel ?? 0)
    : strutsNearPath(world, path, 0);
  const isRebound = bouncedOff !== NO_ROW;
  // On its first tick a shot was launched after the walls moved.
  const canBeOverrun = wallTravel !== undefined && shot.ageTicks > 1;
  const hit =
    (canBeOverrun ? findStrutSweptOverShot(world, rules, fort, from, struts) : undefined) ??
    raycast(world, rules, path, isRebound ? { leaving: bouncedOff, struts } : { fort, gun, struts });
  const flown = hit ? segmentBetween(from, hit.at) : path;
  const outcome = hit ? outcomeOfHit(world, rules, shot, path, hit) : 'clear';
  if (hit && outcome !== 'stop') bounce(world, shot, flown, hit.row);
  return { source: { id, fort, kind }, path, flown, hit, outcome, isRebound, nearStruts: struts };
}

/** A shield reflects bullets and beams, and a bullet glances off armour at a shallow angle. */
function outcomeOfHit(world: World, rules: Rules, shot: Shot, path: Segment, hit: RaycastHit): ShotOutcome {
  const projectile = rules.projectiles[shot.kind];
  if (hit.what !== 'strut' || !isHitscan(projectile)) return 'stop';
  const { shield, glanceAngle } = materialOf(world, rules, hit.row);
  if (shield) return 'reflect';
  if (projectile.flight !== 'bullet' || glanceAngle === 0) return 'stop';
  const { ax, ay, bx, by } = strutLine(world, hit.row);
  const cosine = cosineBetween(path.bx - path.ax, path.by - path.ay, bx - ax, by - ay);
  return Math.abs(cosine) > cos(glanceAngle) ? 'glance' : 'stop';
}

/** Puts a shot just short of the wall, with the rest of its step mirrored in it: v - 2(v·n)n. */
function bounce(world: World, shot: Shot, flown: Segment, wall: number) {
  const [vx, vy]: number[] = [shot.vx, shot.vy];
  const length = Math.max(hypot(flown.bx - flown.ax, flown.by - flown.ay), BOUNCE_GAP);
  const { x, y } = pointAlong(flown, fractionOf(length - BOUNCE_GAP, length));
  const rest = fractionOf(hypot(shot.x - x, shot.y - y), Math.max(hypot(vx, vy), 1));
  const normal = strutNormal(strutLine(world, wall), 1);
  const twiceInto = 2 * (scale(vx, normal.x) + scale(vy, normal.y));
  shot.vx = scale(vx - scale(twiceInto, normal.x), rest);
  shot.vy = scale(vy - scale(twiceInto, normal.y), rest);
  Object.assign(shot, { x, y, bouncedOff: wall });
}

/** The leg, cut short if the shot's behaviours sense a nearer target on it. Call once every shot has moved. */
export function stopAtSensedTarget(world: World, rules: Rules, leg: ShotLeg): ShotLeg {
  const { source, path } = leg;
  if (leg.isRebound) return leg;
  for (const behaviour of flightModelOf(rules, source.kind).sensing) {
    const hit = behaviour.sense?.(world, rules, source, path);
    if (hit && hit.along < (leg.hit?.along ?? NO_HIT))
      leg = { ...leg, hit, flown: { ...path, bx: hit.at.x, by: hit.at.y }, outcome: 'stop' };
  }
  return leg;
}
