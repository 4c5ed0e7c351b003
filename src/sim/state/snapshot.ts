import { hashWords, type Hash } from '../../fixed';
import { World } from '../model';

/** Below this many rows a loop beats a block copy. */
const SHORT_COLUMN = 32;

/** The live rows of a column, and their place in a snapshot. */
interface ColumnViews {
  readonly column: Int32Array;
  readonly at: number;
  readonly live: Int32Array;
  readonly saved: Int32Array;
}

/** A world's live rows, packed: for each table its count, then each column in turn. */
export class Snapshot {
  words = new Int32Array(0);
  wordCount = 0;
  structureStamp: object = {};
  /** Cached views of each long column. Making a view costs as much as copying through it. */
  views: ColumnViews[] = [];
}

function viewsOf(
  snapshot: Snapshot,
  index: number,
  column: Int32Array,
  at: number,
  count: number,
): ColumnViews {
  const kept: ColumnViews | undefined = snapshot.views[index];
  if (kept?.column === column && kept.at === at && kept.live.length === count) return kept;
  const saved = snapshot.words.subarray(at, at + count);
  return (snapshot.views[index] = { column, at, live: column.subarray(0, count), saved });
}

export function snapshotWorld(world: World, into = new Snapshot()): Snapshot {
  let needed = 0;
  for (const { table, columns } of world.layout) needed += 1 + table.count * columns.length;
  // The buffer has room to spare, so that a growing fort does not allocate on every tick.
  if (into.words.length < needed) {
    into.words = new Int32Array(needed + (needed >> 1));
    into.views = [];
  }

  const { words } = into;
  let at = 0;
  let index = 0;
  for (const { table, columns } of world.layout) {
    const { count } = table;
    words[at++] = count;
    if (count === 0) continue;
    for (const column of columns) {
      if (count > SHORT_COLUMN) {
        const { live, saved } = viewsOf(into, index++, column, at, count);
        saved.set(live);
      } else for (let row = 0; row < count; row++) words[at + row] = column[row];
      at += count;
    }
  }
  into.wordCount = at;
  into.structureStamp = world.structureStamp;
  return into;
}

export function restoreWorld(world: World, from: Snapshot): World {
  const { words, structureStamp } = from;
  let at = 0;
  let index = 0;
  for (const { table, columns } of world.layout) {
    const count = words[at++];
    table.count = count;
    if (count === 0) continue;
    for (const column of columns) {
      if (count > SHORT_COLUMN) column.set(viewsOf(from, index++, column, at, count).saved);
      else for (let row = 0; row < count; row++) column[row] = words[at + row];
      at += count;
    }
  }
  world.structureStamp = structureStamp;
  return world;
}

export function hashSnapshot({ words, wordCount }: Snapshot): Hash {
  return hashWords(words, wordCount);
}

export function snapshotToBytes({ words, wordCount }: Snapshot): Uint8Array {
  return new Uint8Array(words.slice(0, wordCount).buffer);
}

/** A world to inspect, or undefined if the bytes do not fit the layout. Its values are unchecked. */
export function worldFromBytes(bytes: Uint8Array): World | undefined {
  if (bytes.length % Int32Array.BYTES_PER_ELEMENT !== 0) return undefined;
  const words = new Int32Array(Uint8Array.from(bytes).buffer);
  const world = new World();
  let at = 0;
  for (const { columns } of world.layout) {
    const count = words[at];
    if (!(count >= 0 && count <= columns[0].length)) return undefined;
    at += 1 + count * columns.length;
  }
  if (at !== words.length) return undefined;
  return restoreWorld(world, Object.assign(new Snapshot(), { words, wordCount: at }));
}

export interface StateDifference {
  /** The table and column that differ, such as `nodes.x` or `struts.count`. */
  readonly field: string;
  /** The first row that differs, with both of its values. */
  readonly row: number;
  readonly ours: number;
  readonly theirs: number;
  readonly differingRows: number;
}

export function diffWorlds(ours: World, theirs: World): StateDifference[] {
  const differences: StateDifference[] = [];
  const compare = (field: string, left: ArrayLike<number>, right: ArrayLike<number>, rowCount: number) => {
    const rows = [...Array(rowCount).keys()].filter((row) => left[row] !== right[row]);
    if (rows.length === 0) return;
    const [row] = rows;
    differences.push({ field, row, ours: left[row], theirs: right[row], differingRows: rows.length });
  };
  ours.layout.forEach(({ name, table, fields, columns }, tableIndex) => {
    const other = theirs.layout[tableIndex];
    compare(`${name}.count`, [table.count], [other.table.count], 1);
    const sharedRows = Math.min(table.count, other.table.count);
    fields.forEach((field, at) => compare(`${name}.${field}`, columns[at], other.columns[at], sharedRows));
  });
  return differences;
}
