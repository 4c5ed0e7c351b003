import { readFileSync } from 'node:fs';
import { makePng } from '../tests/content/png';
import { EditorDriver, terrainHeightAt } from './support/editor';
import { expectSameHashes, startMatch } from './support/online-match';
import { countPixels, modRow, openModsPage, pickFiles, PICTURE_COLOURS, PICTURE_MOD } from './support/mods';
import { waitForModsIdle } from './support/mods';
import { addAndEnableMod, dropFiles, enableMod, writeMod, zippedMod } from './support/mods';
import { aimPoint, gridPoint, strutBetween, TestPlayer } from './support/player';
import { expect, test } from './support/sandbox';

const toolNames = async (player) => (await player.waitFor((scene) => scene)).regions.map(({ name }) => name);
const oak = (name) =>
  `local new = DeepCopy(FindMaterial("wood")) new.SaveName = "${name}" table.insert(Materials, new)`;

test("a guest plays the host's own map and zip, and sees its pictures, with no Lua of their own", async ({
  browser,
  serve,
}) => {
  const host = await TestPlayer.open(browser, (await serve()).localUrl);
  const editor = await EditorDriver.open(host);
  const original = await editor.map();
  await editor.sculpt(-12, -8);
  await editor.paint('Rock', -6, -3);
  const made = await editor.map();
  await editor.sculpt(-12, -8, 'Lower');
  await host.press('ControlOrMeta+z');
  await editor.reload();
  expect(await editor.map()).toEqual(made);
  expect([
    terrainHeightAt(made, -10) > terrainHeightAt(original, -10),
    made.rock.length > (original.rock?.length ?? 0),
  ]).toEqual([true, true]);
  await editor.useMap();
  await addAndEnableMod(host, 'my mod é.zip', {
    ...PICTURE_MOD,
    'scenario.lua': 'FindDevice("reactor").Picture = "broken.png"',
    'pictures/broken.png': makePng(8, 8, undefined, Buffer.from('not pixels')),
  });
  await host.page.reload();
  await expect(host.page.getByText('Mods on: Pictured')).toBeVisible();

  const requests = [];
  const prepare = (page) => page.context().on('request', (request) => requests.push(request.url()));
  const guest = await TestPlayer.open(browser, await host.createLobby(), { prepare, isPainted: true });
  await expect(guest.page.getByText(/Pictured/)).toBeVisible();
  await guest.button('Keep this map').click();
  await startMatch([host, guest]);

  const place = (column, floor) => gridPoint(column, floor, 'right');
  const pixelsOf = (name) => countPixels(guest.page, PICTURE_COLOURS[name]);
  const inToolbar = { pea: 0 };
  for (const name of ['glass', 'totem', 'popgun'])
    await expect
      .poll(async () => (inToolbar[name] = await pixelsOf(name)), { message: name })
      .toBeGreaterThan(0);

  await guest.clickHud('glass');
  // A triangle off the ground, so that neither a grace timer nor the HUD's hint lies over it.
  for (const floor of [1, 2]) {
    await guest.drag(place(3, floor), place(3.8, 1.5));
    await guest.waitFor(
      (scene) => strutBetween(scene, place(3, floor), place(3.8, 1.5))?.material === 'glass',
    );
  }
  await guest.mount('totem', place(0.5, 0.3));
  const gun = await guest.mount('popgun', place(0.5, 2.3));
  await guest.drag(gun, aimPoint(gun, 79, 2));
  for (const [name, before] of Object.entries(inToolbar))
    await expect.poll(() => pixelsOf(name), { message: name }).toBeGreaterThan(2 * before);

  await expectSameHashes([host, guest], (await guest.status()).tick);
  expect(requests.filter((url) => /\/lua-/.test(url))).toEqual([]);
  expect([...host.errors, ...guest.errors]).toEqual([]);

  await host.page.close();
  await guest.page.goto(new URL('#editor', guest.page.url()).href);
  expect(await (await new EditorDriver(guest).ready()).map()).toEqual(made);
});

test('a bad mod is explained beside its name and stays off, until it is fixed and reloaded', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  await openModsPage(player);
  await expect(player.page.getByRole('checkbox', { checked: true })).toHaveCount(0);
  const files = { 'mod.lua': 'Name = "<b>Oak</b>"', 'materials.lua': oak('oak') };
  const row = modRow(player, '<b>Oak</b>');
  await pickFiles(
    player,
    player.button('Add a zip'),
    zippedMod('oak.zip', { ...files, 'weapons.lua': '\nwhile true do pcall(print) end' }),
  );
  await expect(row.getByRole('alert')).toHaveText(/^oak.zip\/weapons.lua: line 2: it runs for too long/);
  await row.getByRole('checkbox').click();
  await waitForModsIdle(player);
  await expect(row.getByRole('checkbox')).not.toBeChecked();

  const reload = row.getByRole('button', { name: 'Reload' });
  await pickFiles(player, reload, {
    name: 'oak.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from('Rar!'),
  });
  await expect(row.getByRole('alert')).toHaveText(/it is not a zip.*The copy that was kept is unchanged/s);
  await pickFiles(player, reload, zippedMod('oak (1).zip', files));
  await expect(player.page.getByRole('status')).toHaveText(/has been reloaded/);
  await enableMod(player, '<b>Oak</b>');
  await player.expectNoAlert();

  await row.getByRole('button', { name: 'Remove' }).click();
  await expect(row).toHaveCount(0);
  await player.page.reload();
  await expect(modRow(player, 'Redwood')).toBeVisible();
  await waitForModsIdle(player);
  await expect(row).toHaveCount(0);
  await player.button('Back').click();
  await player.play('Sandbox');
  expect(await toolNames(player)).not.toContain('oak');
});

test('the starter, a dropped folder and a shipped mod run together, in order', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  await openModsPage(player);
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.button('Download a starter mod').click(),
  ]);
  const buffer = readFileSync(await download.path());
  expect(buffer.includes('my-mod/types/strutfall.lua')).toBe(true);
  await pickFiles(player, player.button('Add a zip'), {
    name: 'my-mod.zip',
    mimeType: 'application/zip',
    buffer,
  });

  const folder = writeMod('many', {
    'mod.lua': 'Priority = 1',
    'Materials.LUA': 'dofile(path .. "/lib/many.lua")',
    'lib/many.lua': `for at = 1, 60 do ${oak('m" .. at .. "')} end`,
  });
  await dropFiles(player, folder);

  for (const name of ['My mod', 'Ballista', 'many']) await enableMod(player, name);
  const ticked = player.page
    .getByRole('listitem')
    .filter({ has: player.page.getByRole('checkbox', { checked: true }) });
  await expect(ticked).toHaveText([/^1many/, /^2Ballista/, /^3My mod/]);

  await player.button('Try in the sandbox').click();
  expect(await toolNames(player)).toEqual(expect.arrayContaining(['wood', 'm1', 'more tools']));
  await player.clickHud('more tools');
  await player.clickHud('oak');
  await player.expectText(/^Oak: drag/m);
  await player.clickHud('ballista');
  await player.expectText(/^Ballista: click to place/m);
  expect(player.errors).toEqual([]);
});
