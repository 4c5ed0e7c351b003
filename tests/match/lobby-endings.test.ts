// A match has one result, on every page and in every replay, however its players come and go.
import { describe, expect, test } from 'vitest';
import { ABSENT_GUEST_GRACE_MS } from '../../src/match/lobby/host-machine';
import { UNCONFIRMED } from '../../src/match/match';
import { CLAIM_WIN_AFTER_MS } from '../../src/match/online/forfeit-timer';
import { LEFT, RIGHT } from '../../src/sim';
import { meet, meetInMatch, Party } from './lobby-rig';

const PAST_CLAIM_MS = CLAIM_WIN_AFTER_MS + 2000;
const SIDE_OF = { host: LEFT, guest: RIGHT };
const EITHER_WAY = [
  ['host', 'guest'],
  ['guest', 'host'],
];

const scoreOf = ({ lobby: { score } }) => [score.hostWins, score.guestWins];
const scoreFor = (winner) => [Number(winner === LEFT), Number(winner === RIGHT)];
const surrender = ({ match }) => match.order({ kind: 'surrender' });

/** On both screens, in both replays, and in the score. */
function expectEnding({ host, guest }, ending) {
  for (const page of [host, guest])
    expect([page.match.ending, page.storedOutcome(), scoreOf(page)]).toEqual([
      ending,
      ending,
      scoreFor(ending.winner),
    ]);
}

describe('someone whose own page was closed', () => {
  test.each(EITHER_WAY)(
    'cannot win by that absence: the %s has claimed and left',
    async (stayer, absentee) => {
      const met = await meetInMatch();
      const { party } = met;
      met[absentee].close();
      await party.wait(PAST_CLAIM_MS);
      met[stayer].match.claim();
      expect(scoreOf(met[stayer])).toEqual(scoreFor(SIDE_OF[stayer]));
      await met[stayer].leave();
      met[absentee].open();
      await party.wait(PAST_CLAIM_MS);
      const { match, lobby } = met[absentee];
      expect(match.claimOutcome).toBe('no-win');
      match.claim();
      await party.wait(100);
      expect([match.ending, scoreOf(met[absentee]), lobby.offersRematch]).toEqual([
        UNCONFIRMED,
        [0, 0],
        false,
      ]);
      expect([met[stayer].storedOutcome(), met[absentee].storedOutcome()]).toEqual([
        { winner: SIDE_OF[stayer], reason: 'claimed' },
        UNCONFIRMED,
      ]);
    },
  );

  test('learns of the claim from a guest who has left and comes back', async () => {
    const { party, host, guest } = await meetInMatch();
    host.close();
    await party.wait(PAST_CLAIM_MS);
    guest.match.claim();
    await guest.leave();
    host.open();
    await party.wait(20_000);
    host.match.claim();
    guest.open();
    await party.wait();
    const ending = { winner: RIGHT, reason: 'claimed' };
    expect([host.match.ending, host.storedOutcome(), scoreOf(guest)]).toEqual([ending, ending, [0, 1]]);
  });

  test('may claim again, once the match has been played on', async () => {
    const { party, host, guest } = await meetInMatch();
    guest.close();
    await party.wait(100_000);
    guest.open();
    await party.wait(30_000);
    host.close();
    await party.wait(PAST_CLAIM_MS);
    guest.match.claim();
    expect(guest.match.ending).toEqual({ winner: RIGHT, reason: 'claimed' });
  });
});

describe('a pulled cable', () => {
  async function cutAndClaim(who, options) {
    const met = await meetInMatch(options);
    met.party.setCut(met[who], true);
    await met.party.wait(PAST_CLAIM_MS);
    met[who].match.claim();
    expect([met[who].match.ending, met[who].storedOutcome()]).toEqual([UNCONFIRMED, UNCONFIRMED]);
    return met;
  }

  test.each(EITHER_WAY)('loses the %s the match, if the server saw the other there', async (who, other) => {
    const met = await cutAndClaim(who);
    met.party.setCut(met[who], false);
    await met.party.wait(3000);
    expectEnding(met, { winner: SIDE_OF[other], reason: 'left' });
  });

  test.each(['host', 'guest'])("wins the %s nothing, with the server on the host's machine", async (who) => {
    const met = await cutAndClaim(who, { isServerLocal: true });
    for (const { match } of [met.host, met.guest]) match.claim();
    met.party.setCut(met[who], false);
    await met.party.wait(3000);
    expectEnding(met, UNCONFIRMED);
    await met.party.play(met.guest);
    expect(met.guest.match.session.state).toBe('running');
  });

  test("is not a closed page, whose player loses though the server is on the host's machine", async () => {
    const met = await meetInMatch({ isServerLocal: true });
    met.guest.crash();
    await met.party.wait(PAST_CLAIM_MS);
    met.host.match.claim();
    expect(met.host.match.ending).toEqual(UNCONFIRMED);
    met.guest.open();
    await met.party.wait(3000);
    expectEnding(met, { winner: LEFT, reason: 'claimed' });
  });
});

describe.each(EITHER_WAY)("the %s's surrender", (who, other) => {
  const ending = { winner: SIDE_OF[other], reason: 'surrendered' };

  test('ends a paused match', async () => {
    const met = await meetInMatch();
    met[other].match.setPausing(true);
    await met.party.wait();
    surrender(met[who]);
    await met.party.wait();
    expectEnding(met, ending);
  });

  test('ends it at once while the other is away, and outlasts a reload', async () => {
    const met = await meetInMatch();
    met[other].close();
    await met.party.wait();
    surrender(met[who]);
    await met.party.wait(16);
    expect(met[who].match.ending).toEqual(ending);
    met[who].crash();
    met[who].open();
    await met.party.wait(PAST_CLAIM_MS);
    met[who].match.claim();
    met[other].open();
    await met.party.wait(3000);
    expectEnding(met, ending);
  });

  test('outlasts a crash that loses the ticks in which it was played', async () => {
    const met = await meetInMatch();
    surrender(met[who]);
    const { seat, tail } = met[who].disk;
    await met.party.wait(1000);
    met[who].crash();
    Object.assign(met[who].disk, { seat, tail });
    met[who].open();
    await met.party.wait(3000);
    for (const page of [met.host, met.guest])
      expect([page.storedOutcome().winner, scoreOf(page)]).toEqual([ending.winner, scoreFor(ending.winner)]);
  });

  test('outlasts a crash in the same moment', async () => {
    const met = await meetInMatch();
    surrender(met[who]);
    met[who].crash();
    met[who].open();
    await met.party.wait(3000);
    expectEnding(met, ending);
  });
});

test('two players who both give up during a cut have no winner', async () => {
  const met = await meetInMatch();
  met.party.setCut(met.guest, true);
  await met.party.wait(10_000);
  for (const page of [met.host, met.guest]) surrender(page);
  await met.party.wait();
  expectEnding(met, UNCONFIRMED);
  met.party.setCut(met.guest, false);
  await met.party.wait(3000);
  expectEnding(met, { winner: null, reason: 'surrendered' });
});

test('a guest who leaves has the loss in their replay, and the score is theirs again on coming back', async () => {
  const { party, host, guest } = await meetInMatch();
  await guest.leave();
  await party.wait();
  const ending = { winner: LEFT, reason: 'left' };
  expect([guest.storedOutcome(), host.storedOutcome(), scoreOf(host)]).toEqual([ending, ending, [1, 0]]);
  guest.open();
  await party.wait();
  expect([guest.lobby.side, scoreOf(guest), host.lobby.offersRematch]).toEqual([RIGHT, [1, 0], true]);
});

test('a match that another version of the game was in ends with no winner', async () => {
  const { party, host, guest } = await meetInMatch();
  for (const page of [host, guest]) {
    page.close();
    const seat = JSON.parse(page.disk.seat);
    // All that 0.1.0 kept of a match.
    const { ticket, side, pauses, sealKey } = seat.play;
    const play = { ticket, side, pauses, sealKey, hasClaimed: false };
    page.disk.seat = JSON.stringify({ ...seat, version: '0.1.0', play, ended: undefined });
  }
  for (const page of [host, guest]) page.open();
  await party.wait();
  expect([guest.news, guest.lobby.side, scoreOf(guest)]).toEqual([
    [{ kind: 'match-not-kept' }],
    RIGHT,
    [0, 0],
  ]);
  await party.play(guest);
  expect(guest.match.session.state).toBe('running');
});

describe("the seat that a host's own test tab took", () => {
  async function friendAfterClosedTab() {
    const { party, host, guest } = await meet();
    guest.close();
    return { party, host, friend: await party.join('Cy') };
  }

  test('goes to the friend by itself', async () => {
    const { party, friend } = await friendAfterClosedTab();
    await party.wait(ABSENT_GUEST_GRACE_MS);
    expect(friend.lobby.side).toBe(RIGHT);
  });

  test('goes to the friend who opens the link again after it is freed', async () => {
    const { party, host, friend } = await friendAfterClosedTab();
    friend.close();
    await party.wait();
    host.lobby.role.giveSeat(null);
    friend.open();
    await party.wait();
    expect(friend.lobby.side).toBe(RIGHT);
  });

  test('goes to the friend at once when it is freed', async () => {
    const { party, host, friend } = await friendAfterClosedTab();
    host.lobby.role.giveSeat(null);
    await party.wait();
    expect(friend.lobby.side).toBe(RIGHT);
  });
});

test('a guest who has played keeps the seat, however long someone waits for it', async () => {
  const { party, guest } = await meetInMatch();
  const third = await party.join('Cy');
  surrender(guest);
  await party.wait();
  guest.close();
  await party.wait(3 * ABSENT_GUEST_GRACE_MS);
  guest.open();
  await party.wait();
  expect([guest.lobby.side, third.lobby.side]).toEqual([RIGHT, undefined]);
});

test('what the host wrote before the friend came is shown to them', async () => {
  const party = new Party();
  party.host.lobby.sendChat('back in a minute');
  expect((await party.join('Bo')).lobby.chat.map(({ text }) => text)).toEqual(['back in a minute']);
});

test("a spectator is shown no other ending than the players', however soon after it the host leaves", async () => {
  for (const delayMs of [150, 200, 250, 300]) {
    const { party, host } = await meetInMatch();
    const spectator = await party.join('Cy');
    surrender(host);
    await party.wait(delayMs);
    await host.leave();
    await party.wait();
    expect([spectator.match.ending, scoreOf(spectator)]).toEqual([undefined, [0, 1]]);
  }
});

test('a spectator who was cut off while a player left is shown the forts as they ended', async () => {
  const { party, host, guest } = await meetInMatch();
  const spectator = await party.join('Cy');
  party.setCut(spectator, true);
  await party.wait(20_000);
  await guest.leave();
  party.setCut(spectator, false);
  await party.wait(8000);
  expect(spectator.match.ending).toEqual({ winner: LEFT, reason: 'left' });
  expect(spectator.match.keyframes.at(-1).tick).toBe(host.match.session.stats.agreedTick);
});

test("a guest who was cut off in the countdown confirms the host's surrender on coming back", async () => {
  const { party, host, guest } = await meet();
  for (const { lobby } of [host, guest]) lobby.setReady(true);
  await party.wait(1000);
  party.setCut(guest, true);
  await party.wait(20_000);
  surrender(host);
  await party.wait();
  party.setCut(guest, false);
  await party.wait(3000);
  const ending = { winner: RIGHT, reason: 'surrendered' };
  expect([host.match.ending, host.storedOutcome(), scoreOf(guest)]).toEqual([ending, ending, [0, 1]]);
  await party.play(guest);
  expect(guest.match.session.state).toBe('running');
});

describe('once the host has gone', () => {
  test('no countdown runs, nobody is said to watch, and the host is away, also after a reload', async () => {
    const { party, host, guest } = await meet();
    await party.join('Cy');
    for (const { lobby } of [host, guest]) lobby.setReady(true);
    await party.wait(1000);
    const expectHostAway = () =>
      expect(guest.lobby.state).toMatchObject({
        countdownSeconds: 0,
        isHostReady: false,
        members: [
          { name: 'Ada', isHere: false },
          { name: 'Bo', isHere: true },
        ],
      });
    const beforeLoss = { ...guest.disk };
    host.close();
    await party.wait();
    expectHostAway();
    guest.crash();
    guest.disk = beforeLoss;
    guest.open();
    expectHostAway();
    host.open();
    await party.wait();
    expect(guest.lobby.state).toEqual(host.lobby.state);
  });

  test('a spectator is not told that a pause goes on', async () => {
    const { party, host, guest } = await meetInMatch();
    const spectator = await party.join('Cy');
    guest.match.setPausing(true);
    await party.wait();
    expect(spectator.lobby.state.match.pausedBy).toBe(RIGHT);
    host.close();
    await party.wait();
    expect(spectator.lobby.state.match.pausedBy).toBeNull();
  });
});
