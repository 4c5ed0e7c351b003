import { expect, test } from 'vitest';
import { EndReportSchema, judgeEnding } from '../../src/match/online/end-report';
import { ATTENDANCES } from '../../src/match/online/forfeit-timer';
import { LEFT, RIGHT } from '../../src/sim';

/** Every report of a page that is waiting for the other's. */
const OPEN_REPORTS = EndReportSchema.entries.act.options.flatMap((act) =>
  ATTENDANCES.flatMap((attendance) =>
    [null, LEFT, RIGHT, 'draw'].map((result) => ({ act, result, attendance, isFinal: false })),
  ),
);
const PAIRS = OPEN_REPORTS.flatMap((left) => OPEN_REPORTS.map((right) => [left, right]));

test('both players come to the same ending from any two reports', () => {
  const differing = PAIRS.filter(
    ([left, right]) =>
      JSON.stringify(judgeEnding(LEFT, left, right)) !== JSON.stringify(judgeEnding(RIGHT, right, left)),
  );
  expect(differing).toEqual([]);
});

test('a report that is not answered makes nobody the winner', () => {
  expect(new Set(OPEN_REPORTS.map((report) => judgeEnding(LEFT, report, undefined).winner))).toEqual(
    new Set([null]),
  );
});

test('no claim, however sure, beats a player who was present and did not give up', () => {
  const present = { act: 'none', result: null, attendance: 'present', isFinal: false };
  const claims = OPEN_REPORTS.filter(({ act }) => act === 'claimed');
  for (const claim of [...claims, ...claims.map((each) => ({ ...each, isFinal: true }))])
    expect(judgeEnding(LEFT, present, claim).winner).toBe(LEFT);
});
