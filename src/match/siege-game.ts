import type { RollbackGame, TickInputs } from '../../net';
import { createWorld, hashSnapshot, ignoreEvents, restoreWorld, saveWorld, Snapshot } from '../sim';
import { snapshotToBytes, step, type EventSink, type MatchOptions, type Rules, type World } from '../sim';
import { worldFromBytes } from '../sim';
import { decodeCommands } from './command-codec';

/** Looks at the world as it runs, and never changes it. */
export interface Watcher {
  /** Called for reruns too. */
  beforeTick(): void;
  beforeRollback(): void;
  readonly onEvent: EventSink;
}

/** The simulation, as the netcode sees it. */
export class SiegeGame implements RollbackGame<Snapshot> {
  readonly world: World;
  watcher: Watcher | undefined;

  constructor(
    readonly rules: Rules,
    options?: MatchOptions,
  ) {
    this.world = createWorld(rules, options);
  }

  advance([left, right]: TickInputs): void {
    this.watcher?.beforeTick();
    const commands = [decodeCommands(left), decodeCommands(right)] as const;
    step(this.world, this.rules, commands, this.watcher?.onEvent ?? ignoreEvents);
  }

  load(from: Snapshot): void {
    this.watcher?.beforeRollback();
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
