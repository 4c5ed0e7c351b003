import path from 'node:path';
import { build } from 'vite';
import { readContentFromDisk } from '../src/cli/content-files';
import { blastSound, gunSound } from '../src/view/sound/weapon-sounds';
import { soundCue, BUILT_IN_SOUNDS } from '../src/view/sound/sound-cue';
import { placeSound, CENTRED_SOUND } from '../src/view/sound/placement';
import { soundSeconds } from '../src/view/sound/sound-layers';
import { creakSound, strutBuiltSound, strutSnapSound } from '../src/view/sound/fort-sounds';
import { expect, test } from './support/fixtures';
import { gridPoint, TestPlayer } from './support/player';

const { rules } = readContentFromDisk({});
const named = (list, name) => list.find(({ saveName }) => saveName === name);
const gun = (name) => gunSound(rules, named(rules.devices, name));
const blast = (name) => blastSound(named(rules.projectiles, name));
const everySound = [
  ...Object.keys(BUILT_IN_SOUNDS).map((name) => soundCue(name).sound),
  ...rules.devices.flatMap((device) => gunSound(rules, device) ?? []),
  ...rules.projectiles.filter(({ splashRadius }) => splashRadius > 0).map(blastSound),
  ...rules.materials.flatMap((each) => [strutSnapSound(each), strutBuiltSound(each), creakSound(each, 0.5)]),
].filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at);

test('every sound is audible and ends, is heard from its place, and no barrage clips', async ({ page }) => {
  const lib = {
    entry: path.join(import.meta.dirname, 'support/sound-entry.ts'),
    name: 'sound',
    formats: ['iife'],
  };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  const measure = (...plays) => page.evaluate((all) => window.sound.measureSounds(all), plays);

  for (const sound of everySound) {
    const { peak, loudnessDb, seconds, rightShare } = await measure([sound]);
    expect(peak, sound.name).toBeLessThan(0.95);
    expect(loudnessDb, sound.name).toBeGreaterThan(-45);
    expect(seconds / soundSeconds(sound), sound.name).toBeGreaterThan(0.5);
    expect(seconds - soundSeconds(sound), sound.name).toBeLessThan(0.05);
    expect(rightShare, sound.name).toBeCloseTo(0.5);
  }

  const [cannon, rifle] = [await measure([gun('cannon')]), await measure([gun('machine-gun')])];
  expect(cannon.loudnessDb).toBeGreaterThan(rifle.loudnessDb + 6);
  expect(cannon.brightnessHz).toBeLessThan(rifle.brightnessHz);

  const wood = named(rules.materials, 'wood');
  const [slight, severe] = [await measure([creakSound(wood, 0.1)]), await measure([creakSound(wood, 0.9)])];
  expect(severe.loudnessDb).toBeGreaterThan(slight.loudnessDb + 6);
  expect(severe.brightnessHz).toBeGreaterThan(1.2 * slight.brightnessHz);

  const view = { x: -15, y: 0, width: 30, height: 18 };
  const sniperAt = (x) => measure([gun('sniper'), placeSound(view, { x, y: 5 })]);
  const [left, right, far] = [await sniperAt(-14), await sniperAt(14), await sniperAt(75)];
  expect(left.rightShare).toBeLessThan(0.15);
  expect(right.rightShare).toBeGreaterThan(0.85);
  expect(far.loudnessDb).toBeLessThan(right.loudnessDb - 8);
  expect(far.brightnessHz).toBeLessThan(right.brightnessHz);

  const salvo = Array.from({ length: 200 }, (_, at) => [
    { ...blast('meltdown'), name: `${at}` },
    { ...CENTRED_SOUND, pan: 1 },
  ]);
  const barrage = await measure(...salvo);
  expect(barrage.spareVoices).toBe(0);
  expect(barrage.peak).toBeLessThan(0.96);
  expect(barrage.loudnessDb).toBeGreaterThan(-12);
});

/** Records the page's audio contexts, and counts the tones that it starts. */
function withAudioLog(page) {
  return page.addInitScript(() => {
    const heard = (window.heard = { contexts: [], tones: 0 });
    window.AudioContext = class extends AudioContext {
      place = heard.contexts.push(this);
    };
    window.OscillatorNode = class extends OscillatorNode {
      place = heard.tones++;
    };
  });
}

test('sound starts with no warning, and stays muted after a reload once the HUD mutes it', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl, { prepare: withAudioLog });
  const warnings = [];
  player.page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
  const states = () => player.page.evaluate(() => window.heard.contexts.map(({ state }) => state));
  const tones = () => player.page.evaluate(() => window.heard.tones);
  const buildBox = async (floor) => {
    const before = (await player.scene()).struts.length;
    await player.drag(gridPoint(3, floor), gridPoint(4.2, floor));
    await player.waitFor(({ struts }) => struts.length > before);
  };

  await player.play('Sandbox');
  await expect.poll(states).toEqual(['running']);
  await buildBox(0.5);
  await expect.poll(tones).toBeGreaterThan(0);

  await player.clickHud('mute');
  await expect.poll(states).toEqual(['suspended']);
  const tonesWhenMuted = await tones();
  await buildBox(1.5);
  expect(await tones()).toBe(tonesWhenMuted);

  await player.page.reload();
  await player.play('Sandbox');
  expect(await states()).toEqual([]);
  await player.clickHud('unmute');
  await expect.poll(states).toEqual(['running']);
  await player.button('Menu').click();
  await player.button('Leave').click();
  await player.page
    .getByRole('dialog', { name: 'Leave this match?' })
    .getByRole('button', { name: 'Leave' })
    .click();
  await expect.poll(states).toEqual(['closed']);
  expect([...warnings, ...player.errors]).toEqual([]);
});

test('a browser with no audio plays on', async ({ browser, serve }) => {
  const prepare = (page) => page.addInitScript(() => delete window.AudioContext);
  const player = await TestPlayer.open(browser, (await serve()).localUrl, { prepare });
  await player.play('Sandbox');
  const before = (await player.scene()).struts.length;
  await player.drag(gridPoint(3, 0.5), gridPoint(4.2, 0.5));
  await player.waitFor(({ struts }) => struts.length > before);
  expect(player.errors).toEqual([]);
});
