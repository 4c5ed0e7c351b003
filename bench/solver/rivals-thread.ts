import { parentPort, workerData } from 'node:worker_threads';
import { SUBSTEPS_PER_TICK } from '../../src/fixed';
import { box2dEngine } from './engines/box2d';
import { planckEngine } from './engines/planck';
import { rapierEngine } from './engines/rapier';
import { referenceEngine } from './engines/reference';
import type { Model } from './model';
import { timerOf } from '../timing';

const BOX2D_DEFAULT_SUBSTEPS = 4;

const model = workerData as Model;
const engines = {
  reference: referenceEngine(model),
  box2d: box2dEngine(model, SUBSTEPS_PER_TICK),
  box2dDefault: box2dEngine(model, BOX2D_DEFAULT_SUBSTEPS),
  rapier: rapierEngine(model, SUBSTEPS_PER_TICK),
  planck: planckEngine(model, SUBSTEPS_PER_TICK),
};

export type RivalName = keyof typeof engines;
export type Request =
  | { kind: 'ticks'; name: RivalName; calls: number }
  | { kind: 'pose'; name: RivalName }
  | { kind: 'snapshots'; calls: number };

function answer(request: Request) {
  if (request.kind === 'snapshots') return timerOf(engines.rapier.saveAndRestore)(request.calls);
  const { tick, pose } = engines[request.name];
  return request.kind === 'ticks' ? timerOf(tick)(request.calls) : pose();
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request), []));
