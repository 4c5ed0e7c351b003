import { MAX_DESYNC_RECOVERIES } from './limits';
import type { DesyncHashReport, DesyncStateReport } from './messages';
import type { RollbackTimeline } from './timeline';

const [FIRST_RUN, RERUN] = [0, 1];

/** The first tick at which the two games differed, with both serialized states as they were first run. */
export interface Desync {
  tick: number;
  local: Uint8Array;
  /** The peer's state: untrusted, and never loaded. Empty if the peer has restarted since, and lost it. */
  remote: Uint8Array;
  /** Whether the two peers' reruns matched, so that play goes on. */
  isRecovered: boolean;
}

/**
 * Resolves one desync. Each peer reruns its unagreed ticks from its last agreed state, and reports the hashes of
 * both runs. From the two reports, both find the same first differing tick, and whether the reruns match.
 */
export class DesyncResolver<Snapshot> {
  readonly hashReport: DesyncHashReport;
  /** Our state at the first differing tick. Undefined until the peer's hashes have arrived. */
  stateReport: DesyncStateReport | undefined;
  isFinished = false;
  private firstStates: Uint8Array[];
  private doRerunsMatch = false;

  constructor(
    timeline: RollbackTimeline<Snapshot>,
    readonly epoch: number,
  ) {
    const { firstTick } = timeline.snapshots;
    const tickCount = timeline.confirmedTick - firstTick + 1;
    const ticks = Array.from({ length: tickCount }, (_, index) => firstTick + index);
    const firstHashes = ticks.map((tick) => timeline.hashes.chainedHashAt(tick));
    this.firstStates = ticks.map((tick) => timeline.serialize(tick));
    timeline.rerunFrom(firstTick);
    const hashes = ticks.map((tick, i) => [firstHashes[i], timeline.hashes.chainedHashAt(tick)] as const);
    this.hashReport = { kind: 'desync-hashes', epoch, firstTick, hashes };
  }

  compareHashes(peerReport: DesyncHashReport): void {
    if (this.isFinished) return;
    const { epoch, firstTick, hashes } = this.hashReport;
    const differsIn = (run: number) => (ours: DesyncHashReport['hashes'][number], index: number) => {
      const theirs = peerReport.hashes[firstTick + index - peerReport.firstTick];
      return theirs !== undefined && theirs[run] !== ours[run];
    };
    // No hash differs if the faulty peer has restarted since, or if there was no real desync.
    const index = Math.max(hashes.findIndex(differsIn(FIRST_RUN)), 0);
    const state = this.firstStates[index];
    this.stateReport = { kind: 'desync-state', epoch, tick: firstTick + index, state };
    this.doRerunsMatch = !hashes.some(differsIn(RERUN));
  }

  finish(peerReport: DesyncStateReport): Desync | undefined {
    if (this.isFinished || !this.stateReport) return undefined;
    this.isFinished = true;
    this.firstStates = [];
    const { tick, state } = this.stateReport;
    const remote = peerReport.tick === tick ? peerReport.state : new Uint8Array(0);
    const isRecovered = this.doRerunsMatch && this.epoch <= MAX_DESYNC_RECOVERIES;
    return { tick, local: state, remote, isRecovered };
  }
}
