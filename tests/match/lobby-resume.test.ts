import { describe, expect, test } from 'vitest';
import { encodeJson } from '../../src/match/json-message';
import { CLAIM_WIN_AFTER_MS } from '../../src/match/online/forfeit-timer';
import { MAX_PAUSE_MS, PAUSES_PER_MATCH } from '../../src/match/online/match-record';
import { LEFT_TEAM, RIGHT_TEAM } from '../../src/sim';
import { sendFalseClaim, confirmedHashes, openLobbyInMatch } from './lobby-rig';

async function expectPlayingOn(party, ...pages) {
  await party.wait(4000);
  const before = confirmedHashes(...pages);
  await party.wait(1000);
  const after = confirmedHashes(...pages);
  expect(after.tick - before.tick).toBeGreaterThan(45);
  expect([after.hashes.size, ...pages.map(({ match }) => match.session.stats.desyncs)]).toEqual([
    1,
    ...pages.map(() => 0),
  ]);
}

/** Switches one of a player's guns on, and returns a way to see that in any page. */
function switchGunOn({ match }) {
  const { devices } = match.world;
  const row = devices.kind.findIndex(
    (kind, at) => devices.fort[at] === match.player && match.rules.devices[kind].weapon,
  );
  match.issueCommand({ kind: 'keepFiring', gun: devices.id[row], on: 1 });
  return (page) => page.match.world.devices.keepsFiring[row] === 1;
}

describe('the same match goes on', () => {
  test.each([
    ['close', ['guest']],
    ['close', ['host']],
    ['close', ['host', 'guest']],
    ['crash', ['guest']],
    ['crash', ['host']],
    ['crash', ['host', 'guest']],
  ])('after a %s of %j', async (stop, who) => {
    const rig = await openLobbyInMatch();
    const { party, host, guest } = rig;
    await party.wait(10_000);
    const marks = [switchGunOn(host), switchGunOn(guest)];
    await party.wait(40);
    const { tick } = guest.match.session;
    for (const name of who) rig[name][stop]();
    await party.wait(3000);
    for (const name of who) rig[name].open();
    await expectPlayingOn(party, host, guest);
    expect(guest.match.session.tick).toBeGreaterThan(tick);
    expect(marks.flatMap((isIn) => [isIn(host), isIn(guest)])).toEqual([true, true, true, true]);
    expect(
      guest.match.recorder
        .toReplay()
        .segments.every(({ endTick, tickCount }) => endTick === 0 || tickCount > 0),
    ).toBe(true);
  });

  test.each([1, 2, 3, 4])(
    'with no gap in the replay, whichever tick a crash resumes from (seed %i)',
    async (seed) => {
      const { party, host, guest } = await openLobbyInMatch({ seed, lossPercent: 15 });
      await party.wait(12_000);
      guest.crash();
      await party.wait(1000);
      guest.open();
      await party.wait(6000);
      const { segments } = guest.match.recorder.toReplay();
      expect(segments.at(-1).endTick).toBeGreaterThan(host.match.session.tick - 60);
      expect(segments.reduce((sum, { tickCount }) => sum + tickCount, 0)).toBe(segments.at(-1).endTick);
    },
  );

  test('after a cut of 20 s, which stalls it at the prediction limit', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    party.network.conditions.lossPercent = 100;
    await party.wait(20_000);
    expect([host.match.session.state, host.match.session.tick - host.match.session.confirmedTick]).toEqual([
      'stalled',
      30,
    ]);
    party.network.conditions.lossPercent = 2;
    await expectPlayingOn(party, host, guest);
  });

  test('for a guest whose browser stored nothing large', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    guest.close();
    Object.assign(guest.disk, { content: undefined, replays: {} });
    guest.open();
    await expectPlayingOn(party, host, guest);
  });
});

test('a host whose journal is damaged is told so, and the guest wins', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  host.close();
  host.disk.tail[20] ^= 1;
  host.open();
  await party.wait(3000);
  expect([host.notices.at(-1), guest.match.ending]).toEqual([
    { kind: 'match-not-kept' },
    { winner: RIGHT_TEAM, reason: 'left' },
  ]);
});

test('a match that is over stays over after a reload', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  host.match.issueCommand({ kind: 'surrender' });
  await party.wait(4000);
  for (const page of [host, guest]) page.close();
  for (const page of [host, guest]) page.open();
  await party.wait();
  expect([host.match, guest.match, guest.lobby.state.guestWins]).toEqual([undefined, undefined, 1]);
});

describe('the win can be claimed', () => {
  test.each([
    ['host', 'guest', LEFT_TEAM],
    ['guest', 'host', RIGHT_TEAM],
  ])(
    'by the %s after two minutes, and the %s accepts that on coming back',
    async (stayer, leaver, winner) => {
      const rig = await openLobbyInMatch();
      const { party } = rig;
      rig[leaver].close();
      await party.wait(CLAIM_WIN_AFTER_MS - 2000);
      rig[stayer].match.claim();
      expect(rig[stayer].match.isOver).toBe(false);
      await party.wait(4000);
      rig[stayer].match.claim();
      rig[leaver].open();
      await party.wait(3000);
      for (const page of [rig.host, rig.guest])
        expect(page.match.ending).toEqual({ winner, reason: 'claimed' });
      expect(rig.guest.lobby.state[`${stayer}Wins`]).toBe(1);
    },
  );

  test('from a guest who plays only a few ticks now and then', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    const { lobby } = guest;
    for (let count = 0; count < 20; count++) {
      guest.lobby = { update: () => lobby.mainLink.update() };
      await party.wait(10_000);
      guest.lobby = lobby;
      await party.wait(16);
    }
    expect(host.match.claimInMs).toBe(0);
  });

  test('no sooner by a guest who merely says so', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    sendFalseClaim(guest);
    await party.wait();
    expect(host.match.ending).toEqual({ winner: LEFT_TEAM, reason: 'left' });
  });

  test('no sooner by a host who merely says so', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    sendFalseClaim(host);
    await party.wait();
    expect(guest.match.ending).toEqual({ winner: RIGHT_TEAM, reason: 'left' });
  });
});

describe('a pause', () => {
  test('stops both players until the one who took it ends it, through a reload too', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    guest.match.setPausing(true);
    await party.wait();
    const { tick } = host.match.session;
    host.match.setPausing(false);
    guest.close();
    guest.open();
    await party.wait(5000);
    expect([host.match.session.tick, host.match.pause.player, guest.match.pausesLeft]).toEqual([
      tick,
      RIGHT_TEAM,
      2,
    ]);
    guest.match.setPausing(false);
    await expectPlayingOn(party, host, guest);
  });

  test('ends by itself, and gives no claim', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    host.match.setPausing(true);
    await party.wait(MAX_PAUSE_MS - 1000);
    expect([guest.match.session.state, guest.match.claimInMs]).toEqual(['paused', CLAIM_WIN_AFTER_MS]);
    await expectPlayingOn(party, host, guest);
  });

  test('cannot be taken more often than the limit, whatever the opponent says', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    for (let count = 0; count < PAUSES_PER_MATCH; count++) {
      guest.match.setPausing(true);
      guest.match.setPausing(false);
    }
    guest.match.setPausing(true);
    for (const pausesTaken of [1, PAUSES_PER_MATCH, PAUSES_PER_MATCH + 1]) {
      const status = { offer: guest.match.offer, pausesTaken, isPausing: true };
      guest.lobby.mainLink.sendMessage('status', encodeJson(status));
    }
    await expectPlayingOn(party, host, guest);
  });
});

describe('spectators', () => {
  test("eight join in mid-match and have the players' hashes; one that freezes stalls nobody", async () => {
    const { party, host, guest } = await openLobbyInMatch();
    switchGunOn(guest);
    await party.wait(10_000);
    const spectators = [];
    for (let count = 0; count < 8; count++) spectators.push(await party.join('', { waitMs: 100 }));
    await party.wait(6000);
    spectators.pop().crash();
    await party.wait(3000);
    const { tick, hashes } = confirmedHashes(host, guest, ...spectators);
    expect([hashes.size, host.match.session.tick - tick < 60]).toEqual([1, true]);
    expect([host, guest].map(({ match }) => match.session.stats.stalledTicks)).toEqual([0, 0]);
  });

  test("follow through the host's reload, correct a diverged world, and see the result", async () => {
    const { party, host, guest } = await openLobbyInMatch();
    const third = await party.join('Cy');
    host.close();
    host.open();
    await party.wait(4000);
    third.match.world.forts.shotCount[0]++;
    await expectPlayingOn(party, host, guest, third);
    guest.match.issueCommand({ kind: 'surrender' });
    await party.wait(2000);
    expect(third.match.result).toEqual(host.match.result);
  });
});
