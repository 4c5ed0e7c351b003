import { ContentError } from '../../content/problems';
import { Notice, SERVER_SILENT } from '../notice';
import type { LuaReply, LuaTasks } from '../workers/lua';

/** Long enough to fetch the worker over a slow line. Lua's own limits stop a mod much sooner. */
const TIMEOUT_MS = 30_000;

/** Runs one task in a worker of its own. Rejects with a ContentError, or a Notice if the worker fails. */
export function runLua<Task extends keyof LuaTasks>(task: Task, input: Parameters<LuaTasks[Task]>[0]) {
  type Result = ReturnType<LuaTasks[Task]>;
  const worker = new Worker(new URL('../workers/lua.ts', import.meta.url), { type: 'module' });
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Result>((resolve, reject) => {
    timer = setTimeout(() => reject(new Notice('Loading the game and its mods took too long.')), TIMEOUT_MS);
    worker.addEventListener('message', ({ data }: MessageEvent<LuaReply<Result>>) =>
      'result' in data ? resolve(data.result) : reject(new ContentError(data.problems)),
    );
    worker.addEventListener('error', ({ message }) => reject(new Notice(message || SERVER_SILENT)));
    worker.postMessage([task, input], []);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
