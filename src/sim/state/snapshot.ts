import { hashWords, type Hash } from '../../fixed';
import { World } from './world';

/** A world's live rows, packed: for each table its count, then each column in turn. */
export class Snapshot {
  words = new Int32Array(0);
  wordCount = 0;
  structureStamp: object = {};
}

export function saveWorld(world: World, into = new Snapshot()): Snapshot {
  let needed = 0;
  for (const { table, columns } of world.layout) needed += 1 + table.count * columns.length;
  // With room to spare, so that a growing fort does not allocate on every tick.
  if (into.words.length < needed) into.words = new Int32Array(needed + (needed >> 1));

  const { words } = into;
  let at = 0;
  for (const { table, columns } of world.layout) {
    const { count } = table;
    words[at++] = count;
    for (const column of columns) {
      copyWords(column, 0, words, at, count);
      at += count;
    }
  }
  into.wordCount = at;
  into.structureStamp = world.structureStamp;
  return into;
}

export function restoreWorld(world: World, { words, structureStamp }: Snapshot): World {
  let at = 0;
  for (const { table, columns } of world.layout) {
    const count = words[at++];
    table.count = count;
    for (const column of columns) {
      copyWords(words, at, column, 0, count);
      at += count;
    }
  }
  world.structureStamp = structureStamp;
  return world;
}

/** Below this many words a loop beats making the view that a block copy needs. */
const SHORT_RUN = 32;

function copyWords(from: Int32Array, fromAt: number, to: Int32Array, toAt: number, count: number): void {
  if (count > SHORT_RUN) to.set(from.subarray(fromAt, fromAt + count), toAt);
  else for (let word = 0; word < count; word++) to[toAt + word] = from[fromAt + word];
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
  return at === words.length ? restoreWorld(world, { words, wordCount: at, structureStamp: {} }) : undefined;
}
