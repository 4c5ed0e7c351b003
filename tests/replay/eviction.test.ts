import { expect, test } from 'vitest';
import { MAX_RECENT_MATCHES, pickMatchesToEvict } from '../../src/ui/replays/summary';

const HOUR_MS = 3600_000;
const NOW_MS = 100 * HOUR_MS;
const outcome = { winner: 0, reason: 'left' };
const many = (name, fields) =>
  Array.from({ length: MAX_RECENT_MATCHES + 1 }, (_, at) => ({
    id: `${name} ${at}`,
    writtenAtMs: 0,
    ...fields,
  }));
const evicted = (...lists) => pickMatchesToEvict(lists.flat(), NOW_MS).map(({ id }) => id);

test('only the oldest are deleted, and finished and unfinished matches are counted apart', () => {
  expect(evicted(many('won', { outcome }), many('left', {}))).toEqual(['won 20', 'left 20']);
});

test('imported matches stay, and do not count towards the limit', () => {
  expect(evicted(many('imported', { outcome, isImported: true }), many('won', { outcome }))).toEqual([
    'won 20',
  ]);
});

test('a saved game stays, and so does a match that may still be in play', () => {
  expect(
    evicted(many('saved', { isSaved: true }), many('live', { writtenAtMs: NOW_MS - HOUR_MS / 2 })),
  ).toEqual([]);
});
