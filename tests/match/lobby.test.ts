import { describe, expect, test } from 'vitest';
import { Link, SimulatedNetwork } from '../../net';
import { readContent } from '../../src/cli/content-files';
import { GuestLobby, HostLobby } from '../../src/match/lobby';
import { STANDARD_SETUP } from '../../src/match/setup';
import { LEFT, resultOf } from '../../src/sim';

const CONTENT = { ...readContent({}), modNames: [] };
const TRUCE = { ...STANDARD_SETUP, truceSeconds: 60 };

function meet({ content = CONTENT, guestVersion = '1', lossPercent = 5 } = {}) {
  const network = new SimulatedNetwork({ seed: 1, rttMs: 200, jitterMs: 20, lossPercent });
  const partings = { host: [], guest: [] };
  const options = (who, version) => ({
    version,
    clock: network.clock,
    onChange() {},
    onParting: (p) => partings[who].push(p),
  });
  let seed = 0;
  const host = new HostLobby(options('host', '1'), content, () => ++seed);
  host.admit(network.transports[0]);
  const guest = new GuestLobby(options('guest', guestVersion), network.transports[1]);
  const wait = (ms = 1500) => {
    for (let elapsed = 0; elapsed < ms; elapsed += 4) {
      network.advance(4);
      host.update();
      guest.update();
    }
  };
  const play = () => {
    host.setReady(true);
    guest.setReady(true);
    wait(3000);
  };
  wait(3000);
  return { network, host, guest, partings, wait, play };
}

test('the guest gets the rules, and the match starts only when both are ready', () => {
  const { host, guest, wait } = meet();
  expect(guest.content.rules).toEqual(CONTENT.rules);
  guest.setReady(true);
  wait();
  expect([host.isFriendReady, host.match, guest.match]).toEqual([true, undefined, undefined]);
  host.setReady(true);
  wait(3000);
  const tick = Math.min(host.match.session.confirmedTick, guest.match.session.confirmedTick);
  expect(tick).toBeGreaterThan(60);
  expect(guest.match.session.hashAt(tick)).toBe(host.match.session.hashAt(tick));
});

test('a Ready that crosses a change of terms on the wire does not count', () => {
  const { host, guest, wait } = meet();
  guest.setReady(true);
  host.changeSetup(TRUCE);
  host.setReady(true);
  wait();
  expect([host.match, guest.isReady, guest.setup]).toEqual([undefined, false, TRUCE]);
});

test('a guest who takes back a Ready too late still joins the match', () => {
  const { host, guest, wait } = meet();
  host.setReady(true);
  guest.setReady(true);
  guest.setReady(false);
  wait(3000);
  expect([host.match.session.state, guest.match.session.state]).toEqual(['running', 'running']);
});

test('a victory is declared only once it is confirmed, and a rematch starts afresh', () => {
  const { host, guest, wait, play } = meet();
  play();
  const first = guest.match;
  first.order({ kind: 'surrender' });
  wait(50);
  expect(resultOf(first.world)?.winner).toBe(LEFT);
  expect(first.result).toBeUndefined();
  wait();
  expect(first.result).toMatchObject({ winner: LEFT, cause: 'surrender' });
  expect(host.match.result).toEqual(first.result);

  play();
  expect(guest.match).not.toBe(first);
  expect([host.match.isOver, guest.match.isOver, guest.match.session.state]).toEqual([
    false,
    false,
    'running',
  ]);
});

test('a cut line is reported to both within 10 s', () => {
  const { network, partings, wait, play } = meet();
  play();
  network.conditions.lossPercent = 100;
  wait(10_000);
  expect(partings).toEqual({ host: [{ reason: 'silent' }], guest: [{ reason: 'silent' }] });
});

describe('a guest refuses', () => {
  test('another version of the game', () => {
    expect(meet({ guestVersion: '2' }).partings.guest).toEqual([{ reason: 'other-version', detail: '1' }]);
  });

  test('rules that would not load locally', () => {
    const ruleset = structuredClone(CONTENT.ruleset);
    ruleset.Physics.Gravity = 1e12;
    const { guest, partings } = meet({ content: { ...CONTENT, ruleset } });
    expect(partings.guest).toEqual([
      { reason: 'bad-rules', detail: expect.stringContaining('Physics.Gravity') },
    ]);
    expect(guest.content).toBeUndefined();
  });

  test('a start that it has not agreed to, and anything that is not a message', () => {
    const network = new SimulatedNetwork({ seed: 1, rttMs: 0, jitterMs: 0, lossPercent: 0 });
    const partings = [];
    const options = { version: '1', clock: network.clock, onChange() {}, onParting: (p) => partings.push(p) };
    const guest = new GuestLobby(options, network.transports[1]);
    const host = new Link(network.transports[0], network.clock);
    const send = (text) => {
      host.sendMessage('lobby', new TextEncoder().encode(text));
      network.advance(10);
    };
    send(JSON.stringify({ type: 'welcome', version: '1', ruleset: CONTENT.ruleset, modNames: [] }));
    send(JSON.stringify({ type: 'start', offer: 0, seed: 1 }));
    expect([guest.match, partings]).toEqual([undefined, []]);
    send('{"type":');
    expect(partings).toEqual([{ reason: 'garbled' }]);
  });
});
