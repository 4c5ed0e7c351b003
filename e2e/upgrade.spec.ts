// Opens the storage that a released version left. The fixture is Playwright's `storageState`, with IndexedDB.
import { readFileSync } from 'node:fs';
import { EditorDriver } from './support/editor';
import { expect, test } from './support/fixtures';
import { enableMod, modRow, openModsPage } from './support/mods';
import { TestPlayer } from './support/player';

const STORED = JSON.parse(readFileSync(new URL('fixtures/storage-0.1.0.json', import.meta.url), 'utf8'));
/** The tick at which the fixture's skirmish was saved. */
const SAVED_TICK = 430;

test('the map, mods, settings, save and replay that 0.1.0 stored all open', async ({ browser, serve }) => {
  const { localUrl } = await serve();
  const storageState = { cookies: [], origins: [{ ...STORED, origin: new URL(localUrl).origin }] };
  const player = await TestPlayer.openIn(
    await browser.newContext({ ...TestPlayer.DISPLAY, storageState }),
    localUrl,
  );
  const { page } = player;
  await expect(page.getByLabel('Map', { exact: true }).locator(':checked')).toHaveText('Höhle');

  await player.button('Settings').click();
  await expect(page.getByLabel('Mute')).toBeChecked();
  await expect(page.getByLabel('Motion')).toHaveValue('reduced');
  await expect(player.button('Material 2 P')).toBeVisible();
  await player.button('Export everything').click();
  await expect(
    page.getByText('Exported 1 map, 2 mods, 1 saved game, 1 replay and your settings'),
  ).toBeVisible();

  await player.clickButtons('Back', 'Replays and saves');
  await player.rowsIn('Recent matches').getByRole('button', { name: 'Watch' }).click();
  await player.waitFor(({ regions }) => regions.length > 0);
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('0:07');
  await page.goBack();
  await player.rowsIn('Saved games').getByRole('button', { name: 'Resume' }).click();
  await player.waitFor(({ regions }) => regions.some(({ name }) => name === 'oak'));
  expect((await player.status()).tick).toBeGreaterThanOrEqual(SAVED_TICK);
  await expect.poll(async () => (await player.status()).tick).toBeGreaterThan(SAVED_TICK + 30);
  await player.clickButtons('Menu', 'Leave', 'Leave', 'Back');

  const editor = await EditorDriver.open(player);
  const storedMap = STORED.indexedDB.find(({ name }) => name === 'strutfall-maps').stores[0].records[0];
  expect(await editor.exportText()).toBe(storedMap.value.text);
  await player.button('Menu').click();

  // 0.1.0 stored two mods with the same name.
  await openModsPage(player);
  await expect(modRow(player, 'Oak 2').getByRole('checkbox')).toBeChecked();
  await enableMod(player, 'Oak');
  await player.button('Back').click();
  await player.createLobby();
  await expect(page.getByText('Map: Höhle. Mods: Oak, Oak 2.')).toBeVisible();
  await player.expectNoAlert();
  expect(player.errors).toEqual([]);
});
