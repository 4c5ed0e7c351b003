// Times the binary's commands, from the start of its process to its exit.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { battleMod, FULL_CAPACITY } from './battle';
import { figure, type BenchPartResult } from './figure';
import { resampledMap } from './resampled-map';
import { batchTimerOf } from './timing';

const RUNS = 2;

function time(name: string, ...args: string[]) {
  const run = () => execFileSync(process.execPath, ['dist/cli/strutfall.js', ...args], { stdio: 'pipe' });
  return figure(name, Math.min(...batchTimerOf(run)(RUNS)) / 1000, 's');
}

export async function measure(): Promise<BenchPartResult> {
  const folder = mkdtempSync(path.join(tmpdir(), 'strutfall-bench-'));
  try {
    const [forts, fineMap, replays] = ['forts', 'fine.json', 'replays'].map((name) =>
      path.join(folder, name),
    );
    mkdirSync(forts);
    for (const [name, text] of Object.entries(battleMod(FULL_CAPACITY).files))
      writeFileSync(path.join(forts, name), text);
    writeFileSync(fineMap, resampledMap('lake', 16_384).text);
    const largest = ['--map', 'empty', '--mod', forts];
    return {
      figures: [
        time('--version', '--version'),
        time('sim: a minute of the meadow', 'sim', '--ticks', '3600'),
        time('sim: ten seconds of 8,000 struts', 'sim', '--ticks', '600', ...largest),
        time('check: a small mod', 'check', 'mods/example-ballista'),
        time('check: a map of 16,384 samples', 'check', fineMap),
        time('duel --save: one match', 'duel', '--first-seed', '3005', '--save', replays),
        time('replay: that match', 'replay', path.join(replays, readdirSync(replays)[0])),
        time('desync: two matches of a minute', 'desync', '--seeds', '2'),
      ],
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
