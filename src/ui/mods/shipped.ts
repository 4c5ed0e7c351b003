// The mods that come with the game. The starter is a download and the tutorial loads its own, so neither is here.
import type { ContentPack } from '../../content/content-pack';

const texts = import.meta.glob<string>(
  ['/mods/**/*.lua', '/mods/*/maps/*.json', '!/mods/*/types/**', '!/mods/{starter,tutorial}/**'],
  { query: '?raw', import: 'default', eager: true },
);
const pictureUrls = import.meta.glob<string>(['/mods/*/pictures/*.png', '!/mods/starter/**'], {
  query: '?inline',
  import: 'default',
  eager: true,
});

/** The files of the shipped mods. Each mod's folder is `mods/NAME`. */
export function shippedMods(): ContentPack[] {
  const pictures = Object.entries(pictureUrls).map(([path, url]) => [path, url.slice(url.indexOf(',') + 1)]);
  const mods = new Map<string, Record<string, string>>();
  for (const [path, text] of [...Object.entries(texts), ...pictures]) {
    const [, folder, inner] = /^\/(mods\/[^/]+)\/(.*)$/.exec(path)!;
    mods.set(folder, { ...mods.get(folder), [inner]: text });
  }
  return [...mods].map(([folder, files]) => ({ folder, files }));
}
