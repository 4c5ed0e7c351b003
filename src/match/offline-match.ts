import { LocalSession, type Clock, type GameSession } from '../../net';
import { otherPlayer, restoreWorld, type Command, type MatchOptions, type Rules, type World } from '../sim';
import { encodeCommand } from './command-codec';
import { Match, keyframesOfReplay, type PackedKeyframe } from './match';
import type { ReplayRecorder } from './replay';

/** A match on one machine. The other fort is played by `opponent`, or is idle if there is none. */
export class OfflineMatch extends Match {
  readonly session: GameSession;
  private pausedAtMs: number | undefined;
  private pausedForMs = 0;

  /** With a recorder, the match resumes from the recorder's last tick, as the player that its header names. */
  constructor(
    rules: Rules,
    options: MatchOptions,
    private readonly clock: Clock,
    opponent?: { think(world: World): Command[] },
    readonly recorder?: ReplayRecorder,
  ) {
    super(rules, options, recorder?.header.seats?.side ?? 0);
    if (recorder) restoreWorld(this.world, recorder.snapshot);
    const session = new LocalSession({
      game: this.game,
      localPlayer: this.player,
      tick: this.world.tick,
      clock: () => (this.pausedAtMs ?? clock()) - this.pausedForMs,
      onConfirmed: (...confirmed) => {
        recorder?.record(...confirmed);
        for (const command of opponent?.think(this.world) ?? [])
          session.queueInput(encodeCommand(command), otherPlayer(this.player));
      },
    });
    this.session = session;
  }

  get keyframes(): PackedKeyframe[] {
    return this.recorder ? keyframesOfReplay(this.recorder.toReplay()) : [];
  }

  setPaused(isPaused: boolean): void {
    const nowMs = this.clock();
    this.pausedForMs += nowMs - (this.pausedAtMs ?? nowMs);
    this.pausedAtMs = isPaused ? nowMs : undefined;
    if (isPaused) this.recorder?.flush();
  }
}
