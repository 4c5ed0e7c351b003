import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { SapperKeySteering } from '../../src/scenes/input/keys';
import { isStartOfTrackpadSwipe } from '../../src/scenes/input/wheel';
import { createWorld, LEFT_TEAM } from '../../src/sim';
import { rulesWith } from '../support/content';

const KEY = 'strutfall.settings';

/** The modules as a newly opened page has them, over this storage. */
async function openPage(storage = {}) {
  vi.resetModules();
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
  });
  return {
    ...(await import('../../src/scenes/settings')),
    ...(await import('../../src/scenes/input/key-names')),
    ...(await import('../../src/ui/settings/key-list')),
    ...(await import('../../src/scenes/input/bindings')),
    ...(await import('../../src/ui/replays/viewer-keys')),
  };
}

describe('settings', () => {
  test('an invalid value takes its default, and leaves the others as they are', async () => {
    const stored = { version: 1, volume: 7, isMuted: true, keys: 'none' };
    const { settings, keyLabel } = await openPage({ [KEY]: JSON.stringify(stored) });
    expect(settings).toMatchObject({ volume: 0.7, isMuted: true, trouble: undefined });
    expect(keyLabel('act')).toBe('E');
  });

  test('an unknown version is named, and is left alone until the player changes something', async () => {
    const storage = { [KEY]: '{"version":9,"volume":0.1}' };
    const { settings, learnKeyCap, changeSettings } = await openPage(storage);
    learnKeyCap({ code: 'KeyA', key: 'q' });
    expect(settings).toMatchObject({ volume: 0.7, trouble: expect.stringContaining('version 9') });
    expect(storage[KEY]).toBe('{"version":9,"volume":0.1}');
    changeSettings({ volume: 0.2 });
    expect((await openPage(storage)).settings).toMatchObject({ volume: 0.2, trouble: undefined });
  });

  test('where nothing can be stored, a change holds for the visit and the player is told', async () => {
    const { settings, changeSettings } = await openPage(Object.freeze({}));
    changeSettings({ showsTips: false });
    expect(settings).toMatchObject({ showsTips: false, trouble: expect.stringContaining('this visit only') });
  });
});

describe('keys', () => {
  test('however they are rebound, no gesture means two things in any mode', async () => {
    const { TOOL_MODES, KEY_BINDINGS, bindingsInMode, rebindKey, changeSettings, boundKeyCode } =
      await openPage();
    const actions = KEY_BINDINGS.map(({ action }) => action);
    const codes = [
      ...KEY_BINDINGS.map(({ defaultKey }) => defaultKey),
      'KeyW',
      'Escape',
      'Enter',
      'MetaLeft',
    ];
    const changes = fc.array(fc.tuple(fc.constantFrom(...actions), fc.constantFrom(...codes)), {
      size: 'medium',
    });
    const property = fc.property(changes, (list) => {
      changeSettings({ keys: {} });
      for (const [action, code] of list)
        if (!rebindKey(action, code).refusal) expect(boundKeyCode(action)).toBe(code);
      for (const mode of TOOL_MODES) {
        const triggers = bindingsInMode(mode).flatMap((binding) => binding.triggers);
        expect(triggers).toEqual([...new Set(triggers)]);
      }
      for (const code of ['Shift', 'Enter', 'MetaLeft'])
        expect(bindingsInMode('building').flatMap(({ triggers }) => triggers)).not.toContain(code);
    });
    fc.assert(property, { seed: 1, examples: [[[]]] });
  });

  test.each([
    [{ code: 'KeyA', key: 'q' }, 'Q'],
    [{ code: 'KeyA', key: 'ф' }, 'A'],
    [{ code: 'KeyA', key: 'å', altKey: true }, 'A'],
    [{ code: 'Digit1', key: '&' }, '1'],
    [{ code: 'Minus', key: 'ß' }, 'ß'],
    [{ code: 'BracketLeft', key: 'Dead' }, '['],
    [{ code: 'Numpad4', key: '4' }, 'Numpad 4'],
  ])('%o is called %s, on the next visit too', async (onPress, name) => {
    const storage = {};
    (await openPage(storage)).learnKeyCap(onPress);
    expect((await openPage(storage)).nameOfKey(onPress.code)).toBe(name);
  });
});

test.each([
  ['a notch on Windows', 0, 0, 100, false],
  ['a notch in Firefox', 1, 0, 3, false],
  ['a slow notch on a Mac', 0, 0, -4.000244140625, false],
  ['fingers that start gently', 0, 0, 2, true],
  ['fingers that start fast and askew', 0, -3, 60, true],
])('%s: a trackpad’s swipe is told from a wheel’s notch', (_, deltaMode, deltaX, deltaY, isSwipe) => {
  expect(isStartOfTrackpadSwipe({ deltaMode, deltaX, deltaY })).toBe(isSwipe);
});

test('the viewer’s hint names the keys that work, on this keyboard and after the camera has taken some', async () => {
  const { rebindKey, learnKeyCap, describeReplayKeys, replayActionForKey } = await openPage();
  const stepBack = replayActionForKey('KeyA');
  expect(describeReplayKeys()).toContain('A, D: 10 s');
  learnKeyCap({ code: 'KeyA', key: 'q' });
  expect(describeReplayKeys()).toContain('Q, D: 10 s');
  rebindKey('pan-left', 'KeyA');
  expect(describeReplayKeys()).toContain('←, D: 10 s');
  expect([replayActionForKey('KeyA'), replayActionForKey('ArrowLeft')]).toEqual([undefined, stepBack]);
});

describe('steering', () => {
  const start = () => {
    const world = createWorld(rulesWith());
    const sent = [];
    const order = ({ direction, gallop }) => sent.push([direction, gallop]);
    return { world, sent, steering: new SapperKeySteering({ world, player: 0, issueCommand: order }) };
  };

  test('sends each change once, though the world has yet to show it, and nothing for Shift alone', () => {
    const { steering, sent } = start();
    for (const [direction, isGalloping] of [
      [0, true],
      [1, true],
      [1, true],
      [1, false],
      [0, false],
      [0, false],
    ])
      steering.hold(direction, isGalloping);
    expect(sent).toEqual([
      [1, 1],
      [1, 0],
      [0, 0],
    ]);
  });

  test('releases a key that a resumed world turns out to hold', () => {
    const { steering, sent, world } = start();
    steering.hold(0, false);
    world.sappers.heldDirection[LEFT_TEAM] = -1;
    steering.hold(0, false);
    steering.hold(0, false);
    expect(sent).toEqual([[0, 0]]);
  });
});
