// The host's and the visitor's transitions by themselves, with no network, clock or storage.
import { describe, expect, test } from 'vitest';
import {
  ABSENT_GUEST_GRACE_MS,
  hostTransition,
  initialHostState,
  toLobbyState,
} from '../../src/match/lobby/host-machine';
import { emptyLobbyState } from '../../src/match/lobby/state';
import { initialVisitorState, visitorTransition } from '../../src/match/lobby/visitor-machine';

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Returns the last event's transition. Each state is frozen first, so a transition that changed one would throw. */
const after =
  (transition, start) =>
  (...events) =>
    events.reduce(({ state }, event) => transition(deepFreeze(state), event), { state: start });
const kindsOf = ({ effects }) => effects.map(({ kind }) => kind);

describe('the host', () => {
  const host = after(hostTransition, initialHostState(emptyLobbyState(), 0));
  const arrival = (id) => ({ kind: 'visitorArrived', id, name: '', isReturning: false });
  const time = (nowMs, nextInLine = null) => ({ kind: 'timePassed', nowMs, nextInLine });
  const guestLost = { kind: 'visitorLost', id: 1, lastSeenAtMs: 0 };
  const countdown = [
    { kind: 'settingsChanged', change: { contentId: 'a' } },
    arrival(1),
    { kind: 'hostReadySet', isReady: true },
    { kind: 'visitorReadySet', id: 1, offer: 2, isReady: true },
    time(0),
  ];

  test('counts down for 3 s once both players are ready, and then starts the match', () => {
    expect(toLobbyState(host(...countdown, time(1500)).state).countdownSeconds).toBe(2);
    expect(kindsOf(host(...countdown, time(3000)))).toEqual(['drawSeed']);
    expect(host(...countdown, time(3000), { kind: 'seedDrawn', seed: 7 })).toMatchObject({
      state: { kind: 'playing', seat: { isReady: false } },
      effects: [{ kind: 'startMatch', ticket: { seed: 7, terms: { offer: 2, guestId: 1 } } }],
    });
  });

  test.each([
    [guestLost, true],
    [{ kind: 'visitorReadySet', id: 1, offer: 2, isReady: false }, true],
    [{ kind: 'settingsChanged', change: {} }, false],
    [{ kind: 'seatGiven', id: null }, false],
  ])('stops the countdown on %j', (event, isHostReady) => {
    expect(host(...countdown, event).state).toMatchObject({ kind: 'gathering', isHostReady });
  });

  test('keeps counting down while a spectator comes and goes', () => {
    expect(host(...countdown, arrival(2), { ...guestLost, id: 2 }).state).toEqual(host(...countdown).state);
  });

  test('gives the seat of an absent guest to a spectator after the grace, but never in a match', () => {
    const seatAt = (nowMs, ...events) => host(...events, arrival(2), guestLost, time(nowMs, 2)).state.seat.id;
    expect(seatAt(ABSENT_GUEST_GRACE_MS - 1, arrival(1))).toBe(1);
    expect(seatAt(ABSENT_GUEST_GRACE_MS, arrival(1))).toBe(2);
    expect(seatAt(ABSENT_GUEST_GRACE_MS, ...countdown, { kind: 'seedDrawn', seed: 7 })).toBe(1);
  });
});

describe('a visitor', () => {
  const visitor = after(
    visitorTransition,
    initialVisitorState(undefined, () => 'key'),
  );
  const credential = { id: 1, token: 't' };
  const dial = (link) => ({ kind: 'dialled', handshake: { link } });
  const welcome = (link) => ({ kind: 'welcomed', link, credential });
  const joined = [dial('first'), welcome('first')];

  test('stores a new credential before confirming it, and forgets the key', () => {
    expect(kindsOf(visitor(...joined))).toEqual([
      'restartChatNumbers',
      'save',
      'confirmCredential',
      'useLink',
    ]);
    expect(visitor(...joined).state.identity).toEqual({ kind: 'member', credential });
  });

  test('keeps a silent link until the new one is through', () => {
    expect(visitor(...joined, dial('second')).effects).toEqual([]);
    expect(visitor(...joined, dial('second'), welcome('second')).effects).toEqual([
      { kind: 'save' },
      { kind: 'closeLink', link: 'first', goodbye: 'hung-up' },
      { kind: 'useLink', link: 'second' },
    ]);
  });

  test('gives way to another tab, but not to its own second link', () => {
    const replaced = { kind: 'replaced' };
    expect(kindsOf(visitor(...joined, replaced))).toEqual(['closeLink', 'reportExit']);
    expect(visitor(...joined, dial('second'), replaced).effects).toEqual([]);
    expect(visitor(...joined, dial('second'), { kind: 'handshakeFailed' }, replaced).effects).toEqual([]);
  });

  test('plays a match that it has been ready for, even after taking that back, and no other', () => {
    const ready = (isReady) => ({ kind: 'readySet', isReady, terms: { offer: 1 } });
    const match = (offer) => ({
      kind: 'matchAnnounced',
      match: { isLive: true, ticket: { terms: { offer } } },
      content: {},
    });
    expect(kindsOf(visitor(ready(true), ready(false), match(1)))).toContain('startMatch');
    expect(kindsOf(visitor(ready(true), match(2)))).toContain('declineMatch');
    expect(kindsOf(visitor(match(1)))).toContain('declineMatch');
  });

  test('loads content only after the state that names it, and not once it has closed', () => {
    const content = { kind: 'contentReceived', bytes: 'bytes' };
    const [state, idle, close] = ['stateReceived', 'idle', 'closeRequested'].map((kind) => ({ kind }));
    expect(kindsOf(visitor(...joined, content, idle))).toEqual([]);
    expect(kindsOf(visitor(...joined, content, state, idle))).toEqual(['loadContent']);
    expect(kindsOf(visitor(...joined, content, state, close, idle))).toEqual([]);
  });
});
