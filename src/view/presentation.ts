import { TICKS_PER_SECOND, type Ticks } from '../fixed';
import type { Rules, SimEvent, World } from '../sim';
import { EventFeed } from './event-feed';
import { Gaits, STRIDES } from './gaits';
import { Track } from './poses';
import { Reel } from './reel';
import { ShotLog } from './shot-log';
import type { Vec } from './space';

/** A wrong guess at held keys is metres out, where a fort's is millimetres, so it is mended more gently. */
const STEERED_HALF_LIFE_SECONDS = 0.1;

type Listener = (event: SimEvent) => void;

/** The world as it is shown: smooth between ticks and through rollbacks. It watches every tick that runs. */
export class Presentation {
  readonly nodes: Track;
  readonly devices: Track;
  readonly projectiles: Track;
  /** A row for each side. */
  readonly sappers: Track;
  readonly vehicles: Track;
  readonly gaits = new Gaits();
  readonly events: EventFeed;
  readonly shots: ShotLog;
  readonly reel: Reel;
  /** From the frame that shows a reactor's end until its slow replay is over. Clear it to skip the replay. */
  isReplayingEnd = false;
  /** Each hears the events of that replay, as it shows them. */
  readonly finaleListeners = new Set<Listener>();
  /** Match time, for animations. It stops when the match does. */
  seconds = 0;
  /** Counts the times that the world has jumped to another moment. Effects from before one are stale. */
  cuts = 0;
  private readonly tracks: Track[];
  private readonly listeners = new Set<Listener>();
  private readonly undoneListeners = new Set<Listener>();
  /** The furthest tick that was seen to run. A rollback comes back to it before the next frame; a seek does not. */
  private reachedTick: Ticks;
  private hasGoneBack = false;

  constructor(
    readonly world: World,
    readonly rules: Rules,
  ) {
    this.nodes = new Track(world, world.nodes);
    this.devices = new Track(world, world.devices);
    this.projectiles = new Track(world, world.projectiles);
    this.sappers = new Track(world, world.sappers, STEERED_HALF_LIFE_SECONDS);
    this.vehicles = new Track(world, world.vehicles, STEERED_HALF_LIFE_SECONDS);
    this.tracks = [this.nodes, this.devices, this.projectiles, this.sappers, this.vehicles];
    this.events = new EventFeed(world);
    this.shots = new ShotLog(world, rules);
    this.reel = new Reel(world);
    this.reachedTick = world.tick;
  }

  beforeTick(): void {
    if (this.world.tick > this.reachedTick) this.cut();
    this.reachedTick = Math.max(this.reachedTick, this.world.tick + 1);
    if (this.hasGoneBack) for (const memory of [this.events, this.shots]) memory.rewind();
    this.hasGoneBack = false;
    for (const track of this.tracks) track.beforeTick();
    this.shots.beforeTick();
    this.reel.beforeTick();
  }

  beforeRollback(): void {
    this.hasGoneBack = true;
    for (const track of this.tracks) track.beforeRollback();
  }

  readonly onEvent = (event: SimEvent): void => {
    this.reel.note(event);
    this.events.add(event);
    this.shots.note(event);
  };

  /** Call once a frame, before drawing. Returns the match time that has passed since the last call. */
  update(tickFraction: number): number {
    if (this.world.tick !== this.reachedTick) this.cut();
    const seconds = (this.world.tick + tickFraction) / TICKS_PER_SECOND;
    const elapsedSeconds = Math.max(seconds - this.seconds, 0);
    this.seconds = seconds;
    for (const track of this.tracks) track.update(tickFraction, elapsedSeconds);
    for (const table of ['sappers', 'vehicles'] as const)
      this[table].at.forEach(({ x }, row) =>
        this.gaits.follow(this.world[table].id[row], x, elapsedSeconds, STRIDES[table]),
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
  announce(): void {
    for (const event of this.events.takeUndone())
      for (const listener of this.undoneListeners) listener(event);
    for (const event of this.events.take()) for (const listener of this.listeners) listener(event);
  }

  strutEnds(strut: number): [Vec, Vec] {
    const { a, b } = this.world.struts;
    return [this.nodes.at[a[strut]], this.nodes.at[b[strut]]];
  }

  private cut() {
    this.cuts++;
    this.reachedTick = this.world.tick;
    this.seconds = this.world.tick / TICKS_PER_SECOND;
    for (const memory of [...this.tracks, this.gaits, this.events, this.shots, this.reel]) memory.clear();
  }
}
