import type { RollbackGame, TickInputs } from '../../net';
import { createWorld, hashSnapshot, ignoreEvents, restoreWorld, saveWorld, Snapshot } from '../sim';
import { snapshotToBytes, step, worldFromBytes } from '../sim';
import type { EventSink, MatchOptions, Rules, World } from '../sim';
import { decodeCommands } from './command-codec';

/** Receives a game's ticks, rollbacks and events. It must never change the world. */
interface GameObserver {
  /** Called before every tick, including ticks that are rerun after a rollback. */
  beforeTick?(): void;
  beforeRollback?(): void;
  readonly onEvent: EventSink;
}

/** Adapts the simulation to the interface that the rollback netcode drives. */
export class SiegeGame implements RollbackGame<Snapshot> {
  readonly world: World;
  watcher: GameObserver | undefined;

  constructor(
    readonly rules: Rules,
    options?: MatchOptions,
  ) {
    this.world = createWorld(rules, options);
  }

  advance([left, right]: TickInputs): void {
    this.watcher?.beforeTick?.();
    const commands = [decodeCommands(left), decodeCommands(right)] as const;
    step(this.world, this.rules, commands, this.watcher?.onEvent ?? ignoreEvents);
  }

  load(from: Snapshot): void {
    this.watcher?.beforeRollback?.();
    restoreWorld(this.world, from);
  }

  save(into: Snapshot): void {
    saveWorld(this.world, into);
  }

  deserialize(bytes: Uint8Array): Snapshot | undefined {
    const world = worldFromBytes(bytes);
    return world && saveWorld(world);
  }

  createSnapshot = () => new Snapshot();
  hash = hashSnapshot;
  serialize = snapshotToBytes;
}
