import { strToU8, zipSync } from 'fflate';
import { downloadFile } from '../browser/files';

const files = import.meta.glob<string>('/mods/starter/**/*.{lua,md}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Downloads mods/starter as a zip, which holds the folder `my-mod`. */
export function downloadStarterMod(): void {
  const zipped: Record<string, Uint8Array> = {};
  for (const path in files) zipped[path.replace('/mods/starter', 'my-mod')] = strToU8(files[path]);
  downloadFile('my-mod.zip', zipSync(zipped));
}
