// The solver and the snapshot beside Box2D, Rapier and planck, on one swaying truss.
import { figure, mustBeAtLeast, mustBeUnder, type BenchPartResult } from '../figure';
import { measureAllocation } from './allocation';
import { compareEngines } from './compare-engines';
import { startOtherEngines } from './other-engines';
import { timeRollbacks, timeSnapshots } from './rollback';
import { createTrussScene, springModelOf } from './scene';

/** No object on the heap is smaller than this. */
const MIN_OBJECT_BYTES = 12;

const ENGINE_NAMES = {
  solver: 'Strutfall solver, 14 substeps',
  wholeTick: 'Strutfall whole tick',
  box2d: 'Box2D v3, 14 substeps',
  box2dDefault: 'Box2D v3, its default 4',
  rapier: 'Rapier deterministic, 14 substeps',
  planck: 'planck, 14 substeps',
};

export async function measure(): Promise<BenchPartResult> {
  const scene = createTrussScene();
  const others = startOtherEngines(springModelOf(scene));
  const { struts, swayMm, engines } = await compareEngines(scene, others);
  // Rollbacks come first, so that saving and hashing are compiled, as they are a few seconds into a match.
  const rollback = await timeRollbacks(scene);
  const snapshot = await timeSnapshots(scene, others);
  await others.stop();
  const allocation = measureAllocation();

  const { solver, wholeTick, box2d, box2dDefault } = engines;
  return {
    figures: [
      figure(`${struts} struts sway by`, swayMm, 'mm'),
      ...Object.entries(ENGINE_NAMES).flatMap(([engine, name]) => {
        const { tickMs, errorMm } = engines[engine as keyof typeof engines];
        return [figure(name, tickMs, 'ms'), figure(`${name}: worst error`, errorMm, 'mm')];
      }),
      figure('Strutfall save + restore + hash', snapshot.oursMs, 'ms'),
      figure('Rapier snapshot + restore', snapshot.rapierMs, 'ms'),
      figure('30-tick rollback', rollback.steadyMs, 'ms'),
      figure('30-tick rollback in which a strut breaks', rollback.withBreakMs, 'ms'),
      figure('Allocated by a whole tick', allocation.wholeTickBytes, 'B'),
      mustBeAtLeast('Solver against Box2D at 14 substeps', box2d.tickMs / solver.tickMs, '×', 8),
      mustBeAtLeast('Whole tick against Box2D at 4', box2dDefault.tickMs / wholeTick.tickMs, '×', 2),
      mustBeAtLeast('Save + restore + hash against Rapier', snapshot.rapierMs / snapshot.oursMs, '×', 50),
      mustBeUnder('Allocated by the solver in a tick', allocation.solverBytes, 'B', 1),
      mustBeAtLeast(
        'The same with one object planted',
        allocation.solverAndOneObjectBytes,
        'B',
        MIN_OBJECT_BYTES,
      ),
    ],
  };
}
