import { promisifyRequest } from 'idb-keyval';
import { Recorder, ReplayError, type Replay } from '../../match/replay';
import { FORMAT_VERSION } from '../../match/replay/file';
import { decodeHeader, encodeHeader } from '../../match/replay/header';
import type { Segment } from '../../match/replay/segment';
import { deleteRecording, inStore, listRecordings, segmentsFrom } from './database';
import { pickEvictions } from './eviction';
import { summarise, type Summary } from './summary';

export const NOT_STORED =
  "This browser's storage is full or blocked, so this match is not being kept. You can play on, but it will not survive a reload.";

/** The segments that a reopened recorder came with, which need no writing under that id. */
const reopened = new WeakMap<Recorder, { id: string; segments: readonly Segment[] }>();

/**
 * Writes the recording now, and at each of its changes. `onTrouble` is called once, if a write fails.
 * Resolves to whether the first write worked.
 */
export function keepRecording(
  id: string,
  recorder: Recorder,
  onTrouble?: (notice: string) => void,
): Promise<boolean> {
  const found = reopened.get(recorder);
  let written = found?.id === id ? found.segments : [];
  let hasFailed = false;
  const writeChanges = async (): Promise<boolean> => {
    const replay = recorder.toReplay();
    const earlier = written;
    written = replay.segments;
    try {
      if (await write(summarise(id, replay, recorder.result, false), replay, earlier)) return true;
      // Another tab has deleted the match, or an earlier write has failed.
      written = [];
      return earlier.length > 0 && writeChanges();
    } catch {
      written = [];
      if (!hasFailed) onTrouble?.(NOT_STORED);
      hasFailed = true;
      return false;
    }
  };
  recorder.onChange = writeChanges;
  const writing = writeChanges();
  evictOldMatches().catch(() => {});
  return writing;
}

/** Keeps the recording as it is now, until the player deletes it. Rejects if storage is full or blocked. */
export async function saveRecording(id: string, recorder: Recorder): Promise<void> {
  const replay = recorder.toReplay();
  await write(summarise(id, replay, recorder.result, true), replay, []);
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
  if (!summary || !header) throw new ReplayError('It is no longer stored');
  const { format, outcome } = summary;
  if (format !== FORMAT_VERSION)
    throw new ReplayError(`It is stored in format ${format}, and this game reads format ${FORMAT_VERSION}`);
  return {
    header: decodeHeader(header),
    segments,
    ending: outcome && 'reason' in outcome ? outcome : undefined,
  };
}

async function evictOldMatches(): Promise<void> {
  await Promise.all(pickEvictions(await listRecordings(), Date.now()).map(({ id }) => deleteRecording(id)));
}

/** Writes what differs from `written`, in one transaction, and says whether the whole recording is now there. */
async function write(summary: Summary, replay: Replay, written: readonly Segment[]): Promise<boolean> {
  const { id } = summary;
  const { header, segments } = replay;
  const firstNew = segments.findIndex((segment, at) => segment !== written[at]);
  const keptCount = firstNew < 0 ? segments.length : firstNew;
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
