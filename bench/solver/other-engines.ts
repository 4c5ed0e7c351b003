// The other engines run on a thread of their own, one request at a time while the main thread waits. Sharing a
// thread would skew the result: once WebAssembly memory grows, V8 slows every typed array beside it.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { JointPositions } from './engines/engine';
import type { SpringModel } from './model';
import type { EngineRequest, OtherEngineName } from './other-engines-worker';

export function startOtherEngines(model: SpringModel) {
  const worker = new Worker(new URL('other-engines-worker.js', import.meta.url), { workerData: model });
  async function ask<Answer>(request: EngineRequest): Promise<Answer> {
    worker.postMessage(request, []);
    const [answer] = await once(worker, 'message');
    return answer as Answer;
  }
  return {
    engine: (name: OtherEngineName) => ({
      time: (calls: number) => ask<number[]>({ kind: 'ticks', name, calls }),
      pose: () => ask<JointPositions>({ kind: 'pose', name }),
    }),
    timeRapierSnapshot: (calls: number) => ask<number[]>({ kind: 'snapshots', calls }),
    stop: () => worker.terminate(),
  };
}

export type OtherEngines = ReturnType<typeof startOtherEngines>;
