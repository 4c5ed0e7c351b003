// Matches in IndexedDB. Each has a summary, a header, and a record for each segment, so that a write is small.
import { promisifyRequest } from 'idb-keyval';
import { indexedDbStore } from '../browser/database';
import type { RecordingSummary } from './summary';

export const withRecordingStore = indexedDbStore('matches');

/** The range of keys of a match's segments, from the index `first` on. */
export const segmentKeyRange = (id: string, first: number) =>
  IDBKeyRange.bound(['segment', id, first], ['segment', id, Infinity]);

/** The summary of every stored match, the latest first. */
export async function listRecordings(): Promise<RecordingSummary[]> {
  const summaries = await withRecordingStore('readonly', (store) =>
    promisifyRequest<RecordingSummary[]>(store.getAll(IDBKeyRange.bound(['summary'], ['summary', []]))),
  );
  return summaries.toSorted((first, second) => second.writtenAtMs - first.writtenAtMs);
}

export async function deleteRecording(id: string): Promise<void> {
  await withRecordingStore('readwrite', (store) => {
    for (const key of [['summary', id], ['header', id], segmentKeyRange(id, 0)]) store.delete(key);
    return promisifyRequest(store.transaction);
  });
}
