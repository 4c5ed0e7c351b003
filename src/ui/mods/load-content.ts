import { compileRules } from '../../content';
import type { MapSource } from '../../content/lua';
import type { GameContent } from '../../match/game-content';
import { fetchConfig } from '../loading';
import { Notice, SERVER_SILENT } from '../notice';
import type { LuaReply, LuaRequest } from '../workers/lua';

/** Long enough to fetch the worker over a slow line. Lua's own limit stops a loop much sooner. */
const LUA_TIMEOUT_MS = 30_000;

export interface Wanted {
  /** A shipped or a mod's map by name, or a map file. */
  readonly map?: string | MapSource;
  /** Folders under mods/ to add to the mods that are on. */
  readonly shippedMods?: readonly string[];
}

/** Runs the base game's Lua, and that of the mods that are on. Rejects with a Notice. */
export async function loadGameContent({ map, shippedMods = [] }: Wanted = {}): Promise<GameContent> {
  const request: LuaRequest = { mods: (await fetchConfig()).mods, shippedMods, map };
  const worker = new Worker(new URL('../workers/lua.ts', import.meta.url), { type: 'module' });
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
