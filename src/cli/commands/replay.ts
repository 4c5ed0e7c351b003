import { readFileSync, statSync } from 'node:fs';
import { Command } from 'commander';
import { version } from '../../../package.json';
import { decodeReplay, refuseOversizedFile, ReplayError } from '../../match/replay';
import { verifyReplay, type Verdict } from '../../match/replay/verify';
import { jsonOption } from '../options';
import { refusingAsFile } from '../replay-files';
import { formatCount } from '../../match/format-count';

export const replayCommand = new Command('replay')
  .description('play a replay or a saved game back, and check the hash of every tick')
  .argument('<file>', 'a .strutfall file')
  .addOption(jsonOption())
  .action((file: string, { json }: { json?: boolean }) => {
    const verdict = refusingAsFile(file, 'read', () => verifyFile(file));
    console.log(json ? JSON.stringify(verdict) : describe(verdict));
  });

function verifyFile(file: string): Verdict {
  const stats = statSync(file);
  if (!stats.isFile()) throw new ReplayError('It is not a file');
  refuseOversizedFile(stats.size);
  const replay = decodeReplay(readFileSync(file));
  try {
    return verifyReplay(replay);
  } catch (error) {
    if (!(error instanceof ReplayError) || replay.header.version === version) throw error;
    const versions = `It was made by version ${replay.header.version}, and this is ${version}`;
    throw new ReplayError(`${error.message}. ${versions}`);
  }
}

/** The endings whose name would mislead. */
const OUTCOMES: Partial<Record<string, (winner: string | null) => string>> = {
  surrendered: (winner) => (winner ? `${winner} wins (surrender)` : 'nobody wins (both surrendered)'),
  left: (winner) => `${winner} wins (the opponent quit)`,
  claimed: (winner) => `${winner} wins (the opponent stayed away)`,
  unconfirmed: () => 'nobody wins (the players were cut off, so the result is unconfirmed)',
};

function describeOutcome({ winner, cause }: Verdict): string {
  if (cause === null) return 'undecided';
  return OUTCOMES[cause]?.(winner) ?? `${winner ? `${winner} wins` : 'nobody wins'} (${cause})`;
}

function describe(verdict: Verdict): string {
  const { ticks, uncheckedTicks, hash } = verdict;
  const outcome = `${describeOutcome(verdict)}, hash ${hash}`;
  const follow = (count: number) => formatCount(count, 'tick follows', 'ticks follow');
  if (uncheckedTicks === undefined) return `All ${follow(ticks)}: ${outcome}`;
  const unchecked = `An earlier version's simulation played ${formatCount(uncheckedTicks, 'tick')}, which this one can show but cannot check`;
  return ticks === uncheckedTicks
    ? `The file is whole. ${unchecked}. As recorded: ${outcome}`
    : `${unchecked}. The other ${follow(ticks - uncheckedTicks)}: ${outcome}`;
}
