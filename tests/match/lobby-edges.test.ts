// Where a match begins and ends, and what a page can do to the others.
import { describe, expect, test } from 'vitest';
import { CLAIM_WIN_AFTER_MS } from '../../src/match/online/forfeit-timer';
import { isSeatInMatch } from '../../src/match/lobby';
import { sendToVisitor, sendToHost } from '../../src/match/lobby/messages';
import { MAX_PAUSE_MS } from '../../src/match/online/match-record';
import { LEFT_TEAM, matchResultOf, RIGHT_TEAM } from '../../src/sim';
import {
  sendFalseClaim,
  STANDARD_CONTENT,
  openLobbyWithGuest,
  openLobbyInMatch,
  SimulatedLobby,
  contentWithRules,
} from './lobby-rig';

const OTHER_CONTENT = contentWithRules((ruleset) => (ruleset.Map.name = 'Elsewhere'));

async function until(party, condition) {
  for (let waitedMs = 0; !condition() && waitedMs < 10_000; waitedMs += 8) await party.wait(8);
  expect(condition()).toBe(true);
}

describe('a newcomer whose welcome is lost', () => {
  /** The host has seated Bo, who hears nothing of it. */
  async function loseWelcome() {
    const party = new SimulatedLobby({ lossPercent: 0 });
    const guest = await party.join('Bo', { waitMs: 8 });
    await until(party, () => party.host.lobby.state.terms.guestId !== null);
    party.transportsOf.get(guest)[0].listen(undefined);
    expect(guest.lobby.role.id).toBeUndefined();
    return { party, host: party.host, guest };
  }

  test.each(['nobody', 'guest', 'host'])('gets the seat all the same, when %s reloads', async (who) => {
    const rig = await loseWelcome();
    const { party, host, guest } = rig;
    rig[who]?.crash();
    rig[who]?.open();
    await party.wait(12_000);
    expect(guest.lobby.player).toBe(RIGHT_TEAM);
    expect(host.lobby.state.members.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    await party.play(guest);
    expect(guest.match.session.state).toBe('running');
  });

  test('leaves no key that could take the seat later, even if they send nothing more', async () => {
    const { party, guest } = await loseWelcome();
    const { seat } = guest.disk;
    expect(JSON.parse(seat).newcomerKey).toBeDefined();
    await party.wait(12_000);
    const copy = await party.join('Cy', { waitMs: 0 });
    copy.disk.seat = seat;
    copy.open();
    await party.wait();
    expect([copy.lobby.role.id, copy.lobby.player, guest.exitReasons]).toEqual([2, undefined, []]);
  });
});

describe('a guest who comes back', () => {
  test('with a damaged journal forfeits at once, and both can play again', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    guest.close();
    guest.disk.tail[20] ^= 1;
    guest.open();
    await party.wait(2000);
    expect([guest.notices, host.match.ending]).toEqual([
      [{ kind: 'match-not-kept' }],
      { winner: LEFT_TEAM, reason: 'left' },
    ]);
    await party.play(guest);
    expect(guest.match.session.state).toBe('running');
  });

  test("with an earlier match's rules in storage plays on by the host's", async () => {
    const { party, guest } = await openLobbyInMatch();
    guest.close();
    guest.disk.content = OTHER_CONTENT.bytes;
    guest.open();
    await party.wait(2000);
    expect([guest.notices, guest.match.session.state]).toEqual([[], 'running']);
  });

  test('gets the chat that they missed once, and is told that a line typed during a cut was not sent', async () => {
    const { party, host, guest } = await openLobbyWithGuest();
    host.lobby.sendChat('one');
    await party.wait();
    guest.close();
    host.lobby.sendChat('two');
    guest.open();
    await party.wait();
    expect(guest.lobby.chat.map(({ text }) => text)).toEqual(['one', 'two']);
    party.network.conditions.lossPercent = 100;
    await party.wait(3000);
    expect(guest.lobby.sendChat('three')).toBe(false);
  });

  test('long after a victory that the host alone had seen agreed is still the winner', async () => {
    const { party, host, guest } = await openLobbyInMatch({ lossPercent: 0 });
    const other = await party.join('Cy');
    host.match.issueCommand({ kind: 'surrender' });
    await until(party, () => guest.match.session.confirmedTick >= matchResultOf(guest.match.world)?.tick);
    await party.wait(16);
    expect(guest.match.isOver).toBe(false);
    guest.close();
    await party.wait(CLAIM_WIN_AFTER_MS);
    host.lobby.role.giveSeat(other.lobby.role.id);
    await party.wait();
    await party.play(other);
    guest.open();
    const { match } = guest;
    await party.wait();
    expect(match.result.winner).toBe(RIGHT_TEAM);
  });
});

describe('a match that is over', () => {
  test('stops running and recording after half a minute', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    guest.match.issueCommand({ kind: 'surrender' });
    await party.wait(35_000);
    const ticks = () => [host, guest].flatMap(({ match }) => [match.world.tick, match.recorder.lastTick]);
    const before = [ticks(), party.network.routes[1].sentBytes];
    await party.wait(10_000);
    expect(ticks()).toEqual(before[0]);
    expect(party.network.routes[1].sentBytes - before[1]).toBeLessThan(1000);
  });

  test('is scored and not resumed, though the loser closed the tab on its last tick', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    guest.match.issueCommand({ kind: 'surrender' });
    await until(party, () => host.match.isOver);
    guest.close();
    host.lobby.role.changeContent(OTHER_CONTENT);
    host.close();
    expect(isSeatInMatch(JSON.parse(host.disk.seat))).toBe(false);
    host.open();
    expect([host.notices.at(-1).kind, host.lobby.state.hostWins]).toEqual(['guest-seated', 1]);
  });

  test('is stored with its result, though the loser leaves at once', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    guest.match.issueCommand({ kind: 'surrender' });
    await until(party, () => guest.match.isOver);
    guest.lobby.leave();
    await party.wait();
    for (const page of [host, guest])
      expect(page.storedOutcome()).toMatchObject({ winner: LEFT_TEAM, cause: 'surrender' });
  });

  test('keeps its winner if the host closes in the moment that it ends', async () => {
    const { party, host } = await openLobbyInMatch();
    host.match.assumeOpponentLeft();
    host.close();
    host.open();
    await party.wait();
    expect(host.lobby.state).toMatchObject({ hostWins: 1, guestWins: 0 });
  });

  test('shows the player who left as having given up, which takes their vehicles along', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    const third = await party.join('Cy');
    guest.lobby.leave();
    await party.wait(3000);
    for (const { match } of [host, third])
      expect([match.world.teams.hasConceded[RIGHT_TEAM], match.result, match.ending.reason]).toEqual([
        1,
        undefined,
        'left',
      ]);
  });

  test.each([
    [
      'sees its end, though the map has changed',
      (host) => host.lobby.role.changeContent(OTHER_CONTENT),
      true,
    ],
    [
      'goes back to the lobby, if the host no longer has it',
      (host) => [host.close(), host.open()],
      undefined,
    ],
  ])('does not strand a spectator who was cut off, and who %s', async (_, change, isOver) => {
    const { party, host, guest } = await openLobbyInMatch();
    const third = await party.join('Cy');
    const { lobby } = third;
    lobby.mainLink.transport.close();
    third.lobby = undefined;
    guest.match.issueCommand({ kind: 'surrender' });
    await party.wait(4000);
    change(host);
    third.lobby = lobby;
    await party.wait(10_000);
    expect(third.match?.isOver).toBe(isOver);
  });
});

describe('a claim is not believed', () => {
  test.each([
    ['stays connected', (link) => link.update()],
    ['goes silent while our own connection works', () => {}],
  ])('from a guest who stalls the match, and %s', async (_, meanwhile) => {
    const { party, host, guest } = await openLobbyInMatch();
    const { lobby } = guest;
    guest.lobby = { update: () => meanwhile(lobby.mainLink) };
    await party.wait(CLAIM_WIN_AFTER_MS + 2000);
    lobby.played.record.ourReport = { act: 'claimed', result: null, attendance: 'present', isFinal: true };
    guest.lobby = lobby;
    if (lobby.mainLink) sendFalseClaim(guest);
    await party.wait(12_000);
    expect(host.match.ending).toEqual({ winner: LEFT_TEAM, reason: 'left' });
  });
});

describe('a pause', () => {
  test('is not taken while the opponent cannot be told', async () => {
    const { party, host } = await openLobbyInMatch();
    party.network.conditions.lossPercent = 100;
    await party.wait();
    host.match.setPausing(true);
    expect([host.match.pause, host.match.pausesLeft]).toEqual([undefined, 3]);
  });

  test('that the opponent hears of late still ends on time', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    party.network.conditions.lossPercent = 100;
    host.match.setPausing(true);
    await party.wait(30_000);
    party.network.conditions.lossPercent = 2;
    await party.wait(MAX_PAUSE_MS - 28_000);
    expect([host, guest].map(({ match }) => match.session.state)).toEqual(['running', 'running']);
  });
});

describe('during a match', () => {
  test('spectators who rename and chat as fast as they may cost the host under 50 kB a second', async () => {
    const { party } = await openLobbyInMatch({ lossPercent: 0 });
    const spectators = [];
    for (let count = 0; count < 8; count++) spectators.push(await party.join('', { waitMs: 200 }));
    await party.wait(2000);
    const before = party.network.routes[1].sentBytes;
    for (let count = 0; count < 50; count++) {
      for (const { lobby } of spectators) {
        lobby.role.rename(`Name ${count}`);
        if (count % 10 === 0) sendToHost(lobby.mainLink, { type: 'chat', text: 'x'.repeat(300) });
        await party.wait(8);
      }
      await party.wait(40);
    }
    expect((party.network.routes[1].sentBytes - before) / 5.2).toBeLessThan(50_000);
  });

  test('the host can neither make the guest check new rules, nor make them a spectator', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    const { match } = guest;
    const state = structuredClone(host.lobby.state);
    state.match.ticket.terms.guestId = 7;
    host.lobby.mainLink.sendMessage('content', OTHER_CONTENT.bytes);
    sendToVisitor(host.lobby.mainLink, { type: 'state', state });
    await party.wait();
    expect([guest.match === match, guest.lobby.content.id]).toEqual([true, STANDARD_CONTENT.id]);
  });

  test('a visitor with another version raises no alert', async () => {
    const { party, host } = await openLobbyInMatch();
    await party.join('Eve', { version: 'any words' });
    expect(host.notices).toEqual([{ kind: 'guest-seated' }]);
  });
});
