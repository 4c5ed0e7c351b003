import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isSeatLockExpired, SeatLock } from '../../src/ui/online/seat-lock';

const stored = new Map();

beforeEach(() => {
  stored.clear();
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => void vi.useRealTimers());

function frozenTab() {
  const lock = new SeatLock('seat');
  lock.renew();
  vi.advanceTimersByTime(60_000);
  return lock;
}

test('a tab that was frozen keeps a seat that nobody took', () => {
  const lock = frozenTab();
  expect([isSeatLockExpired('seat'), lock.renew(), isSeatLockExpired('seat')]).toEqual([true, true, false]);
});

test.each([
  ['is in', () => {}],
  ['has been in and closed', (other) => other.release()],
])('a tab that was frozen has lost a seat that another %s', (_, then) => {
  const lock = frozenTab();
  const other = new SeatLock('seat');
  other.renew();
  then(other);
  expect(lock.renew()).toBe(false);
});

test("clearing the site's data takes no seat from a running tab", () => {
  const lock = new SeatLock('seat');
  lock.renew();
  stored.clear();
  vi.advanceTimersByTime(300);
  expect(lock.renew()).toBe(true);
});
