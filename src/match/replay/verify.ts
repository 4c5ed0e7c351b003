import { formatHash, type Ticks } from '../../fixed';
import { hashSnapshot, matchResultOf, snapshotWorld, winnerName, type LossCause } from '../../sim';
import type { DeclaredEnding } from '../match';
import { SimRollbackAdapter } from '../sim-rollback-adapter';
import type { Replay } from './file';
import type { DecodedKeyframe } from './keyframe';
import { ReplayPlayback } from './playback';
import { ReplayError } from './replay-error';
import { readSegmentKeyframe, decodeReplaySegmentTicks } from './segment';

export interface ReplayVerification {
  readonly ticks: Ticks;
  /** The winning team. Null for a draw, and for an unfinished or void match. */
  readonly winner: 'left' | 'right' | null;
  readonly hash: string;
  /** How the match ended; null if it did not. */
  readonly cause: LossCause | DeclaredEnding['reason'] | null;
  /** How many ticks, from the start, an earlier simulation played. They were unpacked but could not be rerun. */
  readonly uncheckedTicks?: Ticks;
}

/** Reruns every command from the rules alone. Throws a ReplayError that names the first tick that differs. */
export function verifyReplay(replay: Replay): ReplayVerification {
  const game = new SimRollbackAdapter(replay.header.content.rules, replay.header.options);
  const hashNow = () => hashSnapshot(snapshotWorld(game.world));
  const startHash = hashNow();
  const migrated = readMigratedStart(replay);
  const playback = new ReplayPlayback(replay, game);
  if (migrated) playback.seek(migrated.tick);
  let divergedAt = migrated || hashNow() === startHash ? undefined : 0;
  while (divergedAt === undefined && playback.tick < playback.lastTick) {
    playback.advance();
    divergedAt = playback.divergedTick;
  }
  if (divergedAt !== undefined)
    throw new ReplayError(`Its state at tick ${divergedAt} does not follow from its rules and commands`);

  const result = matchResultOf(game.world);
  return {
    ticks: playback.tick,
    winner: winnerName((replay.ending ?? result)?.winner ?? null),
    hash: formatHash(migrated?.tick === playback.tick ? migrated.hash : hashNow()),
    cause: replay.ending?.reason ?? result?.cause ?? null,
    ...(migrated && { uncheckedTicks: migrated.tick }),
  };
}

/** Unpacks each segment that an earlier simulation recorded, to check that it is intact. Returns their last keyframe. */
function readMigratedStart({ header, segments }: Replay) {
  let last: DecodedKeyframe | undefined;
  for (const segment of segments) {
    const keyframe = readSegmentKeyframe(segment, header.content.rules);
    if (!keyframe.isMigrated) break;
    decodeReplaySegmentTicks(segment);
    last = keyframe;
  }
  return last;
}
