import { parentPort, workerData } from 'node:worker_threads';
import { SUBSTEPS_PER_TICK } from '../../src/fixed';
import { box2dEngine } from './engines/box2d';
import { planckEngine } from './engines/planck';
import { rapierEngine } from './engines/rapier';
import { referenceEngine } from './engines/reference';
import type { SpringModel } from './model';
import { batchTimerOf } from '../timing';

const BOX2D_DEFAULT_SUBSTEPS = 4;

const model = workerData as SpringModel;
const engines = {
  reference: referenceEngine(model),
  box2d: box2dEngine(model, SUBSTEPS_PER_TICK),
  box2dDefault: box2dEngine(model, BOX2D_DEFAULT_SUBSTEPS),
  rapier: rapierEngine(model, SUBSTEPS_PER_TICK),
  planck: planckEngine(model, SUBSTEPS_PER_TICK),
};

export type OtherEngineName = keyof typeof engines;
export type EngineRequest =
  | { kind: 'ticks'; name: OtherEngineName; calls: number }
  | { kind: 'pose'; name: OtherEngineName }
  | { kind: 'snapshots'; calls: number };

function answer(request: EngineRequest) {
  if (request.kind === 'snapshots') return batchTimerOf(engines.rapier.saveAndRestore)(request.calls);
  const { tick, pose } = engines[request.name];
  return request.kind === 'ticks' ? batchTimerOf(tick)(request.calls) : pose();
}

parentPort?.on('message', (request: EngineRequest) => parentPort?.postMessage(answer(request), []));
