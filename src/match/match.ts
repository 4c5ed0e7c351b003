import type { GameSession } from '../../net';
import type { Ticks } from '../fixed';
import {
  matchResultOf,
  Viewpoint,
  type Command,
  type MatchOptions,
  type Player,
  type MatchResult,
  type Rules,
  type Team,
} from '../sim';
import { encodeCommand } from './command-codec';
import type { DesyncReport } from './desync-report';
import type { Segment } from './replay/segment';
import { SiegeGame } from './siege-game';

/** Only ever appended to: a replay stores a position in this list. */
export const ENDING_REASONS = ['claimed', 'left', 'desynced', 'surrendered', 'unconfirmed'] as const;

/** How a match ended, if not by its world's result, which this outranks. */
export interface Ending {
  /** Null if the match is void or unconfirmed, or if both players gave up. */
  readonly winner: Team | null;
  readonly reason: (typeof ENDING_REASONS)[number];
}

export const UNCONFIRMED: Ending = { winner: null, reason: 'unconfirmed' };

/** A state that the match really passed through, packed. */
export interface PastState {
  readonly tick: Ticks;
  readonly bytes: Uint8Array;
}

export function pastStatesOf(replay: { segments: readonly Segment[] }): PastState[] {
  return replay.segments.map(({ endTick, keyframe }) => ({ tick: endTick, bytes: keyframe }));
}

/** One match as one player has it: the world, the session that drives it, and how it ended. */
export abstract class Match extends Viewpoint {
  readonly game: SiegeGame;
  abstract readonly session: GameSession;
  /** About one for each 10 s, oldest first. */
  abstract readonly keyframes: readonly PastState[];
  /** The first bad tick and its fields, once both sides have worked them out. */
  desync: DesyncReport | undefined;
  ending: Ending | undefined;
  /** A spectator and a replay's viewer look from `player`, and give no orders. */
  readonly isWatchOnly: boolean = false;
  /** The players' own names, left and right. Other people's text, so never markup. */
  names: readonly [string, string] | undefined;

  constructor(rules: Rules, options: MatchOptions, player: Player) {
    const game = new SiegeGame(rules, options);
    super(game.world, rules, player);
    this.game = game;
  }

  /** Only once its tick is confirmed: a predicted victory may yet be rolled back. */
  get result(): MatchResult | undefined {
    const result = matchResultOf(this.world);
    return result && result.tick <= this.session.confirmedTick ? result : undefined;
  }

  get isOver(): boolean {
    return this.result !== undefined || this.ending !== undefined || this.session.state === 'desynced';
  }

  /** Whether a player has paused an online match. */
  get isPaused(): boolean {
    return false;
  }

  /** An order given in a pause is dropped, as it would be carried out long after, unseen. */
  order(command: Command): void {
    if (!this.isPaused) this.session.queueInput(encodeCommand(command));
  }
}
