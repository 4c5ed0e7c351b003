import { METRE, TICKS_PER_SECOND, type Angle, type Ticks } from '../fixed';
import { deviceKindOf, NO_ROW, predictFlight, rowsOf, rowWithId, teamDirection } from '../sim';
import type { Id, Rules, SimEvent, Team, World } from '../sim';
import { EVENT_MEMORY_TICKS } from './rollback-event-filter';
import { lerpPoint, segmentEndsInMetres, rowPositionInMetres, pointToMetres, type Vec } from './space';

/** A bullet or beam that runs on this far behind the enemy's reactor has missed their fort. */
const MISSED_BY_METRES = 15;
const LINGER_TICKS: Ticks = 3 * TICKS_PER_SECOND;

interface LastShot {
  readonly id: Id;
  /** A point for each tick of flight, or the two ends of a bullet's line. */
  readonly path: readonly Vec[];
  /** The last tick at which the shot was in flight. */
  readonly tick: Ticks;
  /** For a bullet or beam that missed, where it passed the enemy. */
  readonly nearMiss?: Vec;
  /** The predicted landing point, cached. */
  landing?: Vec;
}

/** Each gun's last shot: for its barrel's recoil, the dotted path on screen, and the inset view. */
export class LastShotsByGun {
  readonly rounds = new Map<Id, { tick: Ticks; elevation: Angle }>();
  /** Only shots that a player aimed, by gun. */
  readonly aimedShots = new Map<Id, LastShot>();
  /** How to undo each recent change to the two maps, oldest first. */
  private changes: { tick: Ticks; undo: () => void }[] = [];

  constructor(
    private readonly world: World,
    private readonly rules: Rules,
  ) {}

  /** Call for each event of each run of a tick. */
  record(event: SimEvent): void {
    const { rounds, aimedShots } = this;
    const { devices, tick } = this.world;
    if (event.kind === 'fired') {
      this.change(rounds, event.gun, { tick, elevation: event.elevation });
      if (devices.isIntercepting[rowWithId(devices, event.gun)] !== 0) return;
      this.change(aimedShots, event.gun, { id: event.id, path: [pointToMetres(event.at)], tick });
    } else if (event.kind === 'traced') {
      const shot = aimedShots.get(event.gun);
      if (shot?.id !== event.id) return;
      const [from, to] = segmentEndsInMetres(event.line);
      const nearMiss = this.findNearMiss(event.team, from, to);
      this.change(aimedShots, event.gun, { ...shot, path: [...shot.path, to], nearMiss });
    } else if (event.kind === 'burst') {
      for (const [gun, shot] of aimedShots) {
        if (shot.id === event.id)
          this.change(aimedShots, gun, { ...shot, path: [...shot.path, pointToMetres(event.at)] });
      }
    } else if (event.kind === 'device-lost') {
      this.change(rounds, event.id, undefined);
      this.change(aimedShots, event.id, undefined);
    }
  }

  beforeTick(): void {
    const { projectiles, tick } = this.world;
    while (this.changes.length > 0 && tick - this.changes[0].tick > EVENT_MEMORY_TICKS) this.changes.shift();
    for (const [gun, shot] of this.aimedShots) {
      const row = rowWithId(projectiles, shot.id);
      if (row === NO_ROW) continue;
      const path = [...shot.path, rowPositionInMetres(projectiles, row)];
      this.change(this.aimedShots, gun, { ...shot, path, tick });
    }
  }

  /** Call when the world has gone back, before its tick is rerun. */
  rewind(): void {
    const keptCount = this.changes.findLastIndex(({ tick }) => tick < this.world.tick) + 1;
    for (const { undo } of this.changes.splice(keptCount).toReversed()) undo();
    for (const shot of this.aimedShots.values()) shot.landing = undefined;
  }

  /** Where the first of these guns' shots is landing, if one is flying or has just ended. */
  landingPoint(guns: readonly Id[]): Vec | undefined {
    for (const gun of guns) {
      const shot = this.aimedShots.get(gun);
      if (!shot || this.world.tick - shot.tick >= LINGER_TICKS) continue;
      const flying = rowWithId(this.world.projectiles, shot.id);
      if (flying !== NO_ROW) return (shot.landing ??= this.predictLanding(flying));
      return shot.nearMiss ?? shot.path.at(-1);
    }
    return undefined;
  }

  clear(): void {
    this.rounds.clear();
    this.aimedShots.clear();
    this.changes = [];
  }

  private change<Value>(byGun: Map<Id, Value>, gun: Id, value: Value | undefined) {
    const put = (next: Value | undefined) => void (next ? byGun.set(gun, next) : byGun.delete(gun));
    const before = byGun.get(gun);
    this.changes.push({ tick: this.world.tick, undo: () => put(before) });
    put(value);
  }

  private predictLanding(shot: number) {
    const { kind, targetX, targetY } = this.world.projectiles;
    const isGuided = this.rules.projectiles[kind[shot]].flight === 'guided';
    if (isGuided) return pointToMetres({ x: targetX[shot], y: targetY[shot] });
    return pointToMetres(predictFlight(this.world, this.rules, shot).points.at(-1)!);
  }

  private findNearMiss(team: Team, from: Vec, to: Vec) {
    const { world, rules } = this;
    const reactor = rowsOf(world.devices).find(
      (row) => world.teamOf(world.devices.fort[row]) !== team && deviceKindOf(world, rules, row).reactor,
    );
    if (reactor === undefined) return undefined;
    const passing = lerpPoint(from, to, (world.devices.x[reactor] / METRE - from.x) / (to.x - from.x));
    return (to.x - passing.x) * teamDirection(team) > MISSED_BY_METRES ? passing : undefined;
  }
}
