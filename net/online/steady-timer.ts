// A hidden tab's own timers slow to one a minute, by when a broker has given up on it. A worker's do not.
const WORKER_SOURCE = 'onmessage = ({ data: [id, ms] }) => setTimeout(() => postMessage(id), ms)';

const beats = new Map<number, () => void>();
let lastId = 0;
let worker: Worker | undefined;

function startWorker(): Worker {
  const started = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' })));
  started.addEventListener('message', ({ data }: MessageEvent<number>) => beats.get(data)?.());
  return started;
}

/** Repeats `action` until the result is called. Each beat asks for the next, so a busy page finds no backlog. */
export function every(intervalMs: number, action: () => void): () => void {
  const id = ++lastId;
  const askForBeat = (): void => (worker ??= startWorker()).postMessage([id, intervalMs], []);
  beats.set(id, () => {
    askForBeat();
    action();
  });
  askForBeat();
  return () => void beats.delete(id);
}
