import { readFileSync, statSync } from 'node:fs';
import { Command } from 'commander';
import { version } from '../../../package.json';
import { decodeReplay, refuseOversizedFile, ReplayError } from '../../match/replay';
import { verifyReplay, type Verdict } from '../../match/replay/verify';
import { jsonOption } from '../options';
import { refusingAsFile } from '../replay-files';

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

function describe({ ticks, winner, cause, hash }: Verdict): string {
  const outcome = cause === null ? 'undecided' : `${winner ? `${winner} wins` : 'nobody wins'} (${cause})`;
  return `All ${ticks} ticks follow: ${outcome}, hash ${hash}`;
}
