import type { Hash } from '../../src/fixed/hash';
import { PLAYERS, type Game, type Inputs, type Player } from '../game';
import type { SessionStats } from '../session/session';

export type Offence =
  /** A side agreed on a tick whose state was wrong. */
  | 'missed-desync'
  /** A desync was called while no unagreed state was wrong. */
  | 'false-alarm'
  | 'rewritten-input'
  /** A restart did not come back at its tick. */
  | 'lost-ticks'
  /** With nothing in the way, no further tick was agreed. */
  | 'no-progress';

export interface Conviction {
  readonly offence: Offence;
  readonly player: Player;
  readonly tick: number;
}

/** A confirmed state that differs from the reference's. */
export interface Mismatch {
  readonly player: Player;
  readonly tick: number;
  readonly state: Uint8Array;
  /** Empty if the reference had gone on by then. */
  readonly truth: Uint8Array;
}

interface Claim {
  readonly inputs: Inputs;
  readonly hash: Hash;
  readonly state: Uint8Array;
}

/**
 * Holds each side's confirmed ticks against a game that never rolls back, and so knows better than the sessions
 * whether there is a desync. That also catches a fault which both sides share.
 */
export class Judge<Snapshot> {
  /** The first. */
  conviction: Conviction | undefined;
  /** Each side's earliest that no rerun has put right. */
  readonly mismatches: (Mismatch | undefined)[] = [undefined, undefined];
  /** Of ticks 1 and on. */
  private readonly truths: Omit<Claim, 'state'>[] = [];
  /** Ticks that only one side has confirmed, and that a crash may yet undo. */
  private readonly claims = [new Map<number, Claim>(), new Map<number, Claim>()];
  private readonly snapshot: Snapshot;
  private lastSuspectTick = -1;
  private alarms = 0;

  constructor(
    private readonly reference: Game<Snapshot>,
    private readonly lastTick: number,
  ) {
    this.snapshot = reference.createSnapshot();
  }

  /** How many ticks both sides have been compared on. */
  get ticksCompared(): number {
    return this.truths.length;
  }

  confirm(player: Player, tick: number, snapshot: Snapshot, inputs: Inputs): void {
    if (tick > this.lastTick) return;
    if (tick <= (this.mismatches[player]?.tick ?? 0)) this.mismatches[player] = undefined;
    const claim = { inputs, hash: this.reference.hash(snapshot), state: this.reference.serialize(snapshot) };
    if (tick <= this.ticksCompared) return this.weigh(player, tick, claim);
    this.claims[player].set(tick, claim);
    if (tick > this.ticksCompared + 1 || !this.claims.every((claims) => claims.has(tick))) return;

    this.reference.advance(inputs);
    this.reference.save(this.snapshot);
    this.truths.push({ inputs, hash: this.reference.hash(this.snapshot) });
    for (const each of PLAYERS) {
      this.weigh(each, tick, this.claims[each].get(tick) ?? claim);
      this.claims[each].delete(tick);
    }
  }

  /** A restarted side will confirm its unagreed ticks again. */
  forget(player: Player): void {
    this.claims[player].clear();
    this.mismatches[player] = undefined;
  }

  /** A state has been spoilt on purpose, and the peer may hear of it even if a restart then wipes it. */
  suspect(tick: number): void {
    this.lastSuspectTick = Math.max(this.lastSuspectTick, tick);
  }

  review(stats: readonly SessionStats[]): void {
    const agreedTick = Math.min(stats[0].agreedTick, stats[1].agreedTick);
    for (const player of PLAYERS) {
      const wrongTick = this.mismatches[player]?.tick ?? Infinity;
      if (wrongTick <= stats[player].agreedTick) this.convict('missed-desync', player, wrongTick);
      if (stats[player].desyncs <= this.alarms) continue;
      this.alarms = stats[player].desyncs;
      if (agreedTick >= this.lastSuspectTick) this.convict('false-alarm', player, agreedTick + 1);
    }
  }

  convict(offence: Offence, player: Player, tick: number): void {
    this.conviction ??= { offence, player, tick };
  }

  private weigh(player: Player, tick: number, { inputs, hash, state }: Claim): void {
    const truth = this.truths[tick - 1];
    if (!PLAYERS.every((each) => areEqual(inputs[each], truth.inputs[each]))) {
      this.convict('rewritten-input', player, tick);
    }
    if (hash === truth.hash || this.mismatches[player]) return;
    this.suspect(tick);
    const isAtHand = tick === this.ticksCompared;
    const truthState = isAtHand ? this.reference.serialize(this.snapshot) : new Uint8Array(0);
    this.mismatches[player] = { player, tick, state, truth: truthState };
  }
}

function areEqual(first: Uint8Array, second: Uint8Array): boolean {
  return (
    first === second || (first.length === second.length && first.every((byte, at) => byte === second[at]))
  );
}
