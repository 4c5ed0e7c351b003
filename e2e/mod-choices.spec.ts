// Which mods and which map are played, when mods break, are added twice, or are turned off.
import { readFileSync } from 'node:fs';
import { EditorDriver } from './support/editor';
import { expect, test } from './support/fixtures';
import { addAndEnableMod, enableMod, modRow, openModsPage, pickFiles, waitForModsIdle } from './support/mods';
import { zippedMod } from './support/mods';
import { TestPlayer } from './support/player';

const OAK = {
  'mod.lua': 'Name = "Oak"',
  'materials.lua':
    'local oak = DeepCopy(FindMaterial("wood")) oak.SaveName = "oak" table.insert(Materials, oak)',
};
const MISSPELT = { ...OAK, 'weapons.lua': 'FindMaterial("oak").Stifness = 1' };
const MEADOW = readFileSync('data/maps/meadow.json', 'utf8');
const GROVE = MEADOW.replace('"Meadow"', '"Grove"').replaceAll('"wood"', '"oak"');

const mapList = ({ page }) => page.getByLabel('Map', { exact: true });
const expectPicked = (player, name) => expect(mapList(player).locator('option:checked')).toHaveText(name);
const expectPlayed = ({ page }, map, mods) =>
  expect(page.getByText(`Map: ${map}. Mods: ${mods}.`)).toBeVisible();
const reloadWith = (player, name, zip) =>
  pickFiles(player, modRow(player, name).getByRole('button', { name: 'Reload' }), zip);

test('an enabled mod that breaks shows its error, and one click continues without it', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  const { page } = player;
  await addAndEnableMod(player, 'oak.zip', OAK);
  await openModsPage(player);
  await reloadWith(player, 'Oak', zippedMod('oak.zip', MISSPELT));
  await enableMod(player, 'Fast build');
  await expect(player.alert).toHaveCount(1);
  await expect(modRow(player, 'Oak').getByRole('alert')).toHaveText(/^oak.zip\/weapons.lua: oak.Stifness/);
  await player.button('Back').click();

  const stored = await page.evaluate(() => ({ ...localStorage }));
  const arrivals = {
    Sandbox: () => player.waitFor(() => true),
    Skirmish: () => player.waitFor(() => true),
    'Create lobby': () => expectPlayed(player, 'Meadow', 'Fast build'),
    'Map editor': () => new EditorDriver(player).ready(),
  };
  for (const [button, arrive] of Object.entries(arrivals)) {
    const tab = new URL('/', page.url()).href;
    await page.goto(`${tab}config.json`);
    await page.evaluate(
      (items) => (localStorage.clear(), sessionStorage.clear(), Object.assign(localStorage, items)),
      stored,
    );
    await page.goto(tab);
    await player.button(button).click();
    await expect(player.alert).toContainText(/The mod Oak does not load.*did you mean Stiffness/s);
    await player.button('Continue without Oak').click();
    await arrive();
  }
});

test('a mod replaces another only if the player agrees', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  const added = player.page
    .getByRole('listitem')
    .filter({ has: player.button('Remove') })
    .locator('strong');
  const answer = async (label) => {
    await player.page.getByRole('dialog').getByRole('button', { name: label }).click();
    await waitForModsIdle(player);
  };
  await addAndEnableMod(player, 'oak.zip', OAK);
  await openModsPage(player);

  await pickFiles(player, player.button('Add a zip'), zippedMod('oak (1).zip', OAK));
  await answer('Replace');
  await expect(added).toHaveText(['Oak']);
  await expect(modRow(player, 'Oak').getByRole('checkbox')).toBeChecked();
  await pickFiles(player, player.button('Add a zip'), zippedMod('oak (1).zip', OAK));
  await answer('Keep both');
  await expect(added).toHaveText(['Oak', 'Oak 2']);
  await player.expectNoAlert();

  const other = zippedMod('pine.zip', { 'mod.lua': 'Name = "Pine"' });
  await reloadWith(player, 'Oak', other);
  await answer('Cancel');
  await expect(added).toHaveText(['Oak', 'Oak 2']);
  await reloadWith(player, 'Oak', other);
  await answer('Keep both');
  await expect(added).toHaveText(['Oak', 'Oak 2', 'Pine']);
  await modRow(player, 'Oak 2').getByRole('checkbox').click();
  await waitForModsIdle(player);
  await expect(modRow(player, 'Oak 2').getByRole('alert')).toContainText('not together with Oak');
});

test("a lobby's pickers show what will be played, and a guest can keep its map and mod", async ({
  browser,
  serve,
}) => {
  const { localUrl } = await serve();
  const host = await TestPlayer.open(browser, localUrl);
  await addAndEnableMod(host, 'oak.zip', { ...OAK, 'maps/grove.json': GROVE });
  const guest = await TestPlayer.open(browser, await host.createLobby());
  const oak = host.page.getByRole('checkbox', { name: 'Oak' });
  await mapList(host).selectOption({ label: 'Grove' });
  await expectPlayed(guest, 'Grove', 'Oak');
  await oak.uncheck();
  await expectPlayed(guest, 'Meadow', 'none');
  await expectPicked(host, 'Meadow');
  await expect(mapList(host).getByRole('option', { name: 'Grove' })).toHaveCount(0);
  await expect(host.button('Ready')).toBeEnabled();
  await oak.check();
  await mapList(host).selectOption({ label: 'Grove' });
  await expectPlayed(guest, 'Grove', 'Oak');

  const otherTab = await host.reopen(localUrl);
  await mapList(otherTab).selectOption({ label: 'Meadow' });
  await openModsPage(otherTab);
  await enableMod(otherTab, 'Fast build');
  await otherTab.page.close();
  await host.page.reload();
  await expectPicked(host, 'Grove');
  await expect(
    host.page.getByRole('group', { name: 'Mods' }).getByRole('checkbox', { checked: true }),
  ).toHaveCount(1);
  await expectPlayed(host, 'Grove', 'Oak');

  await guest.button('Keep this map').dblclick();
  await expect(guest.button('Keep Oak too')).toBeVisible();
  const ownTab = await guest.reopen(new URL('/', guest.page.url()).href);
  await expect(mapList(ownTab).getByRole('option', { name: /Grove/ })).toHaveCount(1);
  await mapList(ownTab).selectOption({ label: 'Grove' });
  await ownTab.button('Sandbox').click();
  await expect(ownTab.alert).toContainText(`The map "Grove" uses "oak", from the host's mod Oak.`);
  await guest.button('Keep Oak too').click();
  await expect(guest.page.getByText('Oak kept')).toBeVisible();
  await ownTab.play('Sandbox');
  await ownTab.waitFor(({ struts }) => struts.some(({ material }) => material === 'oak'));
  expect([...host.errors, ...guest.errors, ...ownTab.errors]).toEqual([]);
});

test('a lobby follows a mod that is edited in another tab, and goes on without one that breaks', async ({
  browser,
  serve,
}) => {
  const { localUrl } = await serve();
  const host = await TestPlayer.open(browser, localUrl);
  await addAndEnableMod(host, 'oak.zip', OAK);
  await host.createLobby();
  await expectPlayed(host, 'Meadow', 'Oak');
  const otherTab = await host.reopen(localUrl);
  await openModsPage(otherTab);
  await reloadWith(otherTab, 'Oak', zippedMod('oak.zip', MISSPELT));
  await expect(otherTab.alert).toBeVisible();
  // A headless tab never loses the focus, so it would never get a focus event.
  await host.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(host.button('Ready')).toBeDisabled();
  await host.button('Continue without Oak').click();
  await expectPlayed(host, 'Meadow', 'none');
  await expect(host.page.getByRole('checkbox', { name: 'Oak' })).not.toBeChecked();
  await expect(host.button('Ready')).toBeEnabled();
});
