import * as v from 'valibot';
import { compileRules } from '../content';
import type { GameContent } from '../match/lobby';
import { PageConfigSchema, type PageConfig } from '../match/page-config';
import { Notice, SERVER_SILENT } from './notice';
import type { LuaReply, LuaRequest } from './workers/lua';

const CONFIG_TIMEOUT_MS = 8000;
/** Long enough to fetch the worker over a slow line. Lua's own limit stops a loop much sooner. */
const LUA_TIMEOUT_MS = 30_000;

export async function fetchConfig(): Promise<PageConfig> {
  try {
    const response = await fetch('config.json', { signal: AbortSignal.timeout(CONFIG_TIMEOUT_MS) });
    return v.parse(PageConfigSchema, await response.json());
  } catch {
    throw new Notice(SERVER_SILENT);
  }
}

/** Code that is fetched when first needed can only fail to come if the server is gone. */
export function fetchCode<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch(() => Promise.reject(new Notice(SERVER_SILENT)));
}

/** Runs the base game's Lua and the mods'. */
export async function loadGameContent(request: LuaRequest): Promise<GameContent> {
  const worker = new Worker(new URL('./workers/lua.ts', import.meta.url), { type: 'module' });
  const reply = await new Promise<LuaReply>((resolve) => {
    setTimeout(() => resolve({ problem: 'Loading the game and its mods took too long.' }), LUA_TIMEOUT_MS);
    worker.addEventListener('message', ({ data }: MessageEvent<LuaReply>) => resolve(data));
    worker.addEventListener('error', ({ message }) => resolve({ problem: message || SERVER_SILENT }));
    worker.postMessage(request, []);
  });
  worker.terminate();
  if ('problem' in reply) throw new Notice(reply.problem);
  return { ...reply, rules: compileRules(reply.ruleset, () => 'the rules') };
}
