// A match has one result, on every page and in every replay, however its players come and go.
import { describe, expect, test } from 'vitest';
import { ABSENT_GUEST_GRACE_MS } from '../../src/match/lobby/host-machine';
import { UNCONFIRMED_MATCH_ENDING } from '../../src/match/match';
import { CLAIM_WIN_AFTER_MS } from '../../src/match/online/forfeit-timer';
import { LEFT_TEAM, RIGHT_TEAM } from '../../src/sim';
import { openLobbyWithGuest, openLobbyInMatch, SimulatedLobby } from './lobby-rig';

const PAST_CLAIM_MS = CLAIM_WIN_AFTER_MS + 2000;
const SIDE_OF = { host: LEFT_TEAM, guest: RIGHT_TEAM };
const BOTH_ORDERS = [
  ['host', 'guest'],
  ['guest', 'host'],
];

const scoreOf = ({ lobby: { score } }) => [score.hostWins, score.guestWins];
const scoreFor = (winner) => [Number(winner === LEFT_TEAM), Number(winner === RIGHT_TEAM)];
const surrender = ({ match }) => match.issueCommand({ kind: 'surrender' });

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
  test.each(BOTH_ORDERS)(
    'cannot win by that absence: the %s has claimed and left',
    async (stayer, absentee) => {
      const rig = await openLobbyInMatch();
      const { party } = rig;
      rig[absentee].close();
      await party.wait(PAST_CLAIM_MS);
      rig[stayer].match.claim();
      expect(scoreOf(rig[stayer])).toEqual(scoreFor(SIDE_OF[stayer]));
      await rig[stayer].leave();
      rig[absentee].open();
      await party.wait(PAST_CLAIM_MS);
      const { match, lobby } = rig[absentee];
      expect(match.claimOutcome).toBe('no-win');
      match.claim();
      await party.wait(100);
      expect([match.ending, scoreOf(rig[absentee]), lobby.offersRematch]).toEqual([
        UNCONFIRMED_MATCH_ENDING,
        [0, 0],
        false,
      ]);
      expect([rig[stayer].storedOutcome(), rig[absentee].storedOutcome()]).toEqual([
        { winner: SIDE_OF[stayer], reason: 'claimed' },
        UNCONFIRMED_MATCH_ENDING,
      ]);
    },
  );

  test('learns of the claim from a guest who has left and comes back', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    host.close();
    await party.wait(PAST_CLAIM_MS);
    guest.match.claim();
    await guest.leave();
    host.open();
    await party.wait(20_000);
    host.match.claim();
    guest.open();
    await party.wait();
    const ending = { winner: RIGHT_TEAM, reason: 'claimed' };
    expect([host.match.ending, host.storedOutcome(), scoreOf(guest)]).toEqual([ending, ending, [0, 1]]);
  });

  test('may claim again, once the match has been played on', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    guest.close();
    await party.wait(100_000);
    guest.open();
    await party.wait(30_000);
    host.close();
    await party.wait(PAST_CLAIM_MS);
    guest.match.claim();
    expect(guest.match.ending).toEqual({ winner: RIGHT_TEAM, reason: 'claimed' });
  });
});

describe('a pulled cable', () => {
  async function cutAndClaim(who, options) {
    const rig = await openLobbyInMatch(options);
    rig.party.setCut(rig[who], true);
    await rig.party.wait(PAST_CLAIM_MS);
    rig[who].match.claim();
    expect([rig[who].match.ending, rig[who].storedOutcome()]).toEqual([
      UNCONFIRMED_MATCH_ENDING,
      UNCONFIRMED_MATCH_ENDING,
    ]);
    return rig;
  }

  test.each(BOTH_ORDERS)('loses the %s the match, if the server saw the other there', async (who, other) => {
    const rig = await cutAndClaim(who);
    rig.party.setCut(rig[who], false);
    await rig.party.wait(3000);
    expectEnding(rig, { winner: SIDE_OF[other], reason: 'left' });
  });

  test.each(['host', 'guest'])("wins the %s nothing, with the server on the host's machine", async (who) => {
    const rig = await cutAndClaim(who, { isServerLocal: true });
    for (const { match } of [rig.host, rig.guest]) match.claim();
    rig.party.setCut(rig[who], false);
    await rig.party.wait(3000);
    expectEnding(rig, UNCONFIRMED_MATCH_ENDING);
    await rig.party.play(rig.guest);
    expect(rig.guest.match.session.state).toBe('running');
  });

  test("is not a closed page, whose player loses though the server is on the host's machine", async () => {
    const rig = await openLobbyInMatch({ isServerLocal: true });
    rig.guest.crash();
    await rig.party.wait(PAST_CLAIM_MS);
    rig.host.match.claim();
    expect(rig.host.match.ending).toEqual(UNCONFIRMED_MATCH_ENDING);
    rig.guest.open();
    await rig.party.wait(3000);
    expectEnding(rig, { winner: LEFT_TEAM, reason: 'claimed' });
  });
});

describe.each(BOTH_ORDERS)("the %s's surrender", (who, other) => {
  const ending = { winner: SIDE_OF[other], reason: 'surrendered' };

  test('ends a paused match', async () => {
    const rig = await openLobbyInMatch();
    rig[other].match.setPausing(true);
    await rig.party.wait();
    surrender(rig[who]);
    await rig.party.wait();
    expectEnding(rig, ending);
  });

  test('ends it at once while the other is away, and outlasts a reload', async () => {
    const rig = await openLobbyInMatch();
    rig[other].close();
    await rig.party.wait();
    surrender(rig[who]);
    await rig.party.wait(16);
    expect(rig[who].match.ending).toEqual(ending);
    rig[who].crash();
    rig[who].open();
    await rig.party.wait(PAST_CLAIM_MS);
    rig[who].match.claim();
    rig[other].open();
    await rig.party.wait(3000);
    expectEnding(rig, ending);
  });

  test('outlasts a crash that loses the ticks in which it was played', async () => {
    const rig = await openLobbyInMatch();
    surrender(rig[who]);
    const { seat, tail } = rig[who].disk;
    await rig.party.wait(1000);
    rig[who].crash();
    Object.assign(rig[who].disk, { seat, tail });
    rig[who].open();
    await rig.party.wait(3000);
    for (const page of [rig.host, rig.guest])
      expect([page.storedOutcome().winner, scoreOf(page)]).toEqual([ending.winner, scoreFor(ending.winner)]);
  });

  test('outlasts a crash in the same moment', async () => {
    const rig = await openLobbyInMatch();
    surrender(rig[who]);
    rig[who].crash();
    rig[who].open();
    await rig.party.wait(3000);
    expectEnding(rig, ending);
  });
});

test('two players who both give up during a cut have no winner', async () => {
  const rig = await openLobbyInMatch();
  rig.party.setCut(rig.guest, true);
  await rig.party.wait(10_000);
  for (const page of [rig.host, rig.guest]) surrender(page);
  await rig.party.wait();
  expectEnding(rig, UNCONFIRMED_MATCH_ENDING);
  rig.party.setCut(rig.guest, false);
  await rig.party.wait(3000);
  expectEnding(rig, { winner: null, reason: 'surrendered' });
});

test('a guest who leaves has the loss in their replay, and the score is theirs again on coming back', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  await guest.leave();
  await party.wait();
  const ending = { winner: LEFT_TEAM, reason: 'left' };
  expect([guest.storedOutcome(), host.storedOutcome(), scoreOf(host)]).toEqual([ending, ending, [1, 0]]);
  guest.open();
  await party.wait();
  expect([guest.lobby.player, scoreOf(guest), host.lobby.offersRematch]).toEqual([RIGHT_TEAM, [1, 0], true]);
});

test('a match that another version of the game was in ends with no winner', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  for (const page of [host, guest]) {
    page.close();
    const seat = JSON.parse(page.disk.seat);
    // All that 0.1.0 stored of a match.
    const { ticket, side, pauses, sealKey } = seat.play;
    const play = { ticket, side, pauses, sealKey, hasClaimed: false };
    page.disk.seat = JSON.stringify({ ...seat, version: '0.1.0', play, ended: undefined });
  }
  for (const page of [host, guest]) page.open();
  await party.wait();
  expect([guest.notices, guest.lobby.player, scoreOf(guest)]).toEqual([
    [{ kind: 'match-not-kept' }],
    RIGHT_TEAM,
    [0, 0],
  ]);
  await party.play(guest);
  expect(guest.match.session.state).toBe('running');
});

describe("the seat that a host's own test tab took", () => {
  async function friendAfterClosedTab() {
    const { party, host, guest } = await openLobbyWithGuest();
    guest.close();
    return { party, host, friend: await party.join('Cy') };
  }

  test('goes to the friend by itself', async () => {
    const { party, friend } = await friendAfterClosedTab();
    await party.wait(ABSENT_GUEST_GRACE_MS);
    expect(friend.lobby.player).toBe(RIGHT_TEAM);
  });

  test('goes to the friend who opens the link again after it is freed', async () => {
    const { party, host, friend } = await friendAfterClosedTab();
    friend.close();
    await party.wait();
    host.lobby.role.giveSeat(null);
    friend.open();
    await party.wait();
    expect(friend.lobby.player).toBe(RIGHT_TEAM);
  });

  test('goes to the friend at once when it is freed', async () => {
    const { party, host, friend } = await friendAfterClosedTab();
    host.lobby.role.giveSeat(null);
    await party.wait();
    expect(friend.lobby.player).toBe(RIGHT_TEAM);
  });
});

test('a guest who has played keeps the seat, however long someone waits for it', async () => {
  const { party, guest } = await openLobbyInMatch();
  const third = await party.join('Cy');
  surrender(guest);
  await party.wait();
  guest.close();
  await party.wait(3 * ABSENT_GUEST_GRACE_MS);
  guest.open();
  await party.wait();
  expect([guest.lobby.player, third.lobby.player]).toEqual([RIGHT_TEAM, undefined]);
});

test('what the host wrote before the friend came is shown to them', async () => {
  const party = new SimulatedLobby();
  party.host.lobby.sendChat('back in a minute');
  expect((await party.join('Bo')).lobby.chat.map(({ text }) => text)).toEqual(['back in a minute']);
});

test("a spectator is shown no other ending than the players', however soon after it the host leaves", async () => {
  for (const delayMs of [150, 200, 250, 300]) {
    const { party, host } = await openLobbyInMatch();
    const spectator = await party.join('Cy');
    surrender(host);
    await party.wait(delayMs);
    await host.leave();
    await party.wait();
    expect([spectator.match.ending, scoreOf(spectator)]).toEqual([undefined, [0, 1]]);
  }
});

test('a spectator who was cut off while a player left is shown the forts as they ended', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  const spectator = await party.join('Cy');
  party.setCut(spectator, true);
  await party.wait(20_000);
  await guest.leave();
  party.setCut(spectator, false);
  await party.wait(8000);
  expect(spectator.match.ending).toEqual({ winner: LEFT_TEAM, reason: 'left' });
  expect(spectator.match.keyframes.at(-1).tick).toBe(host.match.session.stats.agreedTick);
});

test("a guest who was cut off in the countdown confirms the host's surrender on coming back", async () => {
  const { party, host, guest } = await openLobbyWithGuest();
  for (const { lobby } of [host, guest]) lobby.setReady(true);
  await party.wait(1000);
  party.setCut(guest, true);
  await party.wait(20_000);
  surrender(host);
  await party.wait();
  party.setCut(guest, false);
  await party.wait(3000);
  const ending = { winner: RIGHT_TEAM, reason: 'surrendered' };
  expect([host.match.ending, host.storedOutcome(), scoreOf(guest)]).toEqual([ending, ending, [0, 1]]);
  await party.play(guest);
  expect(guest.match.session.state).toBe('running');
});

describe('once the host has gone', () => {
  test('no countdown runs, no spectators are listed, and the host is away, also after a reload', async () => {
    const { party, host, guest } = await openLobbyWithGuest();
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
    const { party, host, guest } = await openLobbyInMatch();
    const spectator = await party.join('Cy');
    guest.match.setPausing(true);
    await party.wait();
    expect(spectator.lobby.state.match.pausedBy).toBe(RIGHT_TEAM);
    host.close();
    await party.wait();
    expect(spectator.lobby.state.match.pausedBy).toBeNull();
  });
});
