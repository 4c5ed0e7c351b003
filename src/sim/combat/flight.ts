// The real shots of a tick. All move, then all sense, then all land, so that firing first on a tick gains nothing.
import { damageProp, firstClutterOnPath } from '../field/damage';
import { isWithinShotBounds, NO_ROW, type EventSink, type Rules, type World } from '../model';
import { obstacleBoundsOf } from '../space/broad-phase';
import { markUnfinishedStrutUsed, markUnfinishedStrutsUsedAlong } from '../structure';
import { advanceShot, stopAtSensedTarget, type ShotLeg } from './advance-shot';
import { openDoorsForShot } from './guns';
import { runShotContactHooks, applyHit } from './impact';
import { maxJointTravelThisTick } from './moving-walls';
import { shotInRow, Shot } from './shot';

/** The most legs of a bullet or beam. Each takes a role of the shot's id, and two shields could reflect it for ever. */
const MAX_LEGS = 4;

/** One tick of every shell and missile in the air. */
export function flyProjectiles(world: World, rules: Rules, events: EventSink): void {
  const { kind, x, y, vx, vy, hp, ageTicks, targetX, targetY, count } = world.projectiles;
  if (count === 0) return;
  const obstacles = {
    world,
    bounds: obstacleBoundsOf(world, rules),
    wallTravel: maxJointTravelThisTick(world),
  };
  const moved: { row: number; leg: ShotLeg }[] = [];
  // One object serves every shot, as making one for each would cost more than its flight.
  const [shot, target] = [new Shot(), { x: 0, y: 0 }];
  shot.target = target;
  for (let row = 0; row < count; row++) {
    if (hp[row] <= 0) continue;
    shotInRow(world, row, shot);
    target.x = targetX[row];
    target.y = targetY[row];
    const leg = advanceShot(shot, rules, obstacles);
    if (leg) moved.push({ row, leg });
    if (!isWithinShotBounds(shot.x, shot.y)) {
      hp[row] = 0;
      continue;
    }
    x[row] = shot.x;
    y[row] = shot.y;
    vx[row] = shot.vx;
    vy[row] = shot.vy;
  }

  const legs = moved.map(({ leg }) => stopAtSensedTarget(world, rules, leg));
  for (const [at, { outcome }] of legs.entries()) if (outcome === 'stop') hp[moved[at].row] = 0;
  for (let row = 0; row < count; row++) {
    if (++ageTicks[row] >= rules.projectiles[kind[row]].lifeTicks) hp[row] = 0;
  }
  applyLegs(world, rules, legs, events);
}

/** Follows bullets and beams to their ends, on the tick that they are fired. */
export function flyInstantShots(world: World, rules: Rules, shots: readonly Shot[], events: EventSink): void {
  const legs: ShotLeg[] = [];
  for (const shot of shots) {
    const { id, kind: projectile, gun } = shot;
    const team = world.teamOf(shot.fort);
    for (let step; shot.ageTicks < MAX_LEGS && (step = advanceShot(shot, rules, { world }));) {
      const leg = stopAtSensedTarget(world, rules, step);
      const { flown: line, hit, outcome } = leg;
      legs.push(leg);
      events({ kind: 'traced', id: id + shot.ageTicks - 1, team, projectile, gun, line, struck: !!hit });
      if (outcome === 'clear' || outcome === 'stop') break;
    }
  }
  applyLegs(world, rules, legs, events);
}

/** Applies what the shots do along their paths, and then what they do to the things that stopped them. */
function applyLegs(world: World, rules: Rules, legs: readonly ShotLeg[], events: EventSink) {
  const clutter = legs.map(({ flown }) => firstClutterOnPath(world, rules, flown));
  legs.forEach(({ source, flown, hit, outcome, isRebound, nearStruts }, at) => {
    markUnfinishedStrutsUsedAlong(world, rules, flown, nearStruts);
    if (!isRebound && nearStruts.length > 0) openDoorsForShot(world, rules, source.fort, flown, nearStruts);
    if (clutter[at] !== NO_ROW) damageProp(world, rules, clutter[at], source.fort, 1, events);
    if (hit && !isRebound) runShotContactHooks(world, rules, source, hit, events);
    if (hit && outcome !== 'stop') markUnfinishedStrutUsed(world, hit.row);
  });
  for (const { source, hit, outcome } of legs)
    if (hit && outcome === 'stop') applyHit(world, rules, source, hit, events);
}
