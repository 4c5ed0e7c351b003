import { LocalSession, type Clock, type Session } from '../../net';
import { LEFT, RIGHT, type Command, type MatchOptions, type Rules, type World } from '../sim';
import { encodeCommand } from './command-codec';
import { Match } from './match';

/** The player has the left side. The right is the opponent's, or idle if there is none. */
export class OfflineMatch extends Match {
  readonly session: Session;
  private pausedAtMs: number | undefined;
  private pausedForMs = 0;

  constructor(
    rules: Rules,
    options: MatchOptions,
    private readonly clock: Clock,
    opponent?: { think(world: World): Command[] },
  ) {
    super(rules, options, LEFT);
    const session = new LocalSession({
      game: this.game,
      clock: () => (this.pausedAtMs ?? clock()) - this.pausedForMs,
      onConfirmed: () => {
        for (const command of opponent?.think(this.world) ?? [])
          session.queueInput(encodeCommand(command), RIGHT);
      },
    });
    this.session = session;
  }

  setPaused(isPaused: boolean): void {
    const nowMs = this.clock();
    this.pausedForMs += nowMs - (this.pausedAtMs ?? nowMs);
    this.pausedAtMs = isPaused ? nowMs : undefined;
  }
}
