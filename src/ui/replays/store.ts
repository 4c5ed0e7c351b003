import { promisifyRequest } from 'idb-keyval';
import { encodeReplay, Recorder, type Replay } from '../../match/replay';
import { refuseOtherFormat } from '../../match/replay/file';
import { decodeHeader, encodeHeader } from '../../match/replay/header';
import { plainRefusal } from '../../match/replay/replay-error';
import type { Segment } from '../../match/replay/segment';
import { hashSnapshot } from '../../sim';
import { randomSeed } from '../browser/seed';
import { deleteRecording, inStore, listRecordings, segmentsFrom } from './database';
import { pickEvictions, summarise, type Summary } from './summary';

export const NOT_STORED =
  "This browser's storage is full or blocked, so this match is not being kept. You can play on, but it will not survive a reload.";

/** The segments that a reopened recorder came with, which need no writing under that id. */
const reopened = new WeakMap<Recorder, { id: string; segments: readonly Segment[] }>();

export const newRecordingId = (kind: string) => `${kind}-${Date.now()}-${randomSeed()}`;

/**
 * Writes the recording now, and at each of its changes, and calls `onTrouble` or `onStored` after each write.
 * Resolves once the first has ended.
 */
export function keepRecording(
  id: string,
  recorder: Recorder,
  onTrouble?: (notice: string) => void,
  onStored?: () => void,
): Promise<void> {
  const found = reopened.get(recorder);
  /** The segments that are stored whether the writes in hand work or fail. */
  let stored = found?.id === id ? found.segments : [];
  let writeCount = 0;
  const writeChanges = async (): Promise<void> => {
    const writeNumber = ++writeCount;
    try {
      const replay = recorder.toReplay();
      const firstChanged = stored.findIndex((segment, at) => segment !== replay.segments[at]);
      if (firstChanged >= 0) stored = stored.slice(0, firstChanged);
      const keptCount = stored.length;
      if (!(await write(summarise(id, replay, recorder.result, false), replay, keptCount))) {
        // Another tab has deleted the match.
        stored = [];
        return keptCount > 0 ? writeChanges() : undefined;
      }
      if (writeNumber === writeCount) stored = replay.segments;
    } catch {
      return onTrouble?.(NOT_STORED);
    }
    onStored?.();
  };
  recorder.onChange = writeChanges;
  const writing = writeChanges();
  evictOldMatches().catch(() => {});
  return writing;
}

/**
 * Keeps the recording as it is now, until the player deletes it. A save is named by its match and its state, so
 * one moment is kept once. Rejects if storage is full or blocked.
 */
export async function saveRecording(recorder: Recorder): Promise<void> {
  const replay = recorder.toReplay();
  const id = `saved-${replay.header.startedAtMs}-${recorder.lastTick}-${hashSnapshot(recorder.snapshot)}`;
  await write(summarise(id, replay, recorder.result, true), replay, 0);
}

/** Keeps a match from a file, and replaces nothing. False if the same one is stored already. May throw a ReplayError. */
export async function addRecording(
  replay: Replay,
  { isSaved, writtenAtMs }: Pick<Summary, 'isSaved' | 'writtenAtMs'>,
): Promise<boolean> {
  const { result } = new Recorder(replay.header, replay);
  const summary = summarise(newRecordingId('imported'), replay, result, isSaved);
  const alike = (await listRecordings()).filter(
    (each) => each.isSaved === isSaved && each.ticks === summary.ticks,
  );
  const stored = await Promise.all(alike.map(({ id }) => readRecording(id).catch(() => undefined)));
  if (stored.some((each) => each && isSameRecording(each, replay))) return false;
  return write({ ...summary, writtenAtMs, isImported: true }, replay, 0);
}

function isSameRecording(first: Replay, second: Replay): boolean {
  return indexedDB.cmp(encodeReplay(first), encodeReplay(second)) === 0;
}

/** Undefined if there is no such match, or if it cannot be read. Pass it to `keepRecording` to go on. */
export async function reopenRecording(id: string): Promise<Recorder | undefined> {
  try {
    const replay = await readRecording(id);
    const recorder = new Recorder(replay.header, replay);
    reopened.set(recorder, { id, segments: replay.segments });
    return recorder;
  } catch {
    return undefined;
  }
}

/** Rejects with the reason. */
export async function readRecording(id: string): Promise<Replay> {
  const [summary, header, segments] = await inStore('readonly', (store) =>
    Promise.all([
      promisifyRequest<Summary | undefined>(store.get(['summary', id])),
      promisifyRequest<Uint8Array | undefined>(store.get(['header', id])),
      promisifyRequest<Segment[]>(store.getAll(segmentsFrom(id, 0))),
    ]),
  );
  if (!summary || !header) throw plainRefusal('It is no longer stored');
  const { format, outcome } = summary;
  refuseOtherFormat(format);
  return {
    header: decodeHeader(header),
    segments,
    ending: outcome && 'reason' in outcome ? outcome : undefined,
  };
}

async function evictOldMatches(): Promise<void> {
  await Promise.all(pickEvictions(await listRecordings(), Date.now()).map(({ id }) => deleteRecording(id)));
}

/**
 * Writes all but the first `keptCount` segments, in one transaction that changes nothing if it fails. Says whether
 * the whole recording is now there.
 */
async function write(summary: Summary, replay: Replay, keptCount: number): Promise<boolean> {
  const { id } = summary;
  const { header, segments } = replay;
  const storedCount = await inStore('readwrite', async (store) => {
    store.delete(segmentsFrom(id, keptCount));
    for (let at = keptCount; at < segments.length; at++) store.put(segments[at], ['segment', id, at]);
    if (keptCount === 0) store.put(encodeHeader(header), ['header', id]);
    store.put(summary, ['summary', id]);
    const counting = store.count(segmentsFrom(id, 0));
    // Left to commit by itself, it would be lost with a page that is closing.
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    return counting.result;
  });
  return storedCount === segments.length;
}
