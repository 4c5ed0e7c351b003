import { availableParallelism, cpus } from 'node:os';
import { Command } from 'commander';
import { EXIT, jsonOption } from '../src/cli/options';
import { measureAllocation } from './allocation';
import { raceEngines } from './race';
import { formatReport, judge } from './report';
import { startRivals } from './rivals';
import { timeRollbacks, timeSnapshots } from './rollback';
import { createScene, modelOf } from './scene';
import { timeTerrain } from './terrain';

const { json } = new Command('npm run bench --')
  .description('Times the solver beside Box2D, Rapier and planck, and exits with 1 if it misses a target.')
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.wrongUsage))
  .parse()
  .opts<{ json?: boolean }>();

const scene = createScene();
const rivals = startRivals(modelOf(scene));
const figures = {
  machine: `Node ${process.version}, ${process.arch}, ${availableParallelism()} cores (${cpus()[0]?.model})`,
  ...(await raceEngines(scene, rivals)),
  // Rollbacks come first, so that saving and hashing are compiled, as they are a few seconds into a match.
  rollback: await timeRollbacks(scene),
  snapshot: await timeSnapshots(scene, rivals),
  allocation: measureAllocation(),
  terrain: await timeTerrain(),
};
await rivals.stop();
const targets = judge(figures);
console.log(json ? JSON.stringify({ ...figures, targets }) : formatReport(figures, targets));
if (targets.some(({ isMet }) => !isMet)) process.exitCode = EXIT.failed;
