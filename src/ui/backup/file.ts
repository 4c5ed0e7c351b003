// A backup as one file, with a line of JSON for each item; docs/storage.md gives the layout.
import * as v from 'valibot';
import { decodeJson, encodeJson } from '../../match/json-message';
import { formatCount } from '../../match/format-count';
import { Notice } from '../notice';

export const BACKUP_EXTENSION = '.strutfall-backup';
const LARGEST_BYTES = 1_000_000_000;
const MOST_ITEMS = 10_000;
const LIMITS = `a backup holds at most ${LARGEST_BYTES / 1e9} GB and ${MOST_ITEMS.toLocaleString('en-GB')} items`;
const FORMAT = 'strutfall-backup';
const VERSION = 1;
const LONGEST_HEADER_BYTES = 1000;
const NEWLINE = 0x0a;

const texts = v.record(v.string(), v.string());
const timeMs = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const HeaderSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  itemCount: v.fallback(v.number(), 0),
});

const ItemSchema = v.variant('kind', [
  v.object({
    kind: v.literal('map'),
    id: v.string(),
    name: v.string(),
    savedAtMs: timeMs,
    text: v.string(),
  }),
  v.object({
    kind: v.literal('mod'),
    folder: v.pipe(v.string(), v.regex(/^[^/]+$/)),
    name: v.string(),
    description: v.string(),
    priority: v.number(),
    addedFrom: v.picklist(['folder', 'zip']),
    files: texts,
    skipped: v.optional(texts),
    warnings: v.pipe(v.array(v.object({ file: v.string(), message: v.string() })), v.readonly()),
  }),
  v.object({
    kind: v.literal('match'),
    name: v.string(),
    isSaved: v.boolean(),
    writtenAtMs: timeMs,
    base64: v.string(),
  }),
  v.object({ kind: v.literal('settings'), stored: texts }),
]);

export type Item = v.InferOutput<typeof ItemSchema>;
export type ItemOf<Kind extends Item['kind']> = Extract<Item, { kind: Kind }>;

export interface Backup {
  readonly items: readonly Item[];
  /** What is missing from the file, in a player's words. */
  readonly problems: readonly string[];
}

/** Throws a Notice if it would be too large to be read back. */
export function writeBackup(items: readonly Item[]): Blob {
  const lines = [{ format: FORMAT, version: VERSION, itemCount: items.length }, ...items];
  const file = new Blob(lines.flatMap((line) => [encodeJson(line) as BlobPart, '\n']));
  if (file.size <= LARGEST_BYTES && items.length <= MOST_ITEMS) return file;
  throw new Notice(
    `Not exported: ${LIMITS}. Download some matches under Replays and saves, and delete them.`,
  );
}

/** A damaged line costs only its own item. Rejects with a Notice if the file as a whole cannot be used. */
export async function readBackup(file: File): Promise<Backup> {
  const refusal = (cause: string) => new Notice(`${file.name} cannot be imported: ${cause}.`);
  const linesOf = (part: Blob) =>
    part.arrayBuffer().then(splitLines, () => Promise.reject(refusal('it cannot be read')));

  const [first = ''] = await linesOf(file.slice(0, LONGEST_HEADER_BYTES));
  const header = decodeJson(HeaderSchema, first);
  if (!header)
    throw refusal(
      `it is not a backup, which Export everything makes and names *${BACKUP_EXTENSION}. A single map, mod or replay is added on its own page`,
    );
  if (header.version !== VERSION)
    throw refusal(`it is a backup of version ${header.version}, and this game reads version ${VERSION}`);
  if (file.size > LARGEST_BYTES || header.itemCount > MOST_ITEMS) throw refusal(LIMITS);

  const items = (await linesOf(file)).flatMap((line) => decodeJson(ItemSchema, line) ?? []);
  const lostCount = header.itemCount - items.length;
  const loss = `${file.name} is damaged or cut short: ${lostCount} of its ${formatCount(header.itemCount, 'item')} could not be read.`;
  return { items, problems: lostCount > 0 ? [loss] : [] };
}

/** As bytes, since the whole file may be longer than a string can be. It stops where a backup must end. */
function splitLines(buffer: ArrayBuffer): Uint8Array[] {
  const bytes = new Uint8Array(buffer);
  const lines: Uint8Array[] = [];
  for (let start = 0, end; start < bytes.length && lines.length <= MOST_ITEMS; start = end) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
  }
  return lines;
}
