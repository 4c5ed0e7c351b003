import type { Hash } from '../../src/fixed/hash';
import { PLAYER_INDICES, type RollbackGame, type TickInputs, type PlayerIndex } from '../game';
import type { SessionStats } from '../session/session';

type ViolationKind =
  /** A session agreed on a tick whose state was wrong. */
  | 'missed-desync'
  /** A session reported a desync while no unagreed state was wrong. */
  | 'false-alarm'
  | 'rewritten-input'
  /** A reloaded session did not come back at its tick. */
  | 'lost-ticks'
  /** No further tick was agreed, though no fault was active. */
  | 'no-progress';

/** A guarantee that a session broke in a simulated match. */
export interface BrokenSessionGuarantee {
  /** The kind of violation. `strutfall desync --json` prints it under this key. */
  readonly offence: ViolationKind;
  readonly player: PlayerIndex;
  readonly tick: number;
}

/** A confirmed state that differs from the reference's. */
interface Mismatch {
  readonly player: PlayerIndex;
  readonly tick: number;
  readonly state: Uint8Array;
  /** The reference's state at that tick. Empty if the reference had already moved on. */
  readonly referenceState: Uint8Array;
}

interface ConfirmedTick {
  readonly inputs: TickInputs;
  readonly hash: Hash;
  readonly state: Uint8Array;
}

/**
 * Checks each session's confirmed ticks against a reference game that never rolls back. It finds desyncs
 * independently of the sessions, and so also catches a bug that both share.
 */
export class ReferenceGameChecker<Snapshot> {
  /** The first violation found. */
  violation: BrokenSessionGuarantee | undefined;
  /** Each player's earliest mismatch that no rerun has corrected. */
  readonly mismatches: (Mismatch | undefined)[] = [undefined, undefined];
  /** The reference's inputs and hash for each tick from 1 on. */
  private readonly expectedTicks: Omit<ConfirmedTick, 'state'>[] = [];
  /** Ticks that only one session has confirmed, and that a crash may yet undo. */
  private readonly pending = [new Map<number, ConfirmedTick>(), new Map<number, ConfirmedTick>()];
  private readonly snapshot: Snapshot;
  private lastWrongTick = -1;
  private desyncsSeen = 0;

  constructor(
    private readonly reference: RollbackGame<Snapshot>,
    private readonly lastTick: number,
  ) {
    this.snapshot = reference.createSnapshot();
  }

  /** How many ticks both sessions have been checked on. */
  get ticksCompared(): number {
    return this.expectedTicks.length;
  }

  confirm(player: PlayerIndex, tick: number, snapshot: Snapshot, inputs: TickInputs): void {
    if (tick > this.lastTick) return;
    if (tick <= (this.mismatches[player]?.tick ?? 0)) this.mismatches[player] = undefined;
    const hash = this.reference.hash(snapshot);
    const confirmed = { inputs, hash, state: this.reference.serialize(snapshot) };
    if (tick <= this.ticksCompared) return this.compare(player, tick, confirmed);
    this.pending[player].set(tick, confirmed);
    if (tick > this.ticksCompared + 1 || !this.pending.every((pending) => pending.has(tick))) return;

    this.reference.advance(inputs);
    this.reference.save(this.snapshot);
    this.expectedTicks.push({ inputs, hash: this.reference.hash(this.snapshot) });
    for (const each of PLAYER_INDICES) {
      this.compare(each, tick, this.pending[each].get(tick) ?? confirmed);
      this.pending[each].delete(tick);
    }
  }

  /** Call when a session restarts, as it will confirm its unagreed ticks again. */
  resetPlayer(player: PlayerIndex): void {
    this.pending[player].clear();
    this.mismatches[player] = undefined;
  }

  /** Notes that a state is wrong, so that a desync report is no false alarm, even if a restart wipes the state. */
  noteWrongState(tick: number): void {
    this.lastWrongTick = Math.max(this.lastWrongTick, tick);
  }

  checkStats(stats: readonly SessionStats[]): void {
    const agreedTick = Math.min(stats[0].agreedTick, stats[1].agreedTick);
    for (const player of PLAYER_INDICES) {
      const wrongTick = this.mismatches[player]?.tick ?? Infinity;
      if (wrongTick <= stats[player].agreedTick) this.recordViolation('missed-desync', player, wrongTick);
      if (stats[player].desyncs <= this.desyncsSeen) continue;
      this.desyncsSeen = stats[player].desyncs;
      if (agreedTick >= this.lastWrongTick) this.recordViolation('false-alarm', player, agreedTick + 1);
    }
  }

  recordViolation(offence: ViolationKind, player: PlayerIndex, tick: number): void {
    this.violation ??= { offence, player, tick };
  }

  private compare(player: PlayerIndex, tick: number, { inputs, hash, state }: ConfirmedTick): void {
    const expected = this.expectedTicks[tick - 1];
    if (!PLAYER_INDICES.every((each) => areEqual(inputs[each], expected.inputs[each])))
      this.recordViolation('rewritten-input', player, tick);
    if (hash === expected.hash || this.mismatches[player]) return;
    this.noteWrongState(tick);
    const isCurrent = tick === this.ticksCompared;
    const referenceState = isCurrent ? this.reference.serialize(this.snapshot) : new Uint8Array(0);
    this.mismatches[player] = { player, tick, state, referenceState };
  }
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a === b || (a.length === b.length && a.every((byte, index) => byte === b[index]));
}
