import { LocalSession, RollbackSession, type Clock, type Link, type Session } from '../../net';
import { LEFT, resultOf, RIGHT, type Command, type MatchOptions, type Result, type Rules } from '../sim';
import type { Side, World } from '../sim';
import { encodeCommand } from './command-codec';
import { explainDesync, type DesyncReport } from './desync-report';
import { SiegeGame } from './siege-game';

/** One match as one player has it: the world, the session that drives it, and how it ended. */
export abstract class Match {
  readonly game: SiegeGame;
  abstract readonly session: Session;
  /** The first bad tick and its fields, once both sides have worked them out. */
  desync: DesyncReport | undefined;

  constructor(
    readonly rules: Rules,
    options: MatchOptions,
    readonly side: Side,
  ) {
    this.game = new SiegeGame(rules, options);
  }

  get world(): World {
    return this.game.world;
  }

  /** Only once its tick is confirmed: a predicted victory may yet be rolled back. */
  get result(): Result | undefined {
    const result = resultOf(this.world);
    return result && result.tick <= this.session.confirmedTick ? result : undefined;
  }

  get isOver(): boolean {
    return this.result !== undefined || this.session.state === 'desynced';
  }

  order(command: Command): void {
    this.session.queueInput(encodeCommand(command));
  }
}

export class OnlineMatch extends Match {
  readonly session: Session;

  constructor(
    rules: Rules,
    options: MatchOptions,
    side: Side,
    via: { link: Link; clock: Clock; match: number },
  ) {
    super(rules, options, side);
    this.session = new RollbackSession({
      ...via,
      game: this.game,
      localPlayer: side,
      onDesync: (desync) => (this.desync = explainDesync(desync)),
    });
  }
}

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
