import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './support/fixtures';
import { gridPoint, TestPlayer, tickOf } from './support/player';

const FIXTURES = path.join(import.meta.dirname, '../tests/replay/fixtures');

const expectTick = (player) => expect.poll(() => tickOf(player), { intervals: [50] });
const ownStruts = ({ struts }) => struts.filter(({ team }) => team === 'left').map(({ id }) => id);
const rowsIn = (player, name) => player.page.getByRole('region', { name }).locator('tbody tr');

async function buildBox(player) {
  const before = ownStruts(await player.scene()).length;
  await player.drag(gridPoint(3, 0.5), gridPoint(4.2, 0.5));
  return player.waitFor((scene) => ownStruts(scene).length > before && ownStruts(scene));
}

async function openFile(player, file) {
  await player.page.getByLabel('Open a file').setInputFiles(file);
}

test('a skirmish is saved, survives closing its tab, and is resumed against the computer', async ({
  browser,
  serve,
}) => {
  const { localUrl } = await serve();
  const first = await TestPlayer.open(browser, localUrl);
  await first.play('Skirmish');
  const built = await buildBox(first);
  await first.button('Menu').click();
  await first.button('Save game').click();
  await expect(first.button('Saved')).toBeVisible();
  const savedTick = await tickOf(first);
  const player = new TestPlayer(await first.page.context().newPage());
  await first.page.close();

  await player.page.goto(`${localUrl}#replays`);
  await expect(rowsIn(player, 'Saved games')).toHaveText([
    /Player against Computer \(normal\).*Meadow.*Unfinished/,
  ]);
  await rowsIn(player, 'Recent matches').getByRole('button', { name: 'Resume' }).click();
  const resumed = await player.waitFor((scene) => scene);
  expect(ownStruts(resumed)).toEqual(built);
  expect(await tickOf(player)).toBeGreaterThanOrEqual(savedTick);
  const pieces = ({ struts, devices }) =>
    [...struts, ...devices].filter(({ team }) => team === 'right').length;
  await player.waitFor((scene) => pieces(scene) > pieces(resumed));

  await player.button('Menu').click();
  await player.button('Surrender').click();
  await player.button('Surrender').click();
  await player.page.getByRole('region', { name: 'Result' }).getByRole('button', { name: 'Leave' }).click();
  await expect(rowsIn(player, 'Recent matches')).toHaveText([/Computer \(normal\) won/]);

  const downloading = player.page.waitForEvent('download');
  await rowsIn(player, 'Saved games').getByRole('button', { name: 'Download' }).click();
  const file = await (await downloading).path();
  await rowsIn(player, 'Saved games').getByRole('button', { name: 'Delete' }).click();
  await player.button('Delete for good').click();
  await expect(rowsIn(player, 'Saved games')).toHaveCount(0);
  await openFile(player, file);
  await player.button('Resume game').click();
  await player.waitFor((scene) => scene.regions.some(({ name }) => name === 'wood'));
  expect(ownStruts(await player.scene())).toEqual(built);
  expect([...first.errors, ...player.errors]).toEqual([]);
});

test('a match that a reload cuts off in mid-play is continued from the menu', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  await player.play('Sandbox');
  await player.page.evaluate(() => {
    // Delete the stored match, as a player could from another tab.
    const opening = indexedDB.open('strutfall-matches');
    opening.addEventListener('success', () =>
      opening.result.transaction('matches', 'readwrite').objectStore('matches').clear(),
    );
  });
  await player.button('Menu').click();
  await player.button('Resume').click();
  const built = await buildBox(player);
  await player.page.reload();
  await player.button('Continue last match').click();
  expect(ownStruts(await player.waitFor((scene) => scene))).toEqual(built);
  expect(player.errors).toEqual([]);
});

test('a replay pauses, seeks, takes no commands, reaches its ending, and can be taken over', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, `${(await serve()).localUrl}#replays`);
  await openFile(player, path.join(FIXTURES, 'replay-0.1.0.strutfall'));
  await player.expectText(/<b>Ada<\/b> 100%/);
  await player.button('Pause').click();
  await player.page.getByRole('slider', { name: 'Time' }).fill('25');
  await expectTick(player).toBe(1500);
  const keys = [
    ['a', 900],
    ['.', 901],
    [',', 900],
    ['d', 1500],
  ] as const;
  for (const [key, tick] of keys) {
    await player.press(key);
    await expectTick(player).toBe(tick);
  }

  const { camera, regions } = await player.scene();
  expect(regions.map(({ name }) => name)).toEqual([
    'resources',
    'right resources',
    'reactors',
    'map panel',
    'minimap',
    'view-home',
    'view-all',
    'view-enemy',
    'mute',
  ]);
  await player.press('q');
  await player.drag(gridPoint(3, 0.5), gridPoint(6, 0.5));
  const dragged = await player.scene();
  expect(dragged.mode).toBe('building');
  expect(dragged.camera.centre.x).toBeLessThan(camera.centre.x);

  await player.press('w');
  await expect(player.page.getByLabel('Speed')).toHaveValue('2');
  await player.press('Space');
  await expectTick(player).toBeGreaterThan(1500);
  await player.press('End');
  await expect(player.page.getByRole('region', { name: 'Result' })).toContainText('surrendered');

  await player.press(',');
  await player.page.getByRole('slider', { name: 'Time' }).fill('15');
  await expectTick(player).toBe(900);
  await player.button('Take over from here').click();
  await player.button('Play as Orange').click();
  await player.expectText(/You 100%/);
  expect((await player.scene()).side).toBe('right');
  await expectTick(player).toBeGreaterThan(900);
  expect(player.errors).toEqual([]);
});

test('a file that is cut short is refused by name, picked or dropped', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, `${(await serve()).localUrl}#replays`);
  const buffer = readFileSync(path.join(FIXTURES, 'replay-0.1.0.strutfall')).subarray(0, -100);
  await openFile(player, { name: 'half.strutfall', mimeType: 'application/octet-stream', buffer });
  await expect(player.alert).toHaveText('half.strutfall cannot be opened. It is cut short.');

  const dataTransfer = await player.page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['hello'], 'notes.txt'));
    return dropped;
  });
  await player.page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(player.alert).toHaveText(/notes.txt cannot be opened. It is not a Strutfall replay/);
});

test('full storage is reported once, and the match goes on', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl, {
    prepare: (page) =>
      page.addInitScript(() => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      }),
  });
  await player.play('Sandbox');
  await expect(player.alert).toContainText('full or blocked');
  await player.button('Dismiss').click();
  await buildBox(player);
  await player.button('Menu').click();
  await player.expectNoAlert();
  await player.button('Save game').click();
  await expect(player.alert).toContainText('The game was not saved');
  expect(player.errors).toEqual([]);
});
