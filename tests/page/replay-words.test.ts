import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeReplay, encodeReplay } from '../../src/match/replay';
import { ReplayPlaybackMatch } from '../../src/match/replay/replay-playback-match';
import { withReplayErrorNotice } from '../../src/ui/replays/files';
import { describeMatchOutcome } from '../../src/ui/replays/summary';
import { withSegment } from '../replay/forgery';

const file = new Uint8Array(
  readFileSync(new URL('../replay/fixtures/replay-0.1.0.strutfall', import.meta.url)),
);
const badStart = withSegment(decodeReplay(file), 0, { keyframe: new Uint8Array(40) });

test.each([
  ['It is not a Strutfall replay or saved game', new Uint8Array(0)],
  ['It was made by a newer version of the game', file.with(16, 200)],
  ['It is cut short', file.subarray(0, -1)],
  ['It is damaged', file.with(-50, file.at(-50) ^ 1)],
  ['It is damaged', encodeReplay(badStart)],
])('a player is told "%s", with no tick or field', async (words, bytes) => {
  const opening = withReplayErrorNotice(
    'duel.strutfall',
    () => new ReplayPlaybackMatch(decodeReplay(bytes), () => 0),
  );
  await expect(opening).rejects.toThrow(`duel.strutfall cannot be opened. ${words}.`);
});

test('the list names the side that won, if both players have one name', () => {
  const outcome = { winner: 1, reason: 'left' };
  expect(describeMatchOutcome({ outcome, names: ['Sam', 'Sam'] })).toBe('Orange won: Blue left');
});
