import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { EXIT_CODES, jsonOption } from '../src/cli/options';
import { formatFigure, type BenchPartResult } from './figure';

const PARTS: Record<string, () => Promise<{ measure(): Promise<BenchPartResult> }>> = {
  solver: () => import('./solver'),
  tick: () => import('./tick'),
  terrain: () => import('./terrain'),
  bot: () => import('./bot'),
  forecast: () => import('./forecast'),
  replay: () => import('./replay'),
  binary: () => import('./binary'),
  'bad-mods': () => import('./bad-mods'),
  server: () => import('./server'),
  rollback: () => import('./page/rollback'),
  draw: () => import('./page/draw'),
  lobby: () => import('./page/lobby'),
  heap: () => import('./page/heap'),
  engines: () => import('./page/engines'),
};

/** Runs a part in its own process, so that its compiled code and its garbage cannot affect the next part. */
async function measureInChild(name: string): Promise<BenchPartResult> {
  const child = fork(import.meta.filename, [name]);
  let part: BenchPartResult | undefined;
  child.on('message', (message) => (part = message as BenchPartResult));
  await once(child, 'close');
  if (!part) throw new Error(`The part "${name}" failed.`);
  return part;
}

async function report(names: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const machine = `Node ${process.version}, ${process.arch}, ${availableParallelism()} cores (${cpus()[0]?.model})`;
  if (!json) console.log(machine);
  const parts: Record<string, BenchPartResult> = {};
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
    parts[name] = await measureInChild(name);
    if (!json) console.log(['', name, ...parts[name].figures.map(formatFigure)].join('\n'));
  }
  if (json) console.log(JSON.stringify({ machine, parts }));
  const figures = Object.values(parts).flatMap((part) => part.figures);
  if (figures.some(({ target }) => target && !target.isMet)) process.exitCode = EXIT_CODES.failed;
}

if (process.send) {
  const { measure } = await PARTS[process.argv[2]]();
  process.send(await measure(), () => process.exit());
} else {
  await new Command('node dist/bench/main.js')
    .description('Times the game, and exits with 1 if it misses a target.')
    .addArgument(
      new Argument('[parts...]', 'what to time; all, if none is named').choices(Object.keys(PARTS)),
    )
    .addOption(jsonOption())
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_CODES.wrongUsage))
    .action(report)
    .parseAsync();
}
