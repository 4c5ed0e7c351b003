// The dearest frame of the load forecast, while a player holds a draft over their fort.
import assert from 'node:assert';
import { readContent } from '../src/cli/content-files';
import { METRE, TICKS_PER_SECOND } from '../src/fixed';
import { Forecaster } from '../src/scenes/input/forecaster';
import {
  countOwned,
  createWorld,
  FORTS,
  ignoreEvents,
  NO_COMMANDS,
  planCommand,
  PLAYERS,
  rowsOwned,
  step,
} from '../src/sim';
import type { Command, Rules, World } from '../src/sim';
import { BATTLE, battleMod, FULL_CAPACITY } from './battle';
import { figure, under, type Figure, type Part } from './figure';
import { leastOfEach, worst } from './statistics';

const RUNS = 5;
/** A draft is made in a match that is running. */
const PLAYED_TICKS = 5 * TICKS_PER_SECOND;

/** A box to build, a gun to mount and a strut to recycle, each as high on the fort as it is allowed. */
function draftsFor(world: World, rules: Rules): Command[] {
  const gun = rules.devices.findIndex(({ saveName }) => saveName === 'machine-gun');
  const ids = rowsOwned(world.struts, FORTS[0]).map((row) => world.struts.id[row]);
  const drafts: ((id: number) => Command)[] = [
    (strut) => ({ kind: 'extrude', strut, material: 0, dx: 0, dy: METRE }),
    (site) => ({ kind: 'mount', device: gun, site }),
    (piece) => ({ kind: 'recycle', piece }),
  ];
  return drafts.map((draft) => {
    const id = ids.findLast((each) => !planCommand(world, rules, PLAYERS[0], draft(each)).refusal);
    assert(id, `The fort has no place for a command of the kind "${draft(0).kind}".`);
    return draft(id);
  });
}

function timeForecasts(rules: Rules): Figure[] {
  const world = createWorld(rules);
  while (world.tick < PLAYED_TICKS) step(world, rules, NO_COMMANDS, ignoreEvents);
  const drafts = draftsFor(world, rules);
  const forecaster = new Forecaster(rules);
  const framesFor = (draft: Command) => {
    const times: number[] = [];
    forecaster.follow(world, PLAYERS[0], undefined);
    for (;;) {
      const startMs = performance.now();
      const forecast = forecaster.follow(world, PLAYERS[0], draft);
      times.push(performance.now() - startMs);
      if (forecast) return times;
    }
  };
  const runs = Array.from({ length: RUNS }, () => drafts.map(framesFor));
  const struts = countOwned(world.struts, FORTS[0]).toLocaleString('en');
  return [
    under(
      `The dearest frame, with ${struts} struts a side`,
      worst(leastOfEach(runs.map((run) => run.flat()))),
      'ms',
      2,
    ),
    figure('The same in its first run, with compiling and noise', worst(runs[0].flat()), 'ms'),
    figure('The longest wait for a forecast', worst(runs[0].map((frames) => frames.length)), 'frames'),
  ];
}

export async function measure(): Promise<Part> {
  // A column short of capacity leaves room for the box.
  const sizes = [
    { ...BATTLE, columns: 33 },
    { ...FULL_CAPACITY, columns: FULL_CAPACITY.columns - 1 },
  ];
  const forts = sizes.map((size) => readContent({ map: 'empty' }, [battleMod(size)]));
  return { figures: [readContent({ map: 'meadow' }), ...forts].flatMap(({ rules }) => timeForecasts(rules)) };
}
