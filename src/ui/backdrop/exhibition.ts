import { LocalSession, type Clock, type GameSession } from '../../../net';
import { Bot } from '../../bot';
import { ONE, TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { encodeCommand } from '../../match/command-codec';
import { Match } from '../../match/match';
import { DEFAULT_MATCH_OPTIONS, PLAYERS, type Rules } from '../../sim';

/** By then both forts are tall, and have mortars and missiles. */
export const OPENING_TICKS: Ticks = 130 * TICKS_PER_SECOND;
const INCOME_SHARE = 3 * ONE;

/** The computer against itself, rich, and at peace until both sides have built. Its time passes only when told to. */
export class Exhibition extends Match {
  readonly session: GameSession;
  override readonly isWatchOnly = true;
  readonly keyframes = [];
  private nowMs = 0;

  constructor(rules: Rules, seed: number) {
    super(
      rules,
      {
        ...DEFAULT_MATCH_OPTIONS,
        seed,
        truceTicks: OPENING_TICKS,
        incomeShares: [INCOME_SHARE, INCOME_SHARE],
      },
      PLAYERS[0],
    );
    const bots = PLAYERS.map((player) => new Bot(rules, player, 'hard', seed));
    const clock: Clock = () => this.nowMs;
    const session = new LocalSession({
      game: this.game,
      clock,
      onConfirmed: () => {
        for (const player of PLAYERS)
          for (const command of bots[player].think(this.world))
            session.queueInput(encodeCommand(command), player);
      },
    });
    this.session = session;
  }

  advance(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    this.session.update();
  }
}
