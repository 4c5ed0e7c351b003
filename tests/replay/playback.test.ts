import { expect, test } from 'vitest';
import { Bot } from '../../src/bot';
import { decodeReplay } from '../../src/match/replay';
import { branchReplayAt } from '../../src/match/replay/playback';
import { verifyReplay } from '../../src/match/replay/verify';
import { countFortRows, hashSnapshot, snapshotWorld } from '../../src/sim';
import { MatchPresentation } from '../../src/view/presentation';
import { content, playOn, recordDuel, watch } from './support';

const hashOf = ({ world }) => hashSnapshot(snapshotWorld(world));

// Thirty seconds of building, and then the left player surrenders.
const hashes = [];
const { recorder: recorded } = recordDuel(1, 1850, (tick, _snapshot, _inputs, hash) => (hashes[tick] = hash));
const ending = playOn(recorded);
ending.match.issueCommand({ kind: 'surrender' });
ending.run(30);
const replay = decodeReplay(recorded.toFile());

test('a replay verifies, with its winner and its last hash', () => {
  const hash = hashOf(ending.match).toString(16).padStart(8, '0');
  expect(verifyReplay(replay)).toEqual({ ticks: 1880, winner: 'right', cause: 'surrender', hash });
});

test('a seek, either way, shows the very state that was played', () => {
  const { match, session } = watch(replay);
  for (const tick of [1799, 1, 600, 601, 750, 599, 1200]) {
    session.seek(tick);
    session.update();
    expect([session.tick, hashOf(match)]).toEqual([tick, hashes[tick]]);
  }
  expect(match.isApproximate).toBe(false);
});

test("speed scales time, and closing a dialog does not undo the viewer's pause", () => {
  const { match, session, run } = watch(replay);
  session.speed = 4;
  run(10);
  expect([session.tick, session.hashAt(40)]).toEqual([40, hashes[40]]);
  session.isPaused = true;
  match.setPaused(true);
  match.setPaused(false);
  run(10);
  expect(session.tick).toBe(40);
});

test('a replay from a slightly different simulation plays to its true ending, and says so', () => {
  const { rules } = content;
  const heavier = { ...rules, physics: { ...rules.physics, gravity: rules.physics.gravity + 100 } };
  const altered = { ...replay, header: { ...replay.header, content: { ...content, rules: heavier } } };
  const { match, session, run } = watch(altered);
  const exactTicks = [];
  run(1900, () => hashOf(match) === hashes[session.tick] && exactTicks.push(session.tick));
  expect(exactTicks).toEqual([600, 1200, 1800]);
  expect(match.isApproximate).toBe(true);
  expect([match.result, hashOf(match)]).toEqual([ending.match.result, hashOf(ending.match)]);
  expect(() => verifyReplay(altered)).toThrow('tick 1 ');
});

test('an ending that the world does not show holds at the last tick alone', () => {
  const claimed = { winner: 0, reason: 'claimed' } as const;
  const { match, session } = watch({ ...replay, segments: replay.segments.slice(0, 2), ending: claimed });
  for (const [tick, expected] of [
    [600, claimed],
    [0, undefined],
  ] as const) {
    session.seek(tick);
    session.update();
    expect(match.ending).toEqual(expected);
  }
});

test('a recorded ending outranks the result in the state, for the viewer and for the check', () => {
  const unconfirmed = { ...replay, ending: { winner: null, reason: 'unconfirmed' } };
  const { match, session } = watch(unconfirmed);
  session.seek(1880);
  session.update();
  expect([match.result, match.ending]).toEqual([undefined, unconfirmed.ending]);
  expect(verifyReplay(unconfirmed)).toMatchObject({ winner: null, cause: 'unconfirmed' });
});

test('a damaged stretch stops the viewer with its ticks, and a seek gets past it', () => {
  const segments = replay.segments.with(1, { ...replay.segments[1], moves: new Uint8Array(9) });
  const { session, run } = watch({ ...replay, segments });
  run(5);
  expect([session.tick, session.damage]).toEqual([0, expect.stringContaining('tick 0 to tick 600')]);
  session.seek(600);
  run(5);
  expect([session.tick, session.damage]).toEqual([604, undefined]);
});

test('a seek leaves no event to be shown, and what follows is shown afresh', () => {
  const { match, session, run } = watch(replay);
  const shown = (match.game.observer = new MatchPresentation(match.world, match.rules));
  run(100);
  const events = shown.events.take();
  expect(events).not.toEqual([]);
  for (const tick of [1300, 0]) {
    run(100);
    session.seek(tick);
    session.update();
    expect([shown.update(0), shown.events.take()]).toEqual([0, []]);
  }
  run(100);
  shown.update(0);
  expect([shown.jumpCount, shown.events.take()]).toEqual([2, events]);
});

test.each([0, 1] as const)(
  'player %i is taken over, the computer plays on, and the whole verifies',
  (side) => {
    const branch = branchReplayAt(replay, 750, { ...replay.header, seats: { side, opponent: 'hard' } });
    const other = side === 0 ? 1 : 0;
    const { match, run } = playOn(branch, new Bot(content.rules, other, 'hard', 1));
    expect([match.player, hashOf(match)]).toEqual([side, hashes[750]]);
    const pieces = () => countFortRows(match.world.struts, other) + countFortRows(match.world.devices, other);
    const before = pieces();
    run(1200);
    expect(pieces()).toBeGreaterThan(before);
    match.issueCommand({ kind: 'surrender' });
    run(2);
    expect(verifyReplay(decodeReplay(branch.toFile()))).toMatchObject({
      ticks: 1952,
      winner: side ? 'left' : 'right',
    });
  },
);
