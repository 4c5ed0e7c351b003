import assert from 'node:assert';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { topologyOf, ignoreEvents, NO_COMMANDS, step } from '../../src/sim';
import { solveSprings } from '../../src/sim/structure/solver';
import { createTrussScene } from './scene';
import { median } from '../statistics';

const WINDOWS = 5;
const TICKS_PER_WINDOW = 600;

/** How much the heap grew, plus what any collection on the way freed. */
function bytesAllocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

/** The median leaves out windows in which the compiler installed code. */
function bytesPerTick(prepare: () => () => void): number {
  const windows = Array.from({ length: WINDOWS }, () => {
    const tick = prepare();
    const bytes = bytesAllocatedBy(() => {
      for (let done = 0; done < TICKS_PER_WINDOW; done++) tick();
    });
    return bytes - bytesAllocatedBy(() => {});
  });
  return median(windows) / TICKS_PER_WINDOW;
}

/** Measures the bytes allocated in a tick, on the scene with rope and build grace added. */
export function measureAllocation() {
  const { rules, start } = createTrussScene({ isRigged: true });
  const { holds, batches } = topologyOf(start(), rules);
  const hasRope = rules.scenario.struts.some(({ material }) => rules.materials[material].tensionOnly);
  assert(holds.length > 0 && batches.length > 0 && hasRope);

  const measure = (tick: (world: ReturnType<typeof start>) => void) =>
    bytesPerTick(() => {
      const world = start();
      return () => tick(world);
    });
  const kept: object[] = [{}];
  return {
    solverBytes: measure((world) => solveSprings(world, rules)),
    // A control: if this planted object went undetected, so might a real allocation.
    solverAndOneObjectBytes: measure((world) => {
      solveSprings(world, rules);
      kept[0] = { world };
    }),
    wholeTickBytes: measure((world) => step(world, rules, NO_COMMANDS, ignoreEvents)),
  };
}
