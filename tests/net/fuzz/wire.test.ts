import { expect, test } from 'vitest';
import { JournalError, PeerLink, type TransportListener } from '../../../net';
import { fragmentMessage } from '../../../net/link/fragments';
import { LINK_CHANNEL_LIMITS, LINK_CHANNELS } from '../../../net/link/link';
import { writeJournalChecksum } from '../../../net/session/journal-format';
import {
  decodeSessionMessage,
  encodeSessionMessage,
  type SessionMessage,
} from '../../../net/session/messages';
import { decodeInputPacket, encodeInputPacket } from '../../../net/session/input-packet';
import { SeededRandom } from '../../../src/fixed/random';
import { LAN_NETWORK, randomBytes, STEADY_NETWORK, twoSessions, type TestPeer } from '../two-sessions';
import { hashesWithoutRollback } from '../toy-game';
import { fuzzInputCount, FUZZ_OPTIONS, mutateBytes } from './mutate';

const COUNT = fuzzInputCount(3000);
const differ = (first: Uint8Array, second: Uint8Array) => Buffer.compare(first, second) !== 0;

/** Whatever a session received, its states must be those that its confirmed inputs give. */
function expectConsistentHistory({ confirmed }: TestPeer) {
  expect(confirmed.map(({ hash }) => hash).join()).toBe(
    hashesWithoutRollback(confirmed.map(({ inputs }) => inputs)).join(),
  );
}

test('packets: only what the encoder writes is decoded, and none harms a session', FUZZ_OPTIONS, () => {
  const random = new SeededRandom(1);
  const counts = { sent: 0, decoded: 0 };
  for (let seed = 1; counts.sent < COUNT; seed++) {
    const { peer0, peer1, play } = twoSessions(STEADY_NETWORK, seed);
    const send = peer1.link.sendPacket.bind(peer1.link);
    peer1.link.sendPacket = (channel, bytes) => {
      send(channel, bytes);
      if (channel !== 'session' || peer1.session.tick <= 10) return;
      for (let copy = 0; copy < 3; copy++, counts.sent++) {
        const mutant = mutateBytes(random, bytes);
        const packet = decodeInputPacket(mutant);
        if (packet && differ(encodeInputPacket(packet), mutant)) expect.fail(`Decoded ${mutant}`);
        counts.decoded += Number(packet !== undefined);
        send(channel, mutant);
      }
    };
    play(1000);
    expectConsistentHistory(peer0);
  }
  expect(counts.decoded / counts.sent).toBeGreaterThan(0.2);
  expect(counts.decoded / counts.sent).toBeLessThan(0.8);
});

function messagesAt(tick: number): SessionMessage[] {
  const span = {
    firstTick: tick,
    endTick: tick + 9,
    entries: [{ tick: tick + 2, input: Uint8Array.of(1, 2) }],
  };
  const hashes = [1, 2, 3].map((hash) => [hash, hash] as const);
  return [
    { kind: 'desync-hashes', epoch: 1, firstTick: tick, hashes },
    { kind: 'desync-state', epoch: 1, tick, state: new Uint8Array(12) },
    { kind: 'input-request', endTicks: [3, 4] },
    { kind: 'input-reply', mac: 5, spans: [span, span] },
    { kind: 'end', hasLostInputs: false },
  ];
}

test('messages: only what the encoder writes is decoded, and none harms a session', FUZZ_OPTIONS, () => {
  const random = new SeededRandom(2);
  const [kinds, states] = [new Set(), new Set()];
  for (let sent = 0; sent < COUNT;) {
    const { peer0, peer1, play, reconnect } = twoSessions(LAN_NETWORK, sent);
    play(300);
    // Only a session that has lost its inputs reads an input reply.
    if (random.chance(30)) {
      peer0.restart({});
      peer1.link.onMessage('session', () => {});
      peer0.session.attach(peer0.link);
      play(40);
    } else reconnect();
    for (let count = 0; count < 20; count++, sent++) {
      const mutant = mutateBytes(
        random,
        encodeSessionMessage(1, random.pick(messagesAt(peer0.session.confirmedTick))),
      );
      const message = decodeSessionMessage(1, mutant);
      if (message && differ(encodeSessionMessage(1, message), mutant)) expect.fail(`Decoded ${mutant}`);
      kinds.add(message?.kind);
      peer1.link.sendMessage('session', mutant);
      play(8);
      states.add(peer0.session.failure ?? peer0.session.state);
    }
    expectConsistentHistory(peer0);
  }
  expect(kinds).toEqual(new Set([undefined, ...messagesAt(0).map(({ kind }) => kind)]));
  expect([...states]).toEqual(expect.arrayContaining(['running', 'recovering', 'diverged', 'lost-inputs']));
});

test('fragments: a link delivers messages within their limits, or is lost', FUZZ_OPTIONS, () => {
  const random = new SeededRandom(3);
  const bodies = [0, 1, 300, 16_000, 40_000].map((length) => randomBytes(random, length));
  const outcomes = new Set();
  for (let sent = 0; sent < COUNT;) {
    let listener!: TransportListener;
    const transport = {
      sendPacket() {},
      sendFragment() {},
      close() {},
      listen: (given) => (listener = given),
    };
    const link = new PeerLink(transport, () => 0);
    link.onDisconnect((loss) => outcomes.add(loss));
    for (const channel of ['request', 'lobby', 'session'] as const) {
      link.onMessage(channel, ({ length }) =>
        outcomes.add(length <= LINK_CHANNEL_LIMITS[channel].maxBytes ? 'message' : 'too big'),
      );
    }
    while (link.open && sent < COUNT) {
      const fragments = fragmentMessage(random.between(2, LINK_CHANNELS.length - 1), random.pick(bodies));
      const at = random.below(fragments.length);
      for (const fragment of fragments.with(at, mutateBytes(random, fragments[at])))
        listener.onFragment(fragment);
      sent++;
    }
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['message', 'garbled', 'over-limit']));
  expect(outcomes).not.toContain('too big');
});

test('journals: each is refused with a named cause, or gives a session that runs', FUZZ_OPTIONS, async () => {
  const random = new SeededRandom(4);
  const { network, peer0, play, playSeconds } = twoSessions(STEADY_NETWORK);
  play(600);
  const early = { ...peer0.saved };
  await playSeconds(10);
  play(200);
  const late = { ...peer0.saved };
  const outcomes = new Set();
  for (let count = 0; count < COUNT; count++) {
    const [saved, part] = random.pick([
      [early, 'tail'],
      [late, 'tail'],
      [late, 'checkpoint'],
    ] as const);
    const mutant = mutateBytes(random, saved[part]!);
    // Most mutants get a valid checksum, or the code behind that check would never run.
    const hasValidChecksum = mutant.length > 4 && random.chance(90);
    try {
      peer0.restart({ ...saved, [part]: hasValidChecksum ? writeJournalChecksum(mutant) : mutant });
    } catch (error) {
      if (!(error instanceof JournalError)) throw error;
      outcomes.add(error.problem);
      continue;
    }
    if (!hasValidChecksum && differ(mutant, saved[part]!)) expect.fail(`Resumed from ${mutant}`);
    peer0.session.attach(peer0.link);
    network.advance(20);
    peer0.session.update();
    peer0.confirmed = [];
    outcomes.add('resumed');
  }
  expect(outcomes).toEqual(
    new Set(['resumed', 'damaged', 'version', 'other-match', 'incomplete', 'diverged']),
  );
});
