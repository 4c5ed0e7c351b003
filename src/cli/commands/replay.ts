import { readFileSync, statSync } from 'node:fs';
import { Command } from 'commander';
import { version } from '../../../package.json';
import { ContentError } from '../../content';
import { formatCount } from '../../match/format-count';
import { decodeReplay, checkReplaySize, ReplayError } from '../../match/replay';
import { verifyReplay, type ReplayVerification } from '../../match/replay/verify';
import { jsonOption } from '../options';

/** Runs `work`, and turns a file system error or a ReplayError into a ContentError about that file. */
export function withFileErrors<Value>(file: string, verb: 'read' | 'written', work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!(error instanceof ReplayError) && !syscall) throw error;
    // The message may quote the file, so control characters are removed before it reaches the terminal.
    const message = syscall
      ? `It cannot be ${verb} (${code})`
      : (error as Error).message.replace(/\p{Cc}/gu, ' ');
    throw new ContentError([{ file, message }]);
  }
}

export const replaySubcommand = new Command('replay')
  .description('play a replay or a saved game back, and check the hash of every tick')
  .argument('<file>', 'a .strutfall file')
  .addOption(jsonOption())
  .action((file: string, { json }: { json?: boolean }) => {
    const verification = withFileErrors(file, 'read', () => verifyFile(file));
    console.log(json ? JSON.stringify(verification) : describe(verification));
  });

function verifyFile(file: string): ReplayVerification {
  const stats = statSync(file);
  if (!stats.isFile()) throw new ReplayError('It is not a file');
  checkReplaySize(stats.size);
  const replay = decodeReplay(readFileSync(file));
  try {
    return verifyReplay(replay);
  } catch (error) {
    if (!(error instanceof ReplayError) || replay.header.version === version) throw error;
    const versions = `It was made by version ${replay.header.version}, and this is ${version}`;
    throw new ReplayError(`${error.message}. ${versions}`);
  }
}

/** The wording for the endings whose stored name would mislead. */
const OUTCOMES: Partial<Record<string, (winner: string | null) => string>> = {
  surrendered: (winner) => (winner ? `${winner} wins (surrender)` : 'nobody wins (both surrendered)'),
  left: (winner) => `${winner} wins (the opponent quit)`,
  claimed: (winner) => `${winner} wins (the opponent stayed away)`,
  unconfirmed: () => 'nobody wins (the players were cut off, so the result is unconfirmed)',
};

function describeOutcome({ winner, cause }: ReplayVerification) {
  if (cause === null) return 'undecided';
  return OUTCOMES[cause]?.(winner) ?? `${winner ? `${winner} wins` : 'nobody wins'} (${cause})`;
}

function describe(verification: ReplayVerification) {
  const { ticks, uncheckedTicks, hash } = verification;
  const outcome = `${describeOutcome(verification)}, hash ${hash}`;
  const follow = (count: number) => formatCount(count, 'tick follows', 'ticks follow');
  if (uncheckedTicks === undefined) return `All ${follow(ticks)}: ${outcome}`;
  const unchecked = `An earlier version's simulation played ${formatCount(uncheckedTicks, 'tick')}, which this one can show but cannot check`;
  return ticks === uncheckedTicks
    ? `The file is whole. ${unchecked}. As recorded: ${outcome}`
    : `${unchecked}. The other ${follow(ticks - uncheckedTicks)}: ${outcome}`;
}
