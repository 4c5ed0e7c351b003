import { formatHash, type Ticks } from '../../fixed';
import { hashSnapshot, resultOf, saveWorld, TEAM_NAMES, type Cause } from '../../sim';
import type { Ending } from '../match';
import { SiegeGame } from '../siege-game';
import type { Replay } from './file';
import { Playback } from './playback';
import { ReplayError } from './replay-error';

export interface Verdict {
  readonly ticks: Ticks;
  /** Null for a draw, and for a match that was not finished. */
  readonly winner: 'left' | 'right' | null;
  readonly hash: string;
  /** How the match ended; null if it did not. */
  readonly cause: Cause | Ending['reason'] | null;
}

/** Reruns every command from the rules alone. Throws a ReplayError that names the first tick that differs. */
export function verifyReplay(replay: Replay): Verdict {
  const game = new SiegeGame(replay.header.content.rules, replay.header.options);
  const hashNow = () => hashSnapshot(saveWorld(game.world));
  const startHash = hashNow();
  const playback = new Playback(replay, game);
  let strayTick = hashNow() === startHash ? undefined : 0;
  while (strayTick === undefined && playback.tick < playback.lastTick) {
    playback.advance();
    strayTick = playback.strayTick;
  }
  if (strayTick !== undefined)
    throw new ReplayError(`Its state at tick ${strayTick} does not follow from its rules and commands`);

  const result = resultOf(game.world);
  const winner = (result ?? replay.ending)?.winner ?? null;
  return {
    ticks: playback.tick,
    winner: winner === null ? null : TEAM_NAMES[winner],
    hash: formatHash(hashNow()),
    cause: result?.cause ?? replay.ending?.reason ?? null,
  };
}
