import { METRE, TICKS_PER_SECOND, type Angle, type Ticks } from '../fixed';
import {
  deviceOf,
  facingOf,
  NO_ROW,
  predictFlight,
  rowOf,
  type Id,
  type Rules,
  type SimEvent,
  type World,
} from '../sim';
import { along, endsOf, toMetres, type Vec } from './space';

/** A line that runs on this far behind the enemy's reactor has missed their fort. */
const MISSED_BY_METRES = 15;
const LINGER_TICKS: Ticks = 3 * TICKS_PER_SECOND;

export interface LastShot {
  readonly id: Id;
  /** A point for each tick of flight, or the two ends of a bullet's line. */
  readonly path: Vec[];
  /** When it was last seen flying. */
  tick: Ticks;
  /** For a bullet or beam that missed, where it passed the enemy. */
  nearMiss?: Vec;
  /** Where it is headed, worked out once. */
  landing?: Vec;
}

/** What each gun last did: for its barrel, the ghost of its last shot, and the inset. */
export class ShotLog {
  readonly rounds = new Map<Id, { tick: Ticks; elevation: Angle }>();
  /** Only shots that a player aimed, by gun. */
  readonly aimedShots = new Map<Id, LastShot>();

  constructor(
    private readonly world: World,
    private readonly rules: Rules,
  ) {}

  note(event: SimEvent): void {
    const { devices, tick } = this.world;
    if (event.kind === 'fired') {
      this.rounds.set(event.gun, { tick, elevation: event.elevation });
      if (devices.isIntercepting[rowOf(devices, event.gun)] !== 0) return;
      this.aimedShots.set(event.gun, { id: event.id, path: [toMetres(event.at)], tick });
    } else if (event.kind === 'traced') {
      const shot = this.aimedShots.get(event.gun);
      if (shot?.id !== event.id) return;
      shot.path.push(endsOf(event.line)[1]);
      shot.nearMiss = this.findNearMiss(event.team, ...endsOf(event.line));
    } else if (event.kind === 'burst') {
      for (const shot of this.aimedShots.values())
        if (shot.id === event.id) shot.path.push(toMetres(event.at));
    } else if (event.kind === 'device-lost') {
      this.rounds.delete(event.id);
      this.aimedShots.delete(event.id);
    }
  }

  /** Points are stored by age, so that a rerun overwrites them. */
  beforeTick(): void {
    const { projectiles, tick } = this.world;
    for (const shot of this.aimedShots.values()) {
      const row = rowOf(projectiles, shot.id);
      if (row === NO_ROW) continue;
      const at = Math.min(projectiles.ageTicks[row], shot.path.length);
      shot.path[at] = toMetres({ x: projectiles.x[row], y: projectiles.y[row] });
      shot.tick = tick;
    }
  }

  /** Where the first of these guns' shots is landing, if one is flying or has just ended. */
  focus(guns: readonly Id[]): Vec | undefined {
    for (const gun of guns) {
      const shot = this.aimedShots.get(gun);
      if (!shot || this.world.tick - shot.tick >= LINGER_TICKS) continue;
      const flying = rowOf(this.world.projectiles, shot.id);
      if (flying !== NO_ROW) return (shot.landing ??= this.predictLanding(flying));
      return shot.nearMiss ?? shot.path.at(-1);
    }
    return undefined;
  }

  clear(): void {
    this.rounds.clear();
    this.aimedShots.clear();
  }

  private predictLanding(shot: number): Vec {
    const { kind, targetX, targetY } = this.world.projectiles;
    const isGuided = this.rules.projectiles[kind[shot]].flight === 'guided';
    const { points } = isGuided
      ? { points: [{ x: targetX[shot], y: targetY[shot] }] }
      : predictFlight(this.world, this.rules, shot);
    return toMetres(points[points.length - 1]);
  }

  private findNearMiss(team: number, from: Vec, to: Vec): Vec | undefined {
    const { devices } = this.world;
    const reactorX = devices.x
      .subarray(0, devices.count)
      .find((_, row) => devices.team[row] !== team && deviceOf(this.world, this.rules, row).reactor);
    if (reactorX === undefined) return undefined;
    const passing = along(from, to, (reactorX / METRE - from.x) / (to.x - from.x));
    return (to.x - passing.x) * facingOf(team) > MISSED_BY_METRES ? passing : undefined;
  }
}
