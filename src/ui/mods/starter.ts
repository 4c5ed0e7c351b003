import { strToU8, zipSync } from 'fflate';
import { download } from '../browser/files';

const files = import.meta.glob<string>('/mods/starter/**/*.{lua,md}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Hands the player mods/starter as a zip, which holds the folder `my-mod`. */
export function saveStarter(): void {
  const entries = Object.entries(files).map(([path, text]) => [
    path.replace('/mods/starter', 'my-mod'),
    strToU8(text),
  ]);
  download('my-mod.zip', zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>));
}
