import { zlibSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { tryDecodeKeyframe, decodeReplay, encodeReplay } from '../../src/match/replay';
import { decodeReplayHeader, encodeReplayHeader } from '../../src/match/replay/header';
import { decodeKeyframeOrThrow } from '../../src/match/replay/keyframe';
import { REPLAY_MIGRATIONS } from '../../src/match/replay/migrate';
import { decodeRecordedTicks } from '../../src/match/replay/segment';
import { verifyReplay } from '../../src/match/replay/verify';
import { editBlock, editKeyframe, withSegment } from './forgery';
import { content, recordDuel } from './support';

const { rules } = content;
const { recorder } = recordDuel(1, 700);
const file = recorder.toFile();
const replay = decodeReplay(file);
const { keyframe, moves } = replay.segments[1];
const stateIn = (bytes) => decodeKeyframeOrThrow(bytes, rules).snapshot.words;
const check = (forged) => () => verifyReplay(decodeReplay(encodeReplay(forged)));

function migrateWith(migration) {
  REPLAY_MIGRATIONS.push(migration);
  onTestFinished(() => void REPLAY_MIGRATIONS.pop());
}

test.each([
  ['is empty', new Uint8Array(0), 'not a Strutfall replay'],
  ['is of a later format', file.with(16, 2), 'format 2, and this game reads format 1'],
  ['is cut short', file.subarray(0, -1), 'cut short after tick 600'],
  ['has a changed byte', file.with(-50, file.at(-50) ^ 1), 'damaged after tick 600'],
  ['has more at its end', Buffer.concat([file, file]), 'past its end'],
  ['is too large', { length: 257e6 }, 'larger than 256 MB'],
  [
    'repeats a stretch',
    encodeReplay(withSegment(replay, 2, replay.segments[1])),
    'out of order after tick 600',
  ],
  [
    'never ends',
    encodeReplay(withSegment(replay, 2, { endTick: 2e9, tickCount: 0 })),
    'longer than 24 hours',
  ],
])('a file that %s is refused', (_, bytes, message) => {
  expect(() => decodeReplay(bytes)).toThrow(message);
});

test('a forged command, state or start is caught at its tick', () => {
  let tick;
  const fewer = editBlock(moves, ({ description }) => (tick = description.commands.pop()[0] + 1));
  expect(check(withSegment(replay, 1, { moves: fewer }))).toThrow(`tick ${tick} `);
  for (const [at, forgedTick] of [0, 600, 700].entries()) {
    const richer = editKeyframe(replay.segments[at].keyframe, (column) => column('forts.metal')[0]++);
    expect(check(withSegment(replay, at, { keyframe: richer }))).toThrow(`tick ${forgedTick} `);
  }
});

test.each([
  ['struts.a', 30_000, 'struts.a[0] is 30000'],
  ['struts.material', 250, 'struts.material[0] is 250'],
  ['struts.restLength', 0, 'struts.restLength[0] is 0'],
  ['struts.fort', 2, 'two joints of its fort'],
  ['devices.kind', -1, 'devices.kind[0] is -1'],
  ['nodes.x', 400 << 22, 'too far apart'],
])('a state with %s of %i is refused', (field, value, message) => {
  const forged = editKeyframe(keyframe, (column) => (column(field)[0] = value));
  expect(() => decodeKeyframeOrThrow(forged, rules)).toThrow(message);
  expect(tryDecodeKeyframe(forged, rules)).toBeUndefined();
});

test('a zip bomb is refused, whether it states its size or lies', () => {
  const zeros = zlibSync(new Uint8Array(10e6), { level: 1 });
  const bomb = (stated) => Buffer.concat([new Uint8Array(Uint32Array.of(stated, 0).buffer), zeros]);
  expect(() => decodeKeyframeOrThrow(bomb(4e9), rules)).toThrow('more than 4 MB');
  expect(() => decodeKeyframeOrThrow(bomb(1e6), rules)).toThrow('the size that it states');
});

test('a state is read by name: columns may move, go, or be new', () => {
  const other = editKeyframe(keyframe, (_, plain) => {
    const [, fields] = plain.description.tables[0];
    const row = fields.map((field, at) => [field, plain.words[1 + at]]);
    const changed = [['weather', 7], ...row.filter(([field]) => field !== 'outcome').toReversed()];
    plain.description.tables[0][1] = changed.map(([field]) => field);
    const rest = plain.words.subarray(1 + fields.length);
    plain.words = Int32Array.from([1, ...changed.map(([, value]) => value), ...rest, 1, 9]);
    plain.description.tables.push(['clouds', ['x']]);
  });
  expect(stateIn(other)).toEqual(stateIn(keyframe));
});

test('commands are read by name: one that has gone is dropped, and so is a field', () => {
  const other = editBlock(moves, ({ description: { commands } }) => {
    commands[0][2].colour = 3;
    commands.push([0, 0, { kind: 'constructor', x: 1 }]);
  });
  expect(decodeRecordedTicks(other, 600)).toEqual(decodeRecordedTicks(moves, 600));
});

test('a migration upgrades what an earlier game stored, and nothing that a later one did', () => {
  const oldHeader = editBlock(
    encodeReplayHeader(replay.header),
    ({ description }) => delete description.ruleset.Physics.Gravity,
  );
  const oldState = editKeyframe(keyframe, (_, { description }) => (description.tables[0][1][0] = 'frame'));
  const oldMoves = editBlock(moves, ({ description }) => (description.commands[0][2].kind += '-old'));
  expect(() => decodeReplayHeader(oldHeader)).toThrow(/made by version 0.1.0.*Gravity/);
  migrateWith({
    ruleset: ({ Physics }) => (Physics.Gravity = content.ruleset.Physics.Gravity),
    state: (state) => state.get('match').columns.set('tick', state.get('match').columns.get('frame')),
    command: (command) => (command.kind = command.kind.replace('-old', '')),
  });
  expect(decodeReplayHeader(oldHeader).content.rules).toEqual(rules);
  expect(stateIn(oldState)).toEqual(
    recordDuel(1, 600)
      .recorder.toReplay()
      .segments.map((each) => stateIn(each.keyframe))[1],
  );
  expect(decodeRecordedTicks(oldMoves, 600)).toEqual(decodeRecordedTicks(moves, 600));
  const newer = editBlock(
    keyframe,
    ({ description }) => (description.revision = REPLAY_MIGRATIONS.length + 1),
  );
  expect(() => stateIn(newer)).toThrow('from a newer game');
});
