// The solver and the snapshot beside Box2D, Rapier and planck, on one swaying truss.
import { atLeast, figure, under, type Part } from '../figure';
import { measureAllocation } from './allocation';
import { raceEngines } from './race';
import { startRivals } from './rivals';
import { timeRollbacks, timeSnapshots } from './rollback';
import { createScene, modelOf } from './scene';

/** No object on the heap is smaller than this. */
const SMALLEST_OBJECT_BYTES = 12;

const ENGINE_NAMES = {
  solver: 'Strutfall solver, 14 substeps',
  wholeTick: 'Strutfall whole tick',
  box2d: 'Box2D v3, 14 substeps',
  box2dDefault: 'Box2D v3, its default 4',
  rapier: 'Rapier deterministic, 14 substeps',
  planck: 'planck, 14 substeps',
};

export async function measure(): Promise<Part> {
  const scene = createScene();
  const rivals = startRivals(modelOf(scene));
  const { struts, swayMm, engines } = await raceEngines(scene, rivals);
  // Rollbacks come first, so that saving and hashing are compiled, as they are a few seconds into a match.
  const rollback = await timeRollbacks(scene);
  const snapshot = await timeSnapshots(scene, rivals);
  await rivals.stop();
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
      atLeast('Solver against Box2D at 14 substeps', box2d.tickMs / solver.tickMs, '×', 8),
      atLeast('Whole tick against Box2D at 4', box2dDefault.tickMs / wholeTick.tickMs, '×', 2),
      atLeast('Save + restore + hash against Rapier', snapshot.rapierMs / snapshot.oursMs, '×', 50),
      under('Allocated by the solver in a tick', allocation.solverBytes, 'B', 1),
      atLeast(
        'The same with one object planted',
        allocation.solverAndOneObjectBytes,
        'B',
        SMALLEST_OBJECT_BYTES,
      ),
    ],
  };
}
