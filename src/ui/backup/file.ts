// A backup as one file, with a line of JSON for each item; docs/storage.md gives the layout.
import * as v from 'valibot';
import { formatCount } from '../../match/format-count';
import { decodeJson, encodeJson } from '../../match/json-message';
import { UserFacingError } from '../errors';

export const BROWSER_BACKUP_EXTENSION = '.strutfall-backup';
const MAX_BYTES = 1_000_000_000;
const MAX_ITEMS = 10_000;
const LIMITS = `a backup holds at most ${MAX_BYTES / 1e9} GB and ${MAX_ITEMS.toLocaleString('en-GB')} items`;
const FORMAT = 'strutfall-backup';
const VERSION = 1;
const MAX_HEADER_BYTES = 1000;
const NEWLINE = 0x0a;

const text = v.string();
const texts = v.record(text, text);
const timeMs = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const HeaderSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  itemCount: v.fallback(v.number(), 0),
});

const ItemSchema = v.variant('kind', [
  v.object({ kind: v.literal('map'), id: text, name: text, savedAtMs: timeMs, text }),
  v.object({
    kind: v.literal('mod'),
    folder: v.pipe(text, v.regex(/^[^/]+$/)),
    name: text,
    description: text,
    priority: v.number(),
    addedFrom: v.picklist(['folder', 'zip']),
    files: texts,
    skipped: v.optional(texts),
    warnings: v.pipe(v.array(v.object({ file: text, message: text })), v.readonly()),
  }),
  v.object({ kind: v.literal('match'), name: text, isSaved: v.boolean(), writtenAtMs: timeMs, base64: text }),
  v.object({ kind: v.literal('settings'), stored: texts }),
]);

export type BackupItem = v.InferOutput<typeof ItemSchema>;

/** Throws a Notice if the backup would be too large to be read back. */
export function writeBackup(items: readonly BackupItem[]): Blob {
  const lines = [{ format: FORMAT, version: VERSION, itemCount: items.length }, ...items];
  const file = new Blob(lines.flatMap((line) => [encodeJson(line) as BlobPart, '\n']));
  if (file.size <= MAX_BYTES && items.length <= MAX_ITEMS) return file;
  throw new UserFacingError(
    `Not exported: ${LIMITS}. Download some matches under Replays and saves, and delete them.`,
  );
}

/** Skips damaged lines, and says so in `problems`. Rejects with a Notice if the file as a whole cannot be used. */
export async function readBackup(file: File) {
  const refusal = (cause: string) => new UserFacingError(`${file.name} cannot be imported: ${cause}.`);
  const linesOf = (part: Blob) =>
    part.arrayBuffer().then(splitLines, () => Promise.reject(refusal('it cannot be read')));

  const [first = ''] = await linesOf(file.slice(0, MAX_HEADER_BYTES));
  const header = decodeJson(HeaderSchema, first);
  if (!header)
    throw refusal(
      `it is not a backup, which Export everything makes and names *${BROWSER_BACKUP_EXTENSION}. A single map, mod or replay is added on its own page`,
    );
  if (header.version !== VERSION)
    throw refusal(`it is a backup of version ${header.version}, and this game reads version ${VERSION}`);
  if (file.size > MAX_BYTES || header.itemCount > MAX_ITEMS) throw refusal(LIMITS);

  const items = (await linesOf(file)).flatMap((line) => decodeJson(ItemSchema, line) ?? []);
  const lostCount = header.itemCount - items.length;
  const loss = `${file.name} is damaged or cut short: ${lostCount} of its ${formatCount(header.itemCount, 'item')} could not be read.`;
  return { items, problems: lostCount > 0 ? [loss] : [] };
}

/** Splits bytes, since the file may be longer than a string can be. Stops after as many lines as a backup may have. */
function splitLines(buffer: ArrayBuffer) {
  const bytes = new Uint8Array(buffer);
  const lines: Uint8Array[] = [];
  for (let start = 0, end; start < bytes.length && lines.length <= MAX_ITEMS; start = end) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
  }
  return lines;
}
