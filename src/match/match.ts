import type { GameSession } from '../../net';
import type { Ticks } from '../fixed';
import { matchResultOf, Viewpoint } from '../sim';
import type { Command, MatchOptions, MatchResult, Player, Rules, Team } from '../sim';
import { encodeCommand } from './command-codec';
import { SimRollbackAdapter, type DesyncReport } from './sim-rollback-adapter';
import type { ReplaySegment } from './replay/segment';

/** Only append to this list: a replay stores an index into it. */
export const ENDING_REASONS = ['claimed', 'left', 'desynced', 'surrendered', 'unconfirmed'] as const;

/** An end of a match that the simulation did not decide, such as a player leaving. It outranks the world's result. */
export interface DeclaredEnding {
  /** The winning team. Null if the match is void or unconfirmed, or if both players surrendered. */
  readonly winner: Team | null;
  readonly reason: (typeof ENDING_REASONS)[number];
}

export const UNCONFIRMED_MATCH_ENDING: DeclaredEnding = { winner: null, reason: 'unconfirmed' };

/** The packed state of a match at a confirmed tick. */
export interface PackedKeyframe {
  readonly tick: Ticks;
  readonly bytes: Uint8Array;
}

export function keyframesOfReplay(replay: { segments: readonly ReplaySegment[] }): PackedKeyframe[] {
  return replay.segments.map(({ endTick, keyframe }) => ({ tick: endTick, bytes: keyframe }));
}

/** One player's copy of a match: the world, the session that drives it, and how it ended. */
export abstract class Match extends Viewpoint {
  readonly game: SimRollbackAdapter;
  abstract readonly session: GameSession;
  /** The match's keyframes, about one every 10 s, oldest first. */
  abstract readonly keyframes: readonly PackedKeyframe[];
  /** The first tick and the fields that differed between the peers, once both have worked them out. */
  desync: DesyncReport | undefined;
  ending: DeclaredEnding | undefined;
  /** True for a spectator and in a replay: the match is seen from `player`'s viewpoint, and no commands are given. */
  readonly isWatchOnly: boolean = false;
  /** The left and right players' names. They are untrusted text, so never render them as markup. */
  names: readonly [string, string] | undefined;

  constructor(rules: Rules, options: MatchOptions, player: Player) {
    const game = new SimRollbackAdapter(rules, options);
    super(game.world, rules, player);
    this.game = game;
  }

  /** The world's result, once its tick is confirmed. A predicted victory may still be rolled back. */
  get result(): MatchResult | undefined {
    const result = matchResultOf(this.world);
    return result && result.tick <= this.session.confirmedTick ? result : undefined;
  }

  /** How the match ended, if it has. A declared ending outranks the world's result. */
  get outcome(): DeclaredEnding | MatchResult | undefined {
    return this.ending ?? this.result;
  }

  get isOver(): boolean {
    return this.outcome !== undefined || this.session.state === 'desynced';
  }

  /** Whether a player has paused an online match. */
  get isPaused(): boolean {
    return false;
  }

  /** Queues a command from this player. One given during a pause is dropped, as it would run much later, unseen. */
  issueCommand(command: Command): void {
    if (!this.isPaused) this.session.queueInput(encodeCommand(command));
  }
}
