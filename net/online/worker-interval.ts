// A hidden tab's timers slow to one a minute, by when a broker has dropped it. A worker's timers do not.
const WORKER_SOURCE = 'onmessage = ({ data: [id, ms] }) => setTimeout(() => postMessage(id), ms)';

const callbacks = new Map<number, () => void>();
let lastId = 0;
let worker: Worker | undefined;

function startWorker(): Worker {
  const started = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' })));
  started.addEventListener('message', ({ data }: MessageEvent<number>) => callbacks.get(data)?.());
  return started;
}

/** Repeats `action` until the returned function is called. Each run schedules the next, so none pile up. */
export function setWorkerInterval(intervalMs: number, action: () => void): () => void {
  const id = ++lastId;
  const schedule = (): void => (worker ??= startWorker()).postMessage([id, intervalMs], []);
  callbacks.set(id, () => {
    schedule();
    action();
  });
  schedule();
  return () => void callbacks.delete(id);
}
