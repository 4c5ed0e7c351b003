// Export everything in one browser, and Import everything in another.
import { readFileSync } from 'node:fs';
import { EditorDriver } from './support/editor';
import { expect, test } from './support/fixtures';
import { startMatch } from './support/online-match';
import { addAndEnableMod, modRow, openModsPage, pickFiles } from './support/mods';
import { TestPlayer } from './support/player';

const countPersistRequests = (page) =>
  page.addInitScript(() => {
    window.persistRequests = 0;
    navigator.storage.persist = async () => Boolean(++window.persistRequests);
  });
const persistRequests = ({ page }) => page.evaluate(() => window.persistRequests);

const backupOf = ({ page }) => page.getByRole('region', { name: 'Backup' });
const modOf = (metal) => ({ 'mod.lua': 'Name = "Rich"', 'constants.lua': `Rules.StartMetal = ${metal}` });

async function makeMap(player, name, wind) {
  const editor = await EditorDriver.open(player);
  await editor.type('Name', name);
  await editor.type('Wind', wind);
  await editor.useMap();
}

async function importText(player, name, text) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) };
  await pickFiles(player, player.button('Import everything'), file);
}

test('a backup moves everything to another browser, replaces nothing there, and holds no secret', async ({
  browser,
  serve,
}) => {
  const { localUrl } = await serve();
  const old = await TestPlayer.open(browser, localUrl, { prepare: countPersistRequests });
  await old.play('Sandbox');
  await old.clickButtons('Menu', 'Save game');
  await expect(old.button('Saved')).toBeVisible();
  expect(await persistRequests(old)).toBe(0);
  await old.clickButtons('Leave', 'Leave');
  await expect.poll(() => persistRequests(old)).toBe(1);
  await makeMap(old, 'Höhle', '0.5');
  await addAndEnableMod(old, 'rich.zip', modOf(777));

  const link = await old.createLobby();
  const guest = await TestPlayer.open(browser, link);
  await startMatch([old, guest]);
  await guest.page.close();
  // The match is still on in the first tab, so its seat is stored.
  const exporter = await old.reopen(`${localUrl}#settings`);
  const secrets = await exporter.page.evaluate(() => {
    const turn = { urls: 'turn:127.0.0.1:9', username: 'me', credential: 'turn-password' };
    localStorage.setItem('strutfall.turn', JSON.stringify(turn));
    const seat = Object.keys(localStorage).find((key) => key.startsWith('strutfall.seat.'));
    const { seatId, lobbyId, hostToken } = JSON.parse(localStorage.getItem(seat));
    return [seatId, lobbyId, hostToken, turn.credential];
  });
  await exporter.page.getByLabel('Mute').check();
  await exporter.page.getByLabel('Motion').selectOption('reduced');
  const [download] = await Promise.all([
    exporter.page.waitForEvent('download'),
    exporter.button('Export everything').click(),
  ]);
  const everything = '1 map, 1 mod, 1 saved game, 2 replays and your settings';
  await expect(backupOf(exporter)).toContainText(`Exported ${everything}`);
  const text = readFileSync(await download.path(), 'utf8');
  const unpacked = text.replace(/"base64":"(.*?)"/g, (_, base64) => atob(base64));
  for (const secret of secrets) expect([secret.length > 8, unpacked.includes(secret)]).toEqual([true, false]);
  await old.page.context().close();

  const player = await TestPlayer.open(browser, localUrl);
  const { page } = player;
  await makeMap(player, 'Höhle', '2');
  await addAndEnableMod(player, 'rich.zip', modOf(888));
  await player.button('Settings').click();
  await page.getByLabel('Motion').selectOption('full');
  await importText(player, 'lake.json', readFileSync('data/maps/lake.json'));
  await expect(player.alert).toContainText('lake.json cannot be imported: it is not a backup');
  await importText(player, download.suggestedFilename(), text);
  await expect(backupOf(player)).toContainText(`Added ${everything}.`);
  await player.expectNoAlert();
  await expect(page.getByLabel('Mute')).toBeChecked();
  await expect(page.getByLabel('Motion')).toHaveValue('full');
  await importText(player, 'again', text.replace('\\"wind\\": 0.5', '\\"wind\\": 50'));
  await expect(player.alert).toContainText('"Höhle" was left out. It is damaged: wind is 50');
  await expect(backupOf(player)).toContainText('Nothing was added.');
  await importText(player, 'again', text);
  await expect(backupOf(player)).toContainText(`Nothing was added. This browser had ${everything} already.`);

  await player.button('Back').click();
  const mapList = page.getByLabel('Map', { exact: true });
  await expect(mapList.getByRole('option', { name: /Höhle/ })).toHaveText(['Höhle', 'Höhle 2']);
  await expect(mapList.locator(':checked')).toHaveText('Höhle');
  await openModsPage(player);
  await expect(modRow(player, 'Rich').getByRole('checkbox')).toBeChecked();
  await expect(modRow(player, 'Rich 2').getByRole('checkbox')).not.toBeChecked();
  await player.clickButtons('Back', 'Replays and saves');
  await expect(player.rowsIn('Recent matches')).toHaveCount(2);
  await player.rowsIn('Saved games').getByRole('button', { name: 'Resume' }).click();
  await player.waitFor(() => true);
  expect(player.errors).toEqual([]);

  // A browser in which nothing has been chosen takes the backup's map and mods.
  const fresh = await TestPlayer.open(browser, `${localUrl}#settings`);
  await importText(fresh, 'backup', text);
  await expect(backupOf(fresh)).toContainText(`Added ${everything}.`);
  await fresh.button('Back').click();
  await expect(fresh.page.getByLabel('Map', { exact: true }).locator(':checked')).toHaveText('Höhle');
  await fresh.play('Skirmish');
  await fresh.expectText(/\b7[789]\d\b/);
});
