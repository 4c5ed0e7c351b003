// The files stand for what players have on their disks: once a version is released, its two never change.
// WRITE_FIXTURES=1 makes those of the present version.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { decodeReplay, encodeReplay, Recorder } from '../../src/match/replay';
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
  match.order({ kind: 'surrender' });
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
  const { match, run } = playOn(new Recorder(saved.header, saved));
  const strutCount = match.world.struts.count;
  run(60);
  expect([match.session.tick, match.world.struts.count, match.isOver]).toEqual([2460, strutCount, false]);
});
