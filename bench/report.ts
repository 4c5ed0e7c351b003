import type { measureAllocation } from './allocation';
import type { raceEngines } from './race';
import type { timeRollbacks, timeSnapshots } from './rollback';
import type { timeTerrain } from './terrain';

export interface Figures extends Awaited<ReturnType<typeof raceEngines>> {
  readonly machine: string;
  readonly snapshot: Awaited<ReturnType<typeof timeSnapshots>>;
  readonly rollback: Awaited<ReturnType<typeof timeRollbacks>>;
  readonly allocation: ReturnType<typeof measureAllocation>;
  readonly terrain: Awaited<ReturnType<typeof timeTerrain>>;
}

export interface Target {
  readonly name: string;
  readonly value: number;
  readonly needs: string;
  readonly isMet: boolean;
}

/** No object on the heap is smaller than this. */
const SMALLEST_OBJECT_BYTES = 12;

const atLeast = (name: string, value: number, limit: number): Target => ({
  name,
  value,
  needs: `at least ${limit}`,
  isMet: value >= limit,
});

const under = (name: string, value: number, limit: number): Target => ({
  name,
  value,
  needs: `under ${limit}`,
  isMet: value < limit,
});

export function judge({ engines, snapshot, allocation, terrain }: Figures): Target[] {
  const { solver, wholeTick, box2d, box2dDefault } = engines;
  const { solverBytes, solverAndOneObjectBytes } = allocation;
  return [
    atLeast('Solver, times faster than Box2D at 14 substeps', box2d.tickMs / solver.tickMs, 6),
    atLeast('Whole tick, times faster than Box2D at 4', box2dDefault.tickMs / wholeTick.tickMs, 1),
    atLeast('Save + restore + hash, times faster than Rapier', snapshot.rapierMs / snapshot.oursMs, 50),
    under('Solver, bytes allocated a tick', solverBytes, 1),
    atLeast('The same with one object planted', solverAndOneObjectBytes, SMALLEST_OBJECT_BYTES),
    under('A map of 16,384 samples, ms to load at first', terrain.firstLoadMs, 200),
    under('The same, ms to load again', terrain.loadMs, 200),
    under('The same, ms for a brush step', terrain.brushStepMs, 4),
    under('The same, for a step that moves the forts', terrain.brushStepUnderFortMs, 4),
  ];
}

const ENGINE_NAMES: Record<keyof Figures['engines'], string> = {
  solver: 'Strutfall solver, 14 substeps',
  wholeTick: 'Strutfall whole tick',
  box2d: 'Box2D v3, 14 substeps',
  box2dDefault: 'Box2D v3, its default 4',
  rapier: 'Rapier deterministic, 14 substeps',
  planck: 'planck, 14 substeps',
};

const row = (label: string, ...cells: string[]) =>
  label.padEnd(50) + cells.map((cell) => cell.padStart(12)).join('');
const ms = (milliseconds: number) => `${milliseconds.toFixed(3)} ms`;

export function formatReport(figures: Figures, targets: readonly Target[]): string {
  const { machine, struts, swayMm, engines, snapshot, rollback, allocation } = figures;
  return [
    machine,
    '',
    row(`${struts} struts, swaying by ${swayMm.toFixed(0)} mm`, 'median', 'worst error'),
    ...Object.entries(ENGINE_NAMES).map(([engine, label]) => {
      const { tickMs, errorMm } = engines[engine as keyof typeof engines];
      return row(label, ms(tickMs), `${errorMm.toFixed(2)} mm`);
    }),
    '',
    row('Strutfall save + restore + hash', ms(snapshot.oursMs)),
    row('Rapier snapshot + restore', ms(snapshot.rapierMs)),
    row('30-tick rollback', ms(rollback.steadyMs)),
    row('30-tick rollback in which a strut breaks', ms(rollback.withBreakMs)),
    row('Allocated by a whole tick', `${allocation.wholeTickBytes.toFixed(0)} B`),
    '',
    ...targets.map(
      ({ name, value, needs, isMet }) =>
        `${row(name, value.toFixed(2))}  ${isMet ? 'met' : 'MISSED'}: ${needs}`,
    ),
  ].join('\n');
}
