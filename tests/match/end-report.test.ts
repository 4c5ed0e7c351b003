import { expect, test } from 'vitest';
import { MatchEndReportSchema, endingFromReports } from '../../src/match/online/end-report';
import { ATTENDANCE_STATES } from '../../src/match/online/forfeit-timer';
import { LEFT_TEAM, RIGHT_TEAM } from '../../src/sim';

/** Every report of a page that is waiting for the other's. */
const OPEN_REPORTS = MatchEndReportSchema.entries.act.options.flatMap((act) =>
  ATTENDANCE_STATES.flatMap((attendance) =>
    [null, LEFT_TEAM, RIGHT_TEAM, 'draw'].map((result) => ({ act, result, attendance, isFinal: false })),
  ),
);
const PAIRS = OPEN_REPORTS.flatMap((left) => OPEN_REPORTS.map((right) => [left, right]));

test('both players come to the same ending from any two reports', () => {
  const differing = PAIRS.filter(
    ([left, right]) =>
      JSON.stringify(endingFromReports(LEFT_TEAM, left, right)) !==
      JSON.stringify(endingFromReports(RIGHT_TEAM, right, left)),
  );
  expect(differing).toEqual([]);
});

test('a report that is not answered makes nobody the winner', () => {
  expect(
    new Set(OPEN_REPORTS.map((report) => endingFromReports(LEFT_TEAM, report, undefined).winner)),
  ).toEqual(new Set([null]));
});

test('no claim, however sure, beats a player who was present and did not give up', () => {
  const present = { act: 'none', result: null, attendance: 'present', isFinal: false };
  const claims = OPEN_REPORTS.filter(({ act }) => act === 'claimed');
  for (const claim of [...claims, ...claims.map((each) => ({ ...each, isFinal: true }))])
    expect(endingFromReports(LEFT_TEAM, present, claim).winner).toBe(LEFT_TEAM);
});
