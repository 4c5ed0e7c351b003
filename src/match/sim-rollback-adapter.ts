import type { Desync, RollbackGame, TickInputs } from '../../net';
import {
  createWorld,
  diffWorlds,
  hashSnapshot,
  ignoreEvents,
  restoreWorld,
  snapshotWorld,
  Snapshot,
  snapshotToBytes,
  step,
  worldFromBytes,
  type EventSink,
  type MatchOptions,
  type Rules,
  type StateDifference,
  type World,
} from '../sim';
import { decodeCommands } from './command-codec';

/** Receives a game's ticks, rollbacks and events. It must never change the world. */
interface GameObserver {
  /** Called before every tick, including ticks that are rerun after a rollback. */
  beforeTick?(): void;
  beforeRollback?(): void;
  readonly onEvent: EventSink;
}

/** Adapts the simulation to the interface that the rollback netcode drives. */
export class SimRollbackAdapter implements RollbackGame<Snapshot> {
  readonly world: World;
  observer: GameObserver | undefined;

  constructor(
    readonly rules: Rules,
    options?: MatchOptions,
  ) {
    this.world = createWorld(rules, options);
  }

  advance([left, right]: TickInputs): void {
    this.observer?.beforeTick?.();
    const commands = [decodeCommands(left), decodeCommands(right)] as const;
    step(this.world, this.rules, commands, this.observer?.onEvent ?? ignoreEvents);
  }

  load(from: Snapshot): void {
    this.observer?.beforeRollback?.();
    restoreWorld(this.world, from);
  }

  save(into: Snapshot): void {
    snapshotWorld(this.world, into);
  }

  deserialize(bytes: Uint8Array): Snapshot | undefined {
    const world = worldFromBytes(bytes);
    return world && snapshotWorld(world);
  }

  createSnapshot = () => new Snapshot();
  hash = hashSnapshot;
  serialize = snapshotToBytes;
}

export interface DesyncReport {
  /** The first tick whose state differs. */
  readonly tick: number;
  /** The fields that differ. Empty if the peer's state cannot be read, or does not match its hash. */
  readonly differences: readonly StateDifference[];
  /** Whether both peers reran from their last agreed state, agreed, and played on. */
  readonly isMended: boolean;
}

export function explainDesync({ tick, local, remote, isRecovered }: Desync): DesyncReport {
  const [ours, theirs] = [worldFromBytes(local), worldFromBytes(remote)];
  return { tick, isMended: isRecovered, differences: ours && theirs ? diffWorlds(ours, theirs) : [] };
}
