import type { MapDocument } from '../../content/map/document';
import { readMapDocument } from '../../content/map/text';
import { decodeText, LARGEST_MAP_BYTES, limitSize } from '../../content/mod-files';
import { refuse } from '../../content/problems';

/** Rejects with a ContentError. */
export async function readMapFile(file: File): Promise<MapDocument> {
  const { name, size } = file;
  if (/\.(zip|lua)$/i.test(name)) refuse(name, 'it is not a map. A mod is added under Mods, in the menu');
  if (file.type.startsWith('image/'))
    refuse(name, 'it is a picture; a map is the JSON file that Export gives');
  limitSize(name, size, LARGEST_MAP_BYTES);
  const bytes = await file.arrayBuffer().catch(() => refuse(name, 'it cannot be read; is it a folder?'));
  return readMapDocument({ file: name, text: decodeText(name, new Uint8Array(bytes)) });
}
