import { expect, test } from 'vitest';
import { JournalError, Link, type TransportListener } from '../../../net';
import { splitMessage } from '../../../net/link/pieces';
import { TOPIC_LIMITS, TOPICS } from '../../../net/link/topics';
import { withChecksum } from '../../../net/session/journal-format';
import { decodeMessage, encodeMessage, type SessionMessage } from '../../../net/session/messages';
import { decodePacket, encodePacket } from '../../../net/session/packet';
import { Random } from '../../../src/fixed/random';
import { LAN, randomBytes, STEADY, twoSides, type Side } from '../rig';
import { straightRun } from '../toy-game';
import { inputCount, LONG, mutate } from './mutate';

const COUNT = inputCount(3000);
const differ = (first: Uint8Array, second: Uint8Array) => Buffer.compare(first, second) !== 0;

/** Whatever a side was told, its states are those that its confirmed inputs give. */
function expectOwnHistory({ confirmed }: Side) {
  expect(confirmed.map(({ hash }) => hash).join()).toBe(
    straightRun(confirmed.map(({ inputs }) => inputs)).join(),
  );
}

test('packets: only what the encoder writes is decoded, and none harms a session', LONG, () => {
  const random = new Random(1);
  const counts = { sent: 0, decoded: 0 };
  for (let seed = 1; counts.sent < COUNT; seed++) {
    const { left, right, play } = twoSides(STEADY, seed);
    const send = right.link.sendPacket.bind(right.link);
    right.link.sendPacket = (topic, bytes) => {
      send(topic, bytes);
      if (topic !== 'session' || right.session.tick <= 10) return;
      for (let copy = 0; copy < 3; copy++, counts.sent++) {
        const mutant = mutate(random, bytes);
        const packet = decodePacket(mutant);
        if (packet && differ(encodePacket(packet), mutant)) expect.fail(`Decoded ${mutant}`);
        counts.decoded += Number(packet !== undefined);
        send(topic, mutant);
      }
    };
    play(1000);
    expectOwnHistory(left);
  }
  expect(counts.decoded / counts.sent).toBeGreaterThan(0.2);
  expect(counts.decoded / counts.sent).toBeLessThan(0.8);
});

function messagesAt(tick: number): SessionMessage[] {
  const span = {
    firstTick: tick,
    endTick: tick + 9,
    changes: [{ tick: tick + 2, input: Uint8Array.of(1, 2) }],
  };
  const hashes = [1, 2, 3].map((hash) => [hash, hash] as const);
  return [
    { kind: 'account', round: 1, firstTick: tick, hashes },
    { kind: 'evidence', round: 1, tick, state: new Uint8Array(12) },
    { kind: 'forgot', endTicks: [3, 4] },
    { kind: 'reminder', seal: 5, spans: [span, span] },
    { kind: 'end', hasForgotten: false },
  ];
}

test('messages: only what the encoder writes is decoded, and none harms a session', LONG, () => {
  const random = new Random(2);
  const [kinds, states] = [new Set(), new Set()];
  for (let sent = 0; sent < COUNT;) {
    const { left, right, play, reconnect } = twoSides(LAN, sent);
    play(300);
    // A side that has lost everything is the only one to listen to a reminder.
    if (random.chance(30)) {
      left.restart({});
      right.link.onMessage('session', () => {});
      left.session.attach(left.link);
      play(40);
    } else reconnect();
    for (let count = 0; count < 20; count++, sent++) {
      const mutant = mutate(random, encodeMessage(1, random.pick(messagesAt(left.session.confirmedTick))));
      const message = decodeMessage(1, mutant);
      if (message && differ(encodeMessage(1, message), mutant)) expect.fail(`Decoded ${mutant}`);
      kinds.add(message?.kind);
      right.link.sendMessage('session', mutant);
      play(8);
      states.add(left.session.failure ?? left.session.state);
    }
    expectOwnHistory(left);
  }
  expect(kinds).toEqual(new Set([undefined, ...messagesAt(0).map(({ kind }) => kind)]));
  expect([...states]).toEqual(expect.arrayContaining(['running', 'recovering', 'diverged', 'forgot']));
});

test('pieces: a link delivers messages within their limits, or is lost', LONG, () => {
  const random = new Random(3);
  const bodies = [0, 1, 300, 16_000, 40_000].map((length) => randomBytes(random, length));
  const outcomes = new Set();
  for (let sent = 0; sent < COUNT;) {
    let listener!: TransportListener;
    const transport = { sendPacket() {}, sendPiece() {}, close() {}, listen: (given) => (listener = given) };
    const link = new Link(transport, () => 0);
    link.onLost((loss) => outcomes.add(loss));
    for (const topic of ['request', 'lobby', 'session'] as const) {
      link.onMessage(topic, ({ length }) =>
        outcomes.add(length <= TOPIC_LIMITS[topic].maxBytes ? 'message' : 'too big'),
      );
    }
    while (link.open && sent < COUNT) {
      const pieces = splitMessage({
        topic: random.between(2, TOPICS.length - 1),
        bytes: random.pick(bodies),
      });
      const at = random.below(pieces.length);
      for (const piece of pieces.with(at, mutate(random, pieces[at]))) listener.piece(piece);
      sent++;
    }
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['message', 'garbled', 'over-limit']));
  expect(outcomes).not.toContain('too big');
});

test('journals: each is refused by cause, or gives a session that runs', LONG, async () => {
  const random = new Random(4);
  const { network, left, play, playLong } = twoSides(STEADY);
  play(600);
  const early = { ...left.saved };
  await playLong(10);
  play(200);
  const late = { ...left.saved };
  const outcomes = new Set();
  for (let count = 0; count < COUNT; count++) {
    const [saved, part] = random.pick([
      [early, 'tail'],
      [late, 'tail'],
      [late, 'checkpoint'],
    ] as const);
    const mutant = mutate(random, saved[part]!);
    // Mostly with a checksum to match, or nothing behind that would be tried.
    const isResigned = mutant.length > 4 && random.chance(90);
    try {
      left.restart({ ...saved, [part]: isResigned ? withChecksum(mutant) : mutant });
    } catch (error) {
      if (!(error instanceof JournalError)) throw error;
      outcomes.add(error.problem);
      continue;
    }
    if (!isResigned && differ(mutant, saved[part]!)) expect.fail(`Resumed from ${mutant}`);
    left.session.attach(left.link);
    network.advance(20);
    left.session.update();
    left.confirmed = [];
    outcomes.add('resumed');
  }
  expect(outcomes).toEqual(
    new Set(['resumed', 'damaged', 'version', 'other-match', 'incomplete', 'diverged']),
  );
});
