import { TICKS_PER_SECOND, type Ticks } from '../fixed';
import type { Rules, SimEvent, World } from '../sim';
import { RollbackEventFilter } from './rollback-event-filter';
import { STRIDE_LENGTHS, WalkCycles } from './walk-cycles';
import { SmoothedPositions } from './smoothed-positions';
import { KillCamBuffer } from './kill-cam-buffer';
import { LastShotsByGun } from './last-shots-by-gun';
import type { Vec } from './space';

/** Mispredicted steering is metres out, where a fort is millimetres out, so it is corrected more slowly. */
const STEERED_HALF_LIFE_SECONDS = 0.1;

type Listener = (event: SimEvent) => void;

/** The world as it is drawn: smoothed between ticks and through rollbacks. It is told of every tick that runs. */
export class MatchPresentation {
  readonly nodes: SmoothedPositions;
  readonly devices: SmoothedPositions;
  readonly projectiles: SmoothedPositions;
  /** A row for each player. */
  readonly sappers: SmoothedPositions;
  readonly vehicles: SmoothedPositions;
  readonly walkCycles = new WalkCycles();
  readonly events: RollbackEventFilter;
  readonly shots: LastShotsByGun;
  readonly killCamBuffer: KillCamBuffer;
  /** True from the frame that shows a reactor's loss until the kill cam ends. Clear it to skip the kill cam. */
  isReplayingEnd = false;
  /** Each listener is given the kill cam's events as they are shown. */
  readonly killCamListeners = new Set<Listener>();
  /** Match time, for animations. It stops when the match does. */
  seconds = 0;
  /** How often the world has jumped to another tick, as in a seek. Effects from before a jump are stale. */
  jumpCount = 0;
  private readonly tables: SmoothedPositions[];
  private readonly listeners = new Set<Listener>();
  private readonly undoneListeners = new Set<Listener>();
  /** The furthest tick that was seen to run. A rollback comes back to it before the next frame; a seek does not. */
  private reachedTick: Ticks;
  private hasGoneBack = false;

  constructor(
    readonly world: World,
    readonly rules: Rules,
  ) {
    this.nodes = new SmoothedPositions(world, world.nodes);
    this.devices = new SmoothedPositions(world, world.devices);
    this.projectiles = new SmoothedPositions(world, world.projectiles);
    this.sappers = new SmoothedPositions(world, world.sappers, STEERED_HALF_LIFE_SECONDS);
    this.vehicles = new SmoothedPositions(world, world.vehicles, STEERED_HALF_LIFE_SECONDS);
    this.tables = [this.nodes, this.devices, this.projectiles, this.sappers, this.vehicles];
    this.events = new RollbackEventFilter(world);
    this.shots = new LastShotsByGun(world, rules);
    this.killCamBuffer = new KillCamBuffer(world);
    this.reachedTick = world.tick;
  }

  beforeTick(): void {
    if (this.world.tick > this.reachedTick) this.resetAfterJump();
    this.reachedTick = Math.max(this.reachedTick, this.world.tick + 1);
    if (this.hasGoneBack) for (const part of [this.events, this.shots]) part.rewind();
    this.hasGoneBack = false;
    for (const positions of this.tables) positions.beforeTick();
    this.shots.beforeTick();
    this.killCamBuffer.beforeTick();
  }

  beforeRollback(): void {
    this.hasGoneBack = true;
    for (const positions of this.tables) positions.beforeRollback();
  }

  readonly onEvent = (event: SimEvent): void => {
    this.killCamBuffer.record(event);
    this.events.add(event);
    this.shots.record(event);
  };

  /** Call once a frame, before drawing. Returns the match time that has passed since the last call. */
  update(tickFraction: number): number {
    if (this.world.tick !== this.reachedTick) this.resetAfterJump();
    const seconds = (this.world.tick + tickFraction) / TICKS_PER_SECOND;
    const elapsedSeconds = Math.max(seconds - this.seconds, 0);
    this.seconds = seconds;
    for (const positions of this.tables) positions.update(tickFraction, elapsedSeconds);
    for (const table of ['sappers', 'vehicles'] as const)
      this[table].at.forEach(({ x }, row) =>
        this.walkCycles.update(this.world[table].id[row], x, elapsedSeconds, STRIDE_LENGTHS[table]),
      );
    return elapsedSeconds;
  }

  /** `listener` hears each event once, in the frame that shows it.  */
  listen(listener: Listener): void {
    this.listeners.add(listener);
  }

  /** `listener` hears each event that `listen` gave, and that a rollback then undid. */
  listenForUndone(listener: Listener): void {
    this.undoneListeners.add(listener);
  }

  /** Tells the listeners what has been undone and what has happened since the last frame. */
  dispatchEvents(): void {
    for (const event of this.events.takeUndone())
      for (const listener of this.undoneListeners) listener(event);
    for (const event of this.events.take()) for (const listener of this.listeners) listener(event);
  }

  strutEnds(strut: number): [Vec, Vec] {
    const { a, b } = this.world.struts;
    return [this.nodes.at[a[strut]], this.nodes.at[b[strut]]];
  }

  private resetAfterJump() {
    this.jumpCount++;
    this.reachedTick = this.world.tick;
    this.seconds = this.world.tick / TICKS_PER_SECOND;
    for (const part of [...this.tables, this.walkCycles, this.events, this.shots, this.killCamBuffer])
      part.clear();
  }
}
