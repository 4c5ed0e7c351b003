import { describe, expect, test } from 'vitest';
import { PeerLink } from '../../net';
import { encodeJson } from '../../src/match/json-message';
import { sendToVisitor, sendToHost } from '../../src/match/lobby/messages';
import { MAX_SPECTATORS } from '../../src/match/lobby/state';
import { sanitizeText } from '../../src/match/online/message-schemas';
import { STANDARD_SETUP } from '../../src/match/setup';
import { LEFT_TEAM, matchResultOf, RIGHT_TEAM } from '../../src/sim';
import {
  STANDARD_CONTENT,
  confirmedHashes,
  openLobbyWithGuest,
  openLobbyInMatch,
  SimulatedLobby,
  contentWithRules,
} from './lobby-rig';

const TRUCE = { ...STANDARD_SETUP, truceSeconds: 60 };

test('the guest gets the rules, and the match starts after a countdown once both are ready', async () => {
  const { party, host, guest } = await openLobbyWithGuest();
  expect(guest.lobby.content.rules).toEqual(STANDARD_CONTENT.rules);
  guest.lobby.setReady(true);
  await party.wait();
  expect([host.lobby.state.isGuestReady, host.match, guest.match]).toEqual([true, undefined, undefined]);
  host.lobby.setReady(true);
  await party.wait(1500);
  expect([guest.lobby.state.countdownSeconds, guest.match]).toEqual([2, undefined]);
  await party.wait(4000);
  const { tick, hashes } = confirmedHashes(host, guest);
  expect([tick > 60, hashes.size, guest.match.names]).toEqual([true, 1, ['Ada', 'Bo']]);
});

test('a host may be ready before the guest has come', async () => {
  const party = new SimulatedLobby();
  party.host.lobby.setReady(true);
  const guest = await party.join('Bo');
  guest.lobby.setReady(true);
  await party.wait(5000);
  expect(guest.match.session.state).toBe('running');
});

test('taking back a Ready stops the countdown, unless it is too late', async () => {
  const { party, host, guest } = await openLobbyWithGuest({ lossPercent: 0 });
  for (const { lobby } of [host, guest]) lobby.setReady(true);
  await party.wait(2000);
  guest.lobby.setReady(false);
  await party.wait(4000);
  expect(host.match).toBeUndefined();
  guest.lobby.setReady(true);
  while (!host.match) await party.wait(8);
  guest.lobby.setReady(false);
  await party.wait();
  expect([host.match.session.state, guest.match.session.state]).toEqual(['running', 'running']);
});

test('a Ready that crosses a change of settings on the wire does not count', async () => {
  const { party, host, guest } = await openLobbyWithGuest();
  guest.lobby.setReady(true);
  host.lobby.role.changeSetup(TRUCE);
  host.lobby.setReady(true);
  await party.wait(5000);
  expect([host.match, guest.lobby.role.isReady, guest.lobby.state.terms.setup]).toEqual([
    undefined,
    false,
    TRUCE,
  ]);
});

test('a victory counts once it is agreed; a rematch may have other sides and rules, and the score runs on', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  const first = guest.match;
  first.issueCommand({ kind: 'surrender' });
  await party.wait(50);
  expect([matchResultOf(first.world)?.winner, first.result]).toEqual([LEFT_TEAM, undefined]);
  await party.wait();
  expect(first.result).toMatchObject({ winner: LEFT_TEAM, cause: 'surrender' });
  expect([host.match.result, guest.lobby.offersRematch]).toEqual([first.result, true]);

  host.lobby.role.swapSides();
  host.lobby.role.changeContent(contentWithRules((ruleset) => (ruleset.Map.name = 'Elsewhere')));
  await party.wait();
  expect(guest.lobby.offersRematch).toBe(false);
  await party.play(guest);
  expect([guest.match.player, guest.match.rules.map.name, guest.match.isOver]).toEqual([
    LEFT_TEAM,
    'Elsewhere',
    false,
  ]);
  guest.match.issueCommand({ kind: 'surrender' });
  await party.wait();
  expect(guest.match.result.winner).toBe(RIGHT_TEAM);
  expect(guest.lobby.state).toMatchObject({ hostWins: 2, guestWins: 0 });
});

test('leaving a match loses it', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  guest.lobby.leave();
  await party.wait();
  expect([host.match.ending, host.lobby.state.terms.guestId]).toEqual([
    { winner: LEFT_TEAM, reason: 'left' },
    null,
  ]);

  const next = await party.join('Cy');
  await party.play(next);
  host.lobby.leave();
  await party.wait();
  expect([next.match.ending, next.exitReasons]).toEqual([
    { winner: RIGHT_TEAM, reason: 'left' },
    [{ kind: 'closed' }],
  ]);
});

describe('seats', () => {
  test('a later visitor cannot take one, even while its player is away', async () => {
    const { party, host, guest } = await openLobbyWithGuest();
    guest.close();
    const third = await party.join('Cy');
    third.lobby.setReady(true);
    sendToHost(third.lobby.mainLink, { type: 'ready', offer: host.lobby.state.terms.offer, isReady: true });
    guest.open();
    await party.wait();
    expect([guest.lobby.player, third.lobby.player, host.lobby.state.isGuestReady]).toEqual([
      RIGHT_TEAM,
      undefined,
      false,
    ]);
  });

  test('the host frees or reassigns one between matches, and never during one', async () => {
    const { party, host, guest } = await openLobbyInMatch();
    const third = await party.join('Cy');
    host.lobby.role.giveSeat(third.lobby.role.id);
    expect(host.lobby.state.terms.guestId).toBe(guest.lobby.role.id);
    guest.match.issueCommand({ kind: 'surrender' });
    await party.wait();
    host.lobby.role.giveSeat(null);
    guest.close();
    guest.open();
    await party.wait();
    expect([guest.lobby.player, third.lobby.player]).toEqual([undefined, RIGHT_TEAM]);
    host.lobby.role.giveSeat(null);
    await party.wait();
    expect([guest.lobby.player, third.lobby.player]).toEqual([undefined, undefined]);

    host.lobby.role.giveSeat(third.lobby.role.id);
    await party.wait();
    await party.play(third);
    expect([third.lobby.state.hostWins, third.match.isWatchOnly, guest.match.isWatchOnly]).toEqual([
      0,
      false,
      true,
    ]);
    expect(confirmedHashes(host, third, guest).hashes.size).toBe(1);
  });

  test("a player's id without their token admits nobody", async () => {
    const { party, host, guest } = await openLobbyWithGuest();
    const thief = await party.join('Eve');
    thief.close();
    guest.close();
    const seat = JSON.parse(thief.disk.seat);
    seat.passes[0].id = host.lobby.state.terms.guestId;
    thief.disk.seat = JSON.stringify(seat);
    thief.open();
    const [near, far] = party.network.connect();
    host.lobby.role.accept(far);
    const link = new PeerLink(near, party.network.clock);
    const returning = { id: seat.passes[0].id, nonce: 'a' };
    sendToHost(link, { type: 'hello', version: '1', name: 'Eve', contentId: null, returning });
    link.onMessage('lobby', (bytes) => {
      const { proof } = JSON.parse(new TextDecoder().decode(bytes));
      sendToHost(link, { type: 'answer', proof });
    });
    await party.wait(3000);
    expect([host.lobby.mainLink, link.open]).toEqual([undefined, false]);
  });

  test("someone who answers in an absent host's place is not believed", async () => {
    const { party, host, guest } = await openLobbyInMatch();
    host.close();
    party.host = party.addHost('Eve');
    await party.wait(3000);
    expect([guest.lobby.mainLink, guest.match.isOver]).toEqual([undefined, false]);
    party.host.close();
    party.host = host;
    host.open();
    await party.wait(3000);
    expect(guest.match.session.state).toBe('running');
  });

  test('past the last spectator a visitor is refused, and the guest can still come back', async () => {
    const { party, guest } = await openLobbyWithGuest({ lossPercent: 0 });
    guest.close();
    for (let count = 0; count < MAX_SPECTATORS; count++) await party.join('', { waitMs: 200 });
    expect((await party.join('Late')).exitReasons).toEqual([{ kind: 'full' }]);
    guest.open();
    await party.wait();
    expect(guest.lobby.mainLink.open).toBe(true);
  });
});

describe('chat and names', () => {
  test('reach everyone under the name of who sent them, and no faster than the limit', async () => {
    const { party, host, guest } = await openLobbyWithGuest();
    const third = await party.join('Cy');
    guest.lobby.role.rename('  Bo\nBo ');
    guest.lobby.sendChat('hello');
    await party.wait();
    for (const { lobby } of [host, guest, third])
      expect(lobby.chat).toEqual([{ id: 1, name: 'Bo Bo', text: 'hello' }]);
    for (let count = 0; count < 50; count++) sendToHost(third.lobby.mainLink, { type: 'chat', text: 'spam' });
    await party.wait();
    expect(guest.lobby.chat.length).toBeLessThan(11);
  });

  test('hold nothing that reorders the words around them, and no half characters', () => {
    expect(sanitizeText('\u202Eevil\u0000\u2066 one', 24)).toBe('evil one');
    expect(sanitizeText('ab😀', 3)).toBe('ab');
    expect(sanitizeText('<b>Zoë</b> 😀', 24)).toBe('<b>Zoë</b> 😀');
  });
});

describe('a visitor refuses', () => {
  test('another version of the game, and both are told which', async () => {
    const party = new SimulatedLobby();
    expect((await party.join('Bo', { version: '2' })).exitReasons).toEqual([
      { kind: 'other-version', version: '1' },
    ]);
    expect([party.host.notices, party.host.lobby.state.terms.guestId]).toEqual([
      [{ kind: 'other-version-called', version: '2' }],
      null,
    ]);
  });

  test('rules that would not load locally', async () => {
    const { guest } = await openLobbyWithGuest({
      content: contentWithRules((ruleset) => (ruleset.Physics.Gravity = 1e12)),
    });
    expect(guest.exitReasons).toEqual([
      { kind: 'bad-rules', detail: expect.stringContaining('Physics.Gravity') },
    ]);
    expect(guest.lobby.content).toBeUndefined();
  });

  test('a match with settings that it has not agreed to, and anything that is not a message', async () => {
    const { party, host, guest } = await openLobbyWithGuest();
    guest.lobby.setReady(true);
    await party.wait();
    const { state, mainLink } = host.lobby;
    const ticket = { terms: { ...state.terms, setup: TRUCE }, seed: 1, names: ['a', 'b'] };
    sendToVisitor(mainLink, {
      type: 'state',
      state: { ...state, match: { ticket, isLive: true, pausedBy: null, ending: null } },
    });
    await party.wait();
    expect([guest.match, guest.exitReasons]).toEqual([undefined, []]);
    mainLink.sendMessage('lobby', encodeJson({ type: 'state' }));
    await party.wait();
    expect(guest.exitReasons).toEqual([{ kind: 'garbled' }]);
  });
});

test('the owner is told at once when a match ends, and four times a second of pings and timers', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  const before = host.changeCount;
  await party.wait(2000);
  expect(host.changeCount - before).toBeGreaterThanOrEqual(7);
  expect(host.changeCount - before).toBeLessThanOrEqual(9);
  guest.match.issueCommand({ kind: 'surrender' });
  let countInMatch;
  while (!host.match.isOver) {
    countInMatch = host.changeCount;
    await party.wait(8);
  }
  expect(host.changeCount).toBeGreaterThan(countInMatch);
});
