// The hot loops on the battle, for any JavaScript engine.
import { compileRules, type UncompiledRuleset } from '../../../src/content';
import {
  topologyOf,
  hashSnapshot,
  ignoreEvents,
  restoreWorld,
  snapshotWorld,
  Snapshot,
  step,
} from '../../../src/sim';
import { solveSprings } from '../../../src/sim/structure/solver';
import { battleCommands, MEASURED_TICKS, startBattle } from '../../battle';
import { mapValues, millisecondsOf } from '../../timing';

const RUNS = 5;

/** Returns each loop's ms a call, in its best run. A run is timed whole, as Firefox's clock counts only milliseconds. */
export function run(ruleset: UncompiledRuleset) {
  const rules = compileRules(ruleset, () => 'the battle');
  const world = startBattle(rules);
  const [start, spare] = [snapshotWorld(world), new Snapshot()];
  const loops = {
    'Solver alone': () => solveSprings(world, rules),
    'Whole tick': () => step(world, rules, battleCommands(world, rules), ignoreEvents),
    'Save, restore and hash': () => {
      restoreWorld(world, snapshotWorld(world, spare));
      hashSnapshot(spare);
    },
  };
  const timeRun = (loop: () => void) => {
    topologyOf(restoreWorld(world, start), rules);
    return millisecondsOf(() => {
      for (let tick = 0; tick < MEASURED_TICKS; tick++) loop();
    });
  };
  return mapValues(
    loops,
    (loop) => Math.min(...Array.from({ length: RUNS }, () => timeRun(loop))) / MEASURED_TICKS,
  );
}
