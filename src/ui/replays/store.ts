import { promisifyRequest } from 'idb-keyval';
import { encodeReplay, ReplayRecorder, type Replay } from '../../match/replay';
import { checkReplayFormat } from '../../match/replay/file';
import { decodeReplayHeader, encodeReplayHeader } from '../../match/replay/header';
import { playerFacingReplayError } from '../../match/replay/replay-error';
import type { ReplaySegment } from '../../match/replay/segment';
import { hashSnapshot } from '../../sim';
import { randomSeed } from '../browser/seed';
import { deleteRecording, listRecordings, withRecordingStore, segmentKeyRange } from './database';
import { pickMatchesToEvict, summariseMatch, type RecordingSummary } from './summary';

export const MATCH_NOT_STORED_TEXT =
  "This browser's storage is full or blocked, so this match is not being kept. You can play on, but it will not survive a reload.";

/** The segments that a reopened recorder came with, which are already stored under that id. */
const reopened = new WeakMap<ReplayRecorder, { id: string; segments: readonly ReplaySegment[] }>();

export const newRecordingId = (kind: string) => `${kind}-${Date.now()}-${randomSeed()}`;

/**
 * Stores the recording now and at each of its changes, and calls `onFailure` or `onStored` after each write.
 * Resolves once the first write has ended.
 */
export function autosaveRecording(
  id: string,
  recorder: ReplayRecorder,
  onFailure?: (notice: string) => void,
  onStored?: () => void,
): Promise<void> {
  const found = reopened.get(recorder);
  /** The segments that are stored whether the pending writes succeed or fail. */
  let stored = found?.id === id ? found.segments : [];
  let writeCount = 0;
  const writeChanges = async (): Promise<void> => {
    const writeNumber = ++writeCount;
    try {
      const replay = recorder.toReplay();
      const firstChanged = stored.findIndex((segment, at) => segment !== replay.segments[at]);
      if (firstChanged >= 0) stored = stored.slice(0, firstChanged);
      const unchangedCount = stored.length;
      if (!(await write(summariseMatch(id, replay, recorder.result), replay, unchangedCount))) {
        // Another tab has deleted the match.
        stored = [];
        return unchangedCount > 0 ? writeChanges() : undefined;
      }
      if (writeNumber === writeCount) stored = replay.segments;
    } catch {
      return onFailure?.(MATCH_NOT_STORED_TEXT);
    }
    onStored?.();
  };
  recorder.onChange = writeChanges;
  const writing = writeChanges();
  evictOldMatches().catch(() => {});
  return writing;
}

/**
 * Stores the recording as a saved game, which stays until the player deletes it. Its id comes from the match and
 * its state, so saving one moment twice stores it once. Rejects if storage is full or blocked.
 */
export async function storeAsSavedGame(recorder: ReplayRecorder): Promise<void> {
  const replay = recorder.toReplay();
  const id = `saved-${replay.header.startedAtMs}-${recorder.lastTick}-${hashSnapshot(recorder.snapshot)}`;
  await write(summariseMatch(id, replay, recorder.result, true), replay, 0);
}

/** Stores a match from a file, replacing nothing. Returns false if it is stored already. May throw a ReplayError. */
export async function addRecording(
  replay: Replay,
  fields: Pick<RecordingSummary, 'isSaved' | 'writtenAtMs'>,
) {
  const { isSaved, writtenAtMs } = fields;
  const { result } = new ReplayRecorder(replay.header, replay);
  const summary = summariseMatch(newRecordingId('imported'), replay, result, isSaved);
  const alike = (await listRecordings()).filter(
    (each) => each.isSaved === isSaved && each.ticks === summary.ticks,
  );
  const stored = await Promise.all(alike.map(({ id }) => readRecording(id).catch(() => undefined)));
  if (stored.some((each) => each && indexedDB.cmp(encodeReplay(each), encodeReplay(replay)) === 0))
    return false;
  return write({ ...summary, writtenAtMs, isImported: true }, replay, 0);
}

/** A recorder that continues a stored match, for `autosaveRecording`. Undefined if the match is missing or unreadable. */
export async function reopenRecording(id: string): Promise<ReplayRecorder | undefined> {
  try {
    const replay = await readRecording(id);
    const recorder = new ReplayRecorder(replay.header, replay);
    reopened.set(recorder, { id, segments: replay.segments });
    return recorder;
  } catch {
    return undefined;
  }
}

/** Rejects with a ReplayError if the match is gone or is in another format. */
export async function readRecording(id: string): Promise<Replay> {
  const [summary, header, segments] = await withRecordingStore('readonly', (store) =>
    Promise.all([
      promisifyRequest<RecordingSummary | undefined>(store.get(['summary', id])),
      promisifyRequest<Uint8Array | undefined>(store.get(['header', id])),
      promisifyRequest<ReplaySegment[]>(store.getAll(segmentKeyRange(id, 0))),
    ]),
  );
  if (!summary || !header) throw playerFacingReplayError('It is no longer stored');
  const { format, outcome } = summary;
  checkReplayFormat(format);
  const ending = outcome && 'reason' in outcome ? outcome : undefined;
  return { header: decodeReplayHeader(header), segments, ending };
}

async function evictOldMatches() {
  const old = pickMatchesToEvict(await listRecordings(), Date.now());
  await Promise.all(old.map(({ id }) => deleteRecording(id)));
}

/**
 * Writes all but the first `unchangedCount` segments, in one transaction that changes nothing if it fails. Says whether
 * the whole recording is now there.
 */
async function write(summary: RecordingSummary, { header, segments }: Replay, unchangedCount: number) {
  const { id } = summary;
  const storedCount = await withRecordingStore('readwrite', async (store) => {
    store.delete(segmentKeyRange(id, unchangedCount));
    for (let at = unchangedCount; at < segments.length; at++) store.put(segments[at], ['segment', id, at]);
    if (unchangedCount === 0) store.put(encodeReplayHeader(header), ['header', id]);
    store.put(summary, ['summary', id]);
    const counting = store.count(segmentKeyRange(id, 0));
    // Commit now, since a transaction that is left to commit by itself is lost if the page is closing.
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    return counting.result;
  });
  return storedCount === segments.length;
}
