import { SpectatorSession, type Clock, type TickInputs } from '../../../net';
import type { Hash } from '../../fixed';
import { matchResultOf, snapshotWorld, type Rules, type Snapshot } from '../../sim';
import { showLoserSurrendering } from '../online/end-report';
import type { MatchStartInfo } from '../online/message-schemas';
import { Match, type PackedKeyframe } from '../match';
import { encodeKeyframe, KEYFRAME_TICKS } from '../replay';
import { toMatchOptions } from '../setup';

/** An ending may arrive before the last ticks. After this long without a tick, all of them have arrived. */
const LAST_TICKS_WAIT_MS = 500;

/** A match as a spectator has it: a keyframe, and the agreed ticks after it. */
export class SpectatedMatch extends Match {
  override readonly isWatchOnly = true;
  readonly session: SpectatorSession<Snapshot>;
  /** The keyframes since the spectator joined, and one at the match's end. */
  readonly keyframes: PackedKeyframe[] = [];
  /** Whether this world has stopped matching the players'. */
  hasDiverged = false;
  private isStopped = false;
  private readonly expectedHashes = new Map<number, Hash>();

  constructor(
    rules: Rules,
    readonly ticket: MatchStartInfo,
    start: Snapshot,
    clock: Clock,
  ) {
    super(rules, toMatchOptions(ticket.terms.setup, ticket.seed), 0);
    this.names = ticket.names;
    this.game.load(start);
    this.addKeyframe(start);
    this.session = new SpectatorSession({
      game: this.game,
      tick: this.world.tick,
      clock,
      onConfirmed: (tick, snapshot, _inputs, hash) => {
        if (tick % KEYFRAME_TICKS === 0 || tick === matchResultOf(this.world)?.tick)
          this.addKeyframe(snapshot);
        this.hasDiverged ||= (this.expectedHashes.get(tick) ?? hash) !== hash;
        this.expectedHashes.delete(tick);
      },
    });
  }

  update(): void {
    if (this.isStopped) return;
    const { session } = this;
    session.update();
    const hasPlayedAll = session.tick === session.fedTick && session.silenceMs >= LAST_TICKS_WAIT_MS;
    this.isStopped = this.ending !== undefined && hasPlayedAll;
    if (!this.isStopped) return;
    this.addKeyframe(snapshotWorld(this.world));
    showLoserSurrendering(this);
  }

  feed(ticks: readonly TickInputs[], hash: Hash | undefined): void {
    const { session } = this;
    const endTick = session.fedTick + ticks.length;
    for (const inputs of ticks) session.feed(inputs);
    this.hasDiverged ||= session.fedTick !== endTick;
    if (hash !== undefined && ticks.length > 0) this.expectedHashes.set(endTick, hash);
  }

  private addKeyframe(snapshot: Snapshot): void {
    const { tick } = this.world;
    if (tick !== this.keyframes.at(-1)?.tick) this.keyframes.push({ tick, bytes: encodeKeyframe(snapshot) });
  }
}
