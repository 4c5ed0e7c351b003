import { MAX_RECOVERIES } from './limits';
import type { Account, Evidence } from './messages';
import type { Timeline } from './timeline';

/** The first tick at which the two games differed, with both serialized states as they were first run. */
export interface Desync {
  tick: number;
  local: Uint8Array;
  /** Untrusted, and only ever shown. Empty if the peer has restarted since, and no longer has it. */
  remote: Uint8Array;
  /** The reruns agreed, and play goes on. */
  isMended: boolean;
}

/**
 * One desync. Each side reruns its unagreed ticks from its own last agreed state, and gives an account of both
 * runs. From the two accounts both pick out the same first bad tick, and see alike whether the reruns agree.
 */
export class Inquest<Snapshot> {
  readonly account: Account;
  /** Ours, once the peer's account has shown which tick it must be of. */
  evidence: Evidence | undefined;
  isClosed = false;
  private firstStates: Uint8Array[];
  private doRerunsAgree = false;

  constructor(
    timeline: Timeline<Snapshot>,
    readonly round: number,
  ) {
    const { firstTick } = timeline.snapshots;
    const ticks = Array.from({ length: timeline.confirmedTick - firstTick + 1 }, (_, at) => firstTick + at);
    const firstHashes = ticks.map((tick) => timeline.hashes.chainedHashAt(tick));
    this.firstStates = ticks.map((tick) => timeline.serialize(tick));
    timeline.rerunFrom(firstTick);
    const hashes = ticks.map((tick, at) => [firstHashes[at], timeline.hashes.chainedHashAt(tick)] as const);
    this.account = { kind: 'account', round, firstTick, hashes };
  }

  compare(peer: Account): void {
    if (this.isClosed) return;
    const { firstTick, hashes } = this.account;
    const differsIn = (run: 0 | 1) => (ours: Account['hashes'][number], at: number) => {
      const theirs = peer.hashes[firstTick + at - peer.firstTick];
      return theirs !== undefined && theirs[run] !== ours[run];
    };
    // None differs if the side at fault has restarted since, or if the alarm was false.
    const at = Math.max(hashes.findIndex(differsIn(0)), 0);
    this.evidence = {
      kind: 'evidence',
      round: this.round,
      tick: firstTick + at,
      state: this.firstStates[at],
    };
    this.doRerunsAgree = !hashes.some(differsIn(1));
  }

  close(peer: Evidence): Desync | undefined {
    if (this.isClosed || !this.evidence) return undefined;
    this.isClosed = true;
    this.firstStates = [];
    const { tick, state } = this.evidence;
    const remote = peer.tick === tick ? peer.state : new Uint8Array(0);
    return { tick, local: state, remote, isMended: this.doRerunsAgree && this.round <= MAX_RECOVERIES };
  }
}
