import { TICKS_PER_SECOND, type Ticks } from '../fixed';
import { matchResultOf, snapshotWorld, Snapshot, type SimEvent, type World } from '../sim';

const LENGTH_TICKS: Ticks = TICKS_PER_SECOND;

/** The world before one tick, and what then happened. */
export interface KillCamTick {
  readonly tick: Ticks;
  readonly snapshot: Snapshot;
  readonly events: SimEvent[];
}

/** Records the last second of a match, for the kill cam. A rerun overwrites what was predicted. */
export class KillCamBuffer {
  private readonly ticks: KillCamTick[] = [];
  private recording: KillCamTick | undefined;

  constructor(private readonly world: World) {}

  beforeTick(): void {
    const { world } = this;
    const endTick = matchResultOf(world)?.tick ?? Infinity;
    this.recording = undefined;
    if (world.tick > endTick) return;
    const { snapshot = new Snapshot() } = this.ticks[world.tick % LENGTH_TICKS] ?? {};
    this.recording = { tick: world.tick, snapshot: snapshotWorld(world, snapshot), events: [] };
    this.ticks[world.tick % LENGTH_TICKS] = this.recording;
  }

  record(event: SimEvent): void {
    this.recording?.events.push(event);
  }

  /** The unbroken run of recorded ticks that ends at `endTick`, oldest first. */
  upTo(endTick: Ticks): KillCamTick[] {
    // A replay stops at the end, and so never runs the tick that would record the last snapshot.
    if (this.world.tick === endTick) this.beforeTick();
    const run: KillCamTick[] = [];
    for (let tick = endTick; this.ticks[tick % LENGTH_TICKS]?.tick === tick; tick--)
      run.unshift(this.ticks[tick % LENGTH_TICKS]);
    return run;
  }

  clear(): void {
    this.ticks.length = 0;
  }
}
