// What becomes of saves and replays under restarts, double clicks, failing storage and mixed files.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './support/fixtures';
import { TestPlayer, tickOf } from './support/player';
import { fastForward, withFastClock } from './support/fast-clock';

const fileOf = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
const fixture = (name) =>
  fileOf(name, readFileSync(path.join(import.meta.dirname, '../tests/replay/fixtures', name)));

const setFull = ({ page }, isFull) =>
  page.evaluate((full) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = full
      ? () => {
          throw new DOMException('Full', 'QuotaExceededError');
        }
      : window.realPut;
  }, isFull);

test('a double click saves once, and a resumed game restarts from its beginning in one row', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl, { prepare: withFastClock });
  await player.play('Sandbox');
  await fastForward([player], 3000);
  await player.button('Menu').click();
  await player.button('Save game').dblclick();
  await player.button('Saved').press('Enter');
  await player.clickButtons('Leave', 'Leave', 'Replays and saves');
  await expect(player.rowsIn('Saved games')).toHaveCount(1);

  await player.rowsIn('Recent matches').getByRole('button', { name: 'Watch' }).click();
  await player.button('Resume game').click();
  await expect.poll(() => tickOf(player)).toBeGreaterThanOrEqual(3000);
  for (let times = 0; times < 2; times++) {
    await player.clickButtons('Menu', 'Restart', 'Restart');
    expect(await tickOf(player)).toBeLessThan(3000);
  }
  await player.clickButtons('Menu', 'Leave', 'Leave');
  await expect(player.rowsIn('Recent matches')).toHaveText([/Unfinished/]);
  await expect(player.rowsIn('Saved games')).toHaveText([/Unfinished(0:5|1:)/]);
  expect(player.errors).toEqual([]);
});

test('a write that throws loses nothing that was stored, and its alert goes when storage works', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  await player.play('Sandbox');
  await player.clickButtons('Menu', 'Resume');
  await setFull(player, true);
  await player.clickButtons('Menu', 'Save game');
  await expect(player.alert).toHaveCount(2);
  await player.clickButtons('Menu');
  const other = await player.reopen(`${player.page.url()}#replays`);
  await other.button('Watch').click();
  await expect(other.page.getByRole('region', { name: 'Replay' })).toBeVisible();
  await other.page.close();

  await setFull(player, false);
  await player.clickButtons('Save game');
  await expect(player.button('Saved')).toBeVisible();
  await expect(player.page.getByText(/not saved|not being kept/)).toHaveCount(0, { timeout: 3000 });
  expect([...player.errors, ...other.errors]).toEqual([]);
});

test('a bad file does not stop good ones from opening, and the keys work after the speed is chosen', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, `${(await serve()).localUrl}#replays`);
  const { page } = player;
  const bad = fileOf('notes.txt', Buffer.from('hello'));
  const [replay, save] = [fixture('replay-0.1.0.strutfall'), fixture('saved-0.1.0.strutfall')];
  await page.getByLabel('Open a file').setInputFiles([bad, replay, save, save]);
  await expect(player.alert).toHaveText(/Added 2 files.*had 1 already.*\n?.*notes.txt cannot be opened/s);
  await expect(player.rowsIn('Saved games')).toHaveCount(2);
  await player.button('Delete').first().click();
  await player.button('Delete for good').dblclick({ delay: 100 });
  await expect(player.rowsIn('Saved games')).toHaveText([/WatchDownloadDelete/]);

  await page.getByLabel('Open a file').setInputFiles([bad, replay]);
  await expect(player.alert).toContainText('notes.txt cannot be opened');
  await player.waitFor(() => true);
  await page.getByLabel('Speed').focus();
  await page.getByLabel('Speed').selectOption('0.25');
  await player.press('Space');
  await expect(player.button('Play')).toBeVisible();
  const { camera } = await player.scene();
  await player.press('v');
  await player.waitFor((scene) => scene.camera.centre.x > camera.centre.x + 5);
  await page.goBack();
  await expect(player.rowsIn('Saved games')).toHaveCount(1);
  expect(player.errors).toEqual([]);
});
