import { folderName, LUA_FILES } from '../layer';
import { suggestClosestWord } from '../suggest';

export const MAX_FILE_WARNINGS = 20;

/** The warning for a file that the game never uses. Undefined if the file does not look meant for the game. */
export function describeUnusedFile(path: string): string | undefined {
  if (/\.lua(\.\w+)?$/i.test(path) && !/^types\/|\.(bak|orig|swp)$/.test(path)) {
    // Forts has weapons/weapon_list.lua and the like.
    const meant =
      suggestClosestWord(folderName(path), LUA_FILES) ?? suggestClosestWord(path.split('/')[0], LUA_FILES);
    const place = path.includes('/') ? ", at the top of the mod's folder" : '';
    return `it is never run; ${meant ? `did you mean ${meant}${place}?` : `a mod's files are ${LUA_FILES.join(', ')}${place}`}`;
  }
  if (/^[^/]+\.json$/i.test(path)) return 'it is never used; a map goes in the folder maps';
  if (/^pictures\/[^/]+\.(jpe?g|gif|webp|bmp|svg)$/i.test(path)) return 'it is never used; export it as PNG';
  const misnamed = /^(maps?\/.+\.json|pictures?\/.+\.png)$/i.test(path);
  return misnamed ? 'it is never used; it must lie directly in the folder maps or pictures' : undefined;
}
