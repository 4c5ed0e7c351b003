import { TICKS_PER_SECOND, type Ticks } from '../fixed';
import { matchResultOf, saveWorld, Snapshot, type SimEvent, type World } from '../sim';

const LENGTH_TICKS: Ticks = TICKS_PER_SECOND;

/** The world before one tick, and what then happened. */
export interface Still {
  readonly tick: Ticks;
  readonly snapshot: Snapshot;
  readonly events: SimEvent[];
}

/** The last second of a match, for showing its end again. A rerun overwrites what was predicted. */
export class Reel {
  private readonly stills: Still[] = [];
  private exposed: Still | undefined;

  constructor(private readonly world: World) {}

  beforeTick(): void {
    const { world } = this;
    const endTick = matchResultOf(world)?.tick ?? Infinity;
    this.exposed = undefined;
    if (world.tick > endTick) return;
    const { snapshot = new Snapshot() } = this.stills[world.tick % LENGTH_TICKS] ?? {};
    this.exposed = { tick: world.tick, snapshot: saveWorld(world, snapshot), events: [] };
    this.stills[world.tick % LENGTH_TICKS] = this.exposed;
  }

  note(event: SimEvent): void {
    this.exposed?.events.push(event);
  }

  /** The unbroken run of stills that ends with the match's last, oldest first. */
  upTo(endTick: Ticks): Still[] {
    // A replay stops there, and so runs no tick that would take the last.
    if (this.world.tick === endTick) this.beforeTick();
    const run: Still[] = [];
    for (let tick = endTick; this.stills[tick % LENGTH_TICKS]?.tick === tick; tick--)
      run.unshift(this.stills[tick % LENGTH_TICKS]);
    return run;
  }

  clear(): void {
    this.stills.length = 0;
  }
}
