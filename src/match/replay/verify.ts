import { formatHash, type Ticks } from '../../fixed';
import { hashSnapshot, matchResultOf, saveWorld, winnerName, type LossCause } from '../../sim';
import type { Ending } from '../match';
import { SiegeGame } from '../siege-game';
import type { Replay } from './file';
import type { Keyframe } from './keyframe';
import { Playback } from './playback';
import { ReplayError } from './replay-error';
import { keyframeOf, movesOf } from './segment';

export interface Verdict {
  readonly ticks: Ticks;
  /** Null for a draw, and for a match that was not finished, or that counts for nobody. */
  readonly winner: 'left' | 'right' | null;
  readonly hash: string;
  /** How the match ended; null if it did not. */
  readonly cause: LossCause | Ending['reason'] | null;
  /** How many ticks, from the start, an earlier simulation played. They were read, and could not be rerun. */
  readonly uncheckedTicks?: Ticks;
}

/** Reruns every command from the rules alone. Throws a ReplayError that names the first tick that differs. */
export function verifyReplay(replay: Replay): Verdict {
  const game = new SiegeGame(replay.header.content.rules, replay.header.options);
  const hashNow = () => hashSnapshot(saveWorld(game.world));
  const startHash = hashNow();
  const migrated = readMigratedStart(replay);
  const playback = new Playback(replay, game);
  if (migrated) playback.seek(migrated.tick);
  let strayTick = migrated || hashNow() === startHash ? undefined : 0;
  while (strayTick === undefined && playback.tick < playback.lastTick) {
    playback.advance();
    strayTick = playback.strayTick;
  }
  if (strayTick !== undefined)
    throw new ReplayError(`Its state at tick ${strayTick} does not follow from its rules and commands`);

  const result = matchResultOf(game.world);
  const winner = (replay.ending ?? result)?.winner ?? null;
  return {
    ticks: playback.tick,
    winner: winnerName(winner),
    hash: formatHash(migrated?.tick === playback.tick ? migrated.hash : hashNow()),
    cause: replay.ending?.reason ?? result?.cause ?? null,
    ...(migrated && { uncheckedTicks: migrated.tick }),
  };
}

/** Unpacks each segment that an earlier simulation recorded, to see that it is whole. Returns the last keyframe. */
function readMigratedStart({ header, segments }: Replay): Keyframe | undefined {
  let last: Keyframe | undefined;
  for (const segment of segments) {
    const keyframe = keyframeOf(segment, header.content.rules);
    if (!keyframe.isMigrated) break;
    movesOf(segment);
    last = keyframe;
  }
  return last;
}
