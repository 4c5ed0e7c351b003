import { afterEach, expect, test, vi } from 'vitest';
import { MachineSpeedAdjustedTimer } from '../../src/content/lua/speed-adjusted-timer';

afterEach(() => void vi.restoreAllMocks());

/** The seconds of work allowed under a limit of 1 s, on a machine whose benchmark takes `benchmarkMs`. */
function secondsAllowed(benchmarkMs, sleepMs = 0) {
  let [nowMs, workedMs, readings] = [0, 0, 0];
  // A second reading with no work in between marks the end of a benchmark.
  vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += readings++ > 0 ? benchmarkMs : 0));
  const timer = new MachineSpeedAdjustedTimer();
  timer.during(() => {
    nowMs += sleepMs;
    do [nowMs, workedMs, readings] = [nowMs + 10, workedMs + 10, 0];
    while (!timer.isPast(1000));
  });
  return workedMs / 1000;
}

test.each([
  ['a fast machine gets exactly the limit', 1, 0, 1],
  ['a machine that is five times slower gets five times as long', 25, 0, 5],
  ['a very slow machine gets at most twelve times as long', 5000, 0, 12],
  ["an hour's sleep costs a quarter of a second", 1, 3_600_000, 0.75],
])('%s', (_, benchmarkMs, sleepMs, seconds) => {
  expect(secondsAllowed(benchmarkMs, sleepMs)).toBeCloseTo(seconds, 1);
});
