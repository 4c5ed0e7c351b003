import { afterEach, expect, test, vi } from 'vitest';
import { Stopwatch } from '../../src/content/lua/stopwatch';

afterEach(() => void vi.restoreAllMocks());

/** Seconds of work until a limit of one is past, on a machine that takes that long over the yardstick. */
function secondsAllowed(yardstickMs, sleepMs = 0) {
  let [nowMs, workedMs, readings] = [0, 0, 0];
  // A second reading with no work between is the end of a yardstick.
  vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += readings++ > 0 ? yardstickMs : 0));
  const stopwatch = new Stopwatch();
  stopwatch.during(() => {
    nowMs += sleepMs;
    do [nowMs, workedMs, readings] = [nowMs + 10, workedMs + 10, 0];
    while (!stopwatch.isPast(1000));
  });
  return workedMs / 1000;
}

test.each([
  ['a fast machine has the limit itself', 1, 0, 1],
  ['one that is five times too slow has five times as long', 25, 0, 5],
  ['one that hardly moves still comes to an end', 5000, 0, 12],
  ["an hour's sleep costs a quarter of a second", 1, 3_600_000, 0.75],
])('%s', (_, yardstickMs, sleepMs, seconds) => {
  expect(secondsAllowed(yardstickMs, sleepMs)).toBeCloseTo(seconds, 1);
});
