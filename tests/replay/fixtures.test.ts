// The files stand for what players have on their disks: once a version is released, its two never change.
// Those named edge-* hold what a released version stored by mistake.
// WRITE_FIXTURES=1 makes those of the present version.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { decodeReplay, encodeReplay, ReplayRecorder } from '../../src/match/replay';
import { branchReplayAt } from '../../src/match/replay/playback';
import { verifyReplay } from '../../src/match/replay/verify';
import { playOn, recordDuel, watch } from './support';

const FOLDER = path.join(import.meta.dirname, 'fixtures');
const nameOf = (kind) => `${kind}-${version}.strutfall`;

if (process.env.WRITE_FIXTURES) {
  const { recorder } = recordDuel(1, 2400);
  const write = (kind, fields) =>
    writeFileSync(
      path.join(FOLDER, nameOf(kind)),
      encodeReplay({ ...recorder.toReplay(), header: { ...recorder.header, version, ...fields } }),
    );
  write('saved', { seats: { side: 0, opponent: 'hard' } });
  const { match, run } = playOn(recorder);
  match.issueCommand({ kind: 'surrender' });
  run(60);
  write('replay', { names: ['<b>Ada</b>', 'Bo'] });
}

const fixtures = (kind) => readdirSync(FOLDER).filter((name) => name.startsWith(kind));
const open = (name) => decodeReplay(readFileSync(path.join(FOLDER, name)));

test('this version leaves a replay and a saved game for later ones to open', () => {
  expect(readdirSync(FOLDER)).toEqual(expect.arrayContaining(['replay', 'saved'].map(nameOf)));
});

test.each(fixtures('replay'))('%s still plays to its ending', (name) => {
  const { match, session, run } = watch(open(name));
  run(session.playback.lastTick);
  expect(session.damage).toBeUndefined();
  expect(match.result).toEqual({ winner: 1, cause: 'surrender', tick: 2401 });
});

test.each(fixtures('saved'))('%s still resumes, with its forts standing', (name) => {
  const saved = open(name);
  const { match, run } = playOn(new ReplayRecorder(saved.header, saved));
  const strutCount = match.world.struts.count;
  run(60);
  expect([match.session.tick, match.world.struts.count, match.isOver]).toEqual([2460, strutCount, false]);
});

test.each(fixtures(''))('%s is not called damaged', (name) => {
  const replay = open(name);
  expect(verifyReplay(replay).ticks).toBe(replay.segments.at(-1).endTick);
});

test.each(fixtures('edge'))('%s, with places beyond the edge of the world, plays and resumes', (name) => {
  const replay = open(name);
  const { session, run } = watch(replay);
  run(session.playback.lastTick);
  expect([session.damage, session.isAtEnd]).toEqual([undefined, true]);
  const resumed = playOn(new ReplayRecorder(replay.header, replay));
  resumed.run(10);
  expect(resumed.session.tick).toBe(session.tick + 10);
});

test('a target that 0.1.0 painted at the wrong end of the world is forgotten', () => {
  const replay = open('edge-wrapped-shot-0.1.0.strutfall');
  const { forts } = playOn(new ReplayRecorder(replay.header, replay)).match.world;
  expect([forts.shotCount[0], forts.paintX[0], forts.paintEndTick[0]]).toEqual([1, 0, 0]);
});

test("of a match that was taken over from an earlier version's, the new part is checked", () => {
  const replay = open('replay-0.1.0.strutfall');
  const branch = branchReplayAt(replay, 1300, {
    ...replay.header,
    version,
    seats: { side: 0, opponent: null },
  });
  playOn(branch).run(100);
  expect(verifyReplay(branch.toReplay())).toMatchObject({ ticks: 1400, uncheckedTicks: 1200 });
});
