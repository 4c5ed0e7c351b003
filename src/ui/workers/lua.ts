// Lua runs here, in a worker that the page can end, and only plain data leaves.
import { ContentError, type Ruleset } from '../../content';
import { loadContent, type Layer, type MapSource } from '../../content/lua';

export interface LuaRequest {
  readonly mods: readonly Layer[];
  /** Folders under mods/ to add. */
  readonly shippedMods: readonly string[];
  readonly map?: string | MapSource;
}
export type LuaReply = { ruleset: Ruleset; modNames: string[] } | { problem: string };

const shippedFiles = import.meta.glob<string>(['/data/**/*.{lua,json}', '/mods/**/*.{lua,json}'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

function shippedLayer(folder: string): Layer {
  const prefix = `/${folder}/`;
  const files = Object.entries(shippedFiles).filter(([path]) => path.startsWith(prefix));
  return {
    folder,
    files: Object.fromEntries(files.map(([path, text]) => [path.slice(prefix.length), text])),
  };
}

function answer({ mods, shippedMods, map }: LuaRequest): LuaReply {
  const added = shippedMods.filter((name) => !mods.some(({ folder }) => folder === name));
  try {
    const content = loadContent(
      shippedLayer('data'),
      [...mods, ...added.map((name) => shippedLayer(`mods/${name}`))],
      map,
    );
    return { ruleset: content.ruleset, modNames: content.mods.map(({ name }) => name) };
  } catch (error) {
    if (error instanceof ContentError) return { problem: error.message };
    throw error;
  }
}

addEventListener('message', ({ data }: MessageEvent<LuaRequest>) => postMessage(answer(data)));
