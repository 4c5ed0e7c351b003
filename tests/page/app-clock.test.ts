import { effect, signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { advanceUiClock, watchValue } from '../../src/ui/clock';

test('an effect that watches a plain object runs again only when the watched value has changed', () => {
  const match = { tick: 0 };
  const seen = [];
  const stop = effect(() => void seen.push(watchValue(() => Math.floor(match.tick / 60))));
  for (match.tick = 0; match.tick < 150; match.tick++) advanceUiClock();
  stop();
  expect(seen).toEqual([0, 1, 2]);
});

test('a watched value is current between two advances of the clock, and follows signals at once', () => {
  const lobby = { isOpen: true };
  const isShown = signal(true);
  const isVisible = () => watchValue(() => isShown.value && lobby.isOpen);
  const seen = [];
  const stop = effect(() => void seen.push(isVisible()));
  isShown.value = false;
  isShown.value = true;
  lobby.isOpen = false;
  expect([seen, isVisible()]).toEqual([[true, false, true], false]);
  stop();
});
