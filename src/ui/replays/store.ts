// Matches in IndexedDB. Each has a summary, a header, and a record for each segment, so that a write is small.
import { createStore, promisifyRequest } from 'idb-keyval';
import { Recorder, ReplayError, type Ending } from '../../match/replay';
import { FORMAT_VERSION } from '../../match/replay/file';
import { decodeHeader, encodeHeader } from '../../match/replay/header';
import type { Segment } from '../../match/replay/segment';
import { summarise, type Summary } from './summary';

/** Of finished matches, and as many again of unfinished ones. Saved games are not counted. */
export const KEPT_MATCHES = 20;

/** An unfinished match written to this lately may be open, and paused, in another tab. */
const IN_PLAY_MS = 24 * 3600_000;

export const NOT_STORED =
  "This browser's storage is full or blocked, so this match is not being kept. You can play on, but it will not survive a reload.";

const inStore = createStore('strutfall-matches', 'matches');
const SUMMARIES = () => IDBKeyRange.bound(['summary'], ['summary', []]);
const segmentsFrom = (id: string, first: number) =>
  IDBKeyRange.bound(['segment', id, first], ['segment', id, Infinity]);

/** The segments that a reopened recorder came with, which need no writing under that id. */
const reopened = new WeakMap<Recorder, { id: string; segments: readonly Segment[] }>();

/** Writes the recording now, and at each of its changes. `onTrouble` is called once, if a write fails. */
export function keepRecording(id: string, recorder: Recorder, onTrouble?: (notice: string) => void): void {
  const found = reopened.get(recorder);
  let written = found?.id === id ? found.segments : [];
  let hasFailed = false;
  recorder.onChange = () => {
    const writing = write(id, recorder, written, false, (segments) => (written = segments));
    writing.catch(() => {
      written = [];
      if (!hasFailed) onTrouble?.(NOT_STORED);
      hasFailed = true;
    });
  };
  recorder.flush();
  evictOldMatches().catch(() => {});
}

/** Keeps the recording as it is now, until the player deletes it. Rejects if storage is full or blocked. */
export function saveRecording(id: string, recorder: Recorder): Promise<void> {
  return write(id, recorder, [], true, () => {});
}

/** Undefined if there is no such match, or if it cannot be read. Pass it to `keepRecording` to go on. */
export function reopenRecording(id: string): Promise<Recorder | undefined> {
  return readRecording(id).catch(() => undefined);
}

/** Rejects with the reason. */
export async function readRecording(id: string): Promise<Recorder> {
  const [summary, header, segments] = await inStore('readonly', (store) =>
    Promise.all([
      promisifyRequest<Summary | undefined>(store.get(['summary', id])),
      promisifyRequest<Uint8Array | undefined>(store.get(['header', id])),
      promisifyRequest<Segment[]>(store.getAll(segmentsFrom(id, 0))),
    ]),
  );
  if (!summary || !header) throw new ReplayError('It is no longer stored');
  if (summary.format !== FORMAT_VERSION) throw new ReplayError(`It is stored in format ${summary.format}`);
  const ending = summary.outcome && 'reason' in summary.outcome ? (summary.outcome as Ending) : undefined;
  const recorder = new Recorder(decodeHeader(header), { segments, ending });
  reopened.set(recorder, { id, segments });
  return recorder;
}

/** The latest first. */
export async function listRecordings(): Promise<Summary[]> {
  const summaries = await inStore('readonly', (store) =>
    promisifyRequest<Summary[]>(store.getAll(SUMMARIES())),
  );
  return summaries.toSorted((first, second) => second.writtenAtMs - first.writtenAtMs);
}

export function deleteRecording(id: string): Promise<void> {
  return inStore('readwrite', (store) => {
    for (const key of [['summary', id], ['header', id], segmentsFrom(id, 0)]) store.delete(key);
    return promisifyRequest(store.transaction);
  });
}

async function evictOldMatches(): Promise<void> {
  const recent = (await listRecordings()).filter(({ isSaved }) => !isSaved);
  const finished = recent.filter(({ outcome }) => outcome).slice(KEPT_MATCHES);
  const unfinished = recent.filter(({ outcome }) => !outcome).slice(KEPT_MATCHES);
  const abandoned = unfinished.filter(({ writtenAtMs }) => Date.now() - writtenAtMs > IN_PLAY_MS);
  await Promise.all([...finished, ...abandoned].map(({ id }) => deleteRecording(id)));
}

/** One transaction, so that what is stored is always a whole recording. */
async function write(
  id: string,
  recorder: Recorder,
  written: readonly Segment[],
  isSaved: boolean,
  onStarted: (segments: readonly Segment[]) => void,
): Promise<void> {
  const replay = recorder.toReplay();
  const { header, segments } = replay;
  const summary: Summary = {
    id,
    format: FORMAT_VERSION,
    isSaved,
    writtenAtMs: Date.now(),
    ...summarise(recorder, replay),
  };
  const firstNew = segments.findIndex((segment, at) => segment !== written[at]);
  const keptCount = firstNew < 0 ? segments.length : firstNew;
  onStarted(segments);
  await inStore('readwrite', (store) => {
    const putSegments = (from: number, to: number) => {
      for (let at = from; at < to; at++) store.put(segments[at], ['segment', id, at]);
    };
    store.delete(segmentsFrom(id, keptCount));
    putSegments(keptCount, segments.length);
    store.put(summary, ['summary', id]);
    if (keptCount === 0) store.put(encodeHeader(header), ['header', id]);
    else {
      // Another tab may have deleted the match, or an earlier write may have failed.
      const counting = store.count(segmentsFrom(id, 0));
      counting.addEventListener('success', () => {
        if (counting.result === segments.length) return;
        store.put(encodeHeader(header), ['header', id]);
        putSegments(0, keptCount);
      });
    }
    return promisifyRequest(store.transaction);
  });
}
