// A mod's PNG is checked from its header alone, so that nothing oversized ever reaches a decoder.
import * as v from 'valibot';
import type { ModPicture } from '../sim';
import type { RulesetFaultReporter } from './problems';
import { listSchema, MAX_LUA_LIST_ENTRIES, contentNameSchema, strictObjectSchema } from './schema/values';

export const MAX_PICTURE_BYTES = 250_000;
const MAX_SIDE_PIXELS = 512;
/** The limit on all of a match's pictures together, since they must be sent to the guest. */
const MAX_TOTAL_BYTES = 4_000_000;

const BASE64_PER_BYTE = 4 / 3;
/** The PNG signature, then the length and name of the first chunk. The width and the height follow. */
const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';

const byteCountOf = (base64: string) => Math.floor(base64.replace(/={1,2}$/, '').length / BASE64_PER_BYTE);

/** Returns the picture, or a message that says what is wrong with it. */
function readPicture(base64: string): ModPicture | string {
  if (byteCountOf(base64) > MAX_PICTURE_BYTES) return `it is larger than ${MAX_PICTURE_BYTES / 1000} kB`;
  const bytes = base64.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(base64) ? atob(base64) : '';
  if (!bytes.startsWith(PNG_START))
    return 'it is not a PNG picture, whatever its name says; export it as PNG';
  if (!bytes.includes('IEND')) return 'it is cut short; export it again';
  const readUint32 = (at: number) =>
    [...bytes.slice(at, at + 4)].reduce((value, byte) => value * 256 + byte.charCodeAt(0), 0);
  const [widthPixels, heightPixels] = [PNG_START.length, PNG_START.length + 4].map(readUint32);
  if ([widthPixels, heightPixels].some((side) => side < 1 || side > MAX_SIDE_PIXELS))
    return `it is ${widthPixels} × ${heightPixels} pixels; expected 1 to ${MAX_SIDE_PIXELS} each way`;
  return { base64, widthPixels, heightPixels };
}

export const pictureListSchema = listSchema(
  strictObjectSchema({ Name: contentNameSchema, Png: v.string('base64 text') }),
  MAX_LUA_LIST_ENTRIES,
);

export function validatePictures(
  given: v.InferOutput<typeof pictureListSchema>,
  report: RulesetFaultReporter,
) {
  if (given.reduce((sum, { Png }) => sum + byteCountOf(Png), 0) > MAX_TOTAL_BYTES) {
    report(['Pictures'], `the pictures in use are larger than ${MAX_TOTAL_BYTES / 1e6} MB together`);
    return [];
  }
  const read = given.map(({ Png }) => readPicture(Png));
  read.forEach((result, index) => typeof result === 'string' && report(['Pictures', index], result));
  return read.filter((result) => typeof result !== 'string');
}
