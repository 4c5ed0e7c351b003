// The slowest frame of the load forecast, while a player previews a command on their fort.
import assert from 'node:assert';
import { readContentFromDisk } from '../src/cli/content-files';
import { METRE, TICKS_PER_SECOND } from '../src/fixed';
import { StressForecaster } from '../src/scenes/input/forecaster';
import {
  countFortRows,
  createWorld,
  PLAYER_FORTS,
  ignoreEvents,
  NO_COMMANDS,
  planCommand,
  ALL_PLAYERS,
  fortRows,
  step,
} from '../src/sim';
import type { Command, Rules, World } from '../src/sim';
import { battleMod, FULL_CAPACITY, STANDARD_BATTLE } from './battle';
import { figure, mustBeUnder, type BenchFigure, type BenchPartResult } from './figure';
import { maxOf, minPerStep } from './statistics';

const RUNS = 5;
/** How long the match has run before the preview. */
const PLAYED_TICKS = 5 * TICKS_PER_SECOND;

/** A box to build, a gun to mount and a strut to recycle, each as high on the fort as it is allowed. */
function draftsFor(world: World, rules: Rules): Command[] {
  const gun = rules.devices.findIndex(({ saveName }) => saveName === 'machine-gun');
  const ids = fortRows(world.struts, PLAYER_FORTS[0]).map((row) => world.struts.id[row]);
  const drafts: ((id: number) => Command)[] = [
    (strut) => ({ kind: 'extrude', strut, material: 0, dx: 0, dy: METRE }),
    (site) => ({ kind: 'mount', device: gun, site }),
    (piece) => ({ kind: 'recycle', piece }),
  ];
  return drafts.map((draft) => {
    const id = ids.findLast((each) => !planCommand(world, rules, ALL_PLAYERS[0], draft(each)).refusal);
    assert(id, `The fort has no place for a command of the kind "${draft(0).kind}".`);
    return draft(id);
  });
}

function timeForecasts(rules: Rules): BenchFigure[] {
  const world = createWorld(rules);
  while (world.tick < PLAYED_TICKS) step(world, rules, NO_COMMANDS, ignoreEvents);
  const drafts = draftsFor(world, rules);
  const forecaster = new StressForecaster(rules);
  const framesFor = (draft: Command) => {
    const times: number[] = [];
    forecaster.update(world, ALL_PLAYERS[0], undefined);
    for (;;) {
      const startMs = performance.now();
      const forecast = forecaster.update(world, ALL_PLAYERS[0], draft);
      times.push(performance.now() - startMs);
      if (forecast) return times;
    }
  };
  const runs = Array.from({ length: RUNS }, () => drafts.map(framesFor));
  const struts = countFortRows(world.struts, PLAYER_FORTS[0]).toLocaleString('en');
  return [
    mustBeUnder(
      `The slowest frame, with ${struts} struts a fort`,
      maxOf(minPerStep(runs.map((run) => run.flat()))),
      'ms',
      2,
    ),
    figure('The same in its first run, with compiling and noise', maxOf(runs[0].flat()), 'ms'),
    figure('The longest wait for a forecast', maxOf(runs[0].map((frames) => frames.length)), 'frames'),
  ];
}

export async function measure(): Promise<BenchPartResult> {
  // One column fewer than full capacity leaves room for the box.
  const sizes = [
    { ...STANDARD_BATTLE, columns: 33 },
    { ...FULL_CAPACITY, columns: FULL_CAPACITY.columns - 1 },
  ];
  const forts = sizes.map((size) => readContentFromDisk({ map: 'empty' }, [battleMod(size)]));
  return {
    figures: [readContentFromDisk({ map: 'meadow' }), ...forts].flatMap(({ rules }) => timeForecasts(rules)),
  };
}
