// The other engines run on a thread of their own, one request at a time while this one waits. Sharing a
// thread would skew the result: once WebAssembly memory grows, V8 slows every typed array beside it.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Pose } from './engines/engine';
import type { Model } from './model';
import type { Request, RivalName } from './rivals-thread';

export function startRivals(model: Model) {
  const worker = new Worker(new URL('rivals-thread.js', import.meta.url), { workerData: model });
  async function ask<Answer>(request: Request): Promise<Answer> {
    worker.postMessage(request, []);
    const [answer] = await once(worker, 'message');
    return answer as Answer;
  }
  return {
    engine: (name: RivalName) => ({
      time: (calls: number) => ask<number[]>({ kind: 'ticks', name, calls }),
      pose: () => ask<Pose>({ kind: 'pose', name }),
    }),
    timeRapierSnapshot: (calls: number) => ask<number[]>({ kind: 'snapshots', calls }),
    stop: () => worker.terminate(),
  };
}

export type Rivals = ReturnType<typeof startRivals>;
