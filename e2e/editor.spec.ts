import { readFileSync } from 'node:fs';
import { EditorDriver, terrainHeightAt, test } from './support/editor';
import { expect } from './support/fixtures';
import { dropFiles, serveArgsForMod, writeMod } from './support/mods';
import { findDevice, gridPoint, strutBetween, TestPlayer } from './support/player';

test('a map is sculpted, painted and built on, survives a reload, and is played with one key', async ({
  editor,
}) => {
  const { player } = editor;
  await editor.sculpt(-18, -8);
  await editor.paint('Rock', -14, -12);
  const painted = await editor.exportText();
  const map = JSON.parse(painted);
  expect(terrainHeightAt(map, -13)).toBeGreaterThan(0.5);
  expect(terrainHeightAt(map, 13)).toBe(terrainHeightAt(map, -13));
  expect(map.rock.map(({ from }) => Math.round(from))).toEqual([-19, 7]);

  await editor.sculpt(-20, -5, 'Lower');
  const lowered = await editor.exportText();
  expect(lowered).not.toBe(painted);
  await player.press('Control+z');
  expect(await editor.exportText()).toBe(painted);
  await player.press('Control+Shift+z');
  expect(await editor.exportText()).toBe(lowered);
  await player.button('Undo').click();

  await editor.zoomTo(gridPoint(1.5, 1));
  await player.press('1');
  await editor.drag(gridPoint(0, 0.5), gridPoint(-1, 0.5));
  await editor.pick('Forts', 'Cannon');
  await editor.click(gridPoint(-0.5, 1.3));
  const built = await editor.exportText();

  await player.press('p');
  const scene = await player.waitFor((each) => findDevice(each, 'left', 'cannon') && each);
  expect(strutBetween(scene, gridPoint(-1, 1, 'right'), gridPoint(0, 1, 'right'))).toBeDefined();
  await player.press('p');
  await editor.ready();
  expect((await editor.measureView()).pixelsPerMetre).toBeGreaterThan(20);
  await player.press('Control+z');
  expect(await editor.exportText()).not.toContain('cannon');
  await player.press('Control+y');

  await editor.reload();
  expect(await editor.exportText()).toBe(built);
  await editor.useMap();
  await player.play('Sandbox');
  await player.waitFor((each) => findDevice(each, 'right', 'cannon'));
});

test("the field's objects are placed on both halves, props settle, and the terrain is inspected", async ({
  editor,
}) => {
  const { player, page } = editor;
  for (const [tool, x] of [
    ['Trough', -20],
    ['Outpost', 0],
    ['Cover rock', -8],
    ['Crate', -60],
    ['Spawn point', -30],
  ] as const) {
    await editor.pick('Field', tool);
    await editor.click({ x, y: 9 });
  }
  await editor.pick('Field', 'Cover-free zone');
  await editor.drag({ x: 5, y: 2 }, { x: 15, y: 2 });
  await player.press('v');
  await editor.drag({ x: -20, y: 0.4 }, { x: -23, y: 0.4 });
  const map = await editor.map();
  const rounded = (xs) => xs.map((x) => Math.round(x));
  expect(rounded([...map.troughs, ...map.outposts, map.spawns.right])).toEqual([-23, 23, 0, 30]);
  expect(rounded(map.props.map(({ x }) => x))).toEqual([-8, 8]);
  expect(map.scatter.map(({ from, coverFree }) => [Math.round(from), coverFree])).toEqual([
    [-15, true],
    [5, true],
  ]);
  expect(map.scenery.map(({ y }) => y.toFixed(1))).toEqual(['0.4', '0.4']);

  await editor.click({ x: -65, y: -20 });
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Chunk 0 has samples 0 to 32');
  await page.getByLabel('Spacing').fill('0');
  await expect(player.alert).toHaveText('Spacing must be a number from 0.01 to 16');
  await player.press('Escape');
  await editor.sculpt(-70, -62);
  await editor.type('Sample count', '301');
  await expect(page.getByRole('dialog')).toContainText('discards every height');
  await player.button('Flat grid').click();
  expect((await editor.map()).terrain.heights).toEqual(Array(301).fill(0));
  await player.button('Remove terrain').click();
  await expect(editor.problems).toContainText('The map has no terrain');
  await player.button('Add terrain').click();
  await expect(editor.problems).toContainText('None');
});

test('a bad file replaces nothing, an unplayable map is explained, and two tabs both keep their work', async ({
  editor,
}) => {
  const { player, page } = editor;
  await editor.paint('Soil', -46, -28);
  const work = await editor.exportText();
  const lake = readFileSync('data/maps/lake.json', 'utf8');
  await editor.import('newer.json', lake.replace('"version": 1', '"version": 7'));
  await expect(player.alert).toContainText('newer.json: version is 7');
  expect(await editor.exportText()).toBe(work);

  await editor.problems.getByRole('button', { name: /left side has no ore in reach/ }).click();
  const { origin, pixelsPerMetre } = await editor.measureView();
  expect(origin.x).toBeCloseTo(-37 - 12.5, 0);
  expect(pixelsPerMetre).toBeGreaterThan(20);

  const other = await new EditorDriver(await player.reopen(page.url())).ready();
  await other.type('Description', 'From the second tab');
  await other.expectSaved();
  await other.page.close();
  await editor.type('Description', 'From the first tab');
  await expect(player.alert).toContainText('Another tab has changed "My map"');

  await editor.import('Lac gelé (2).json', `\ufeff${lake.replaceAll('\n', '\r\n')}`);
  await expect(page.getByRole('heading', { name: 'Island Lake' })).toBeVisible();
  expect(await editor.exportText()).toBe(lake);

  await player.button('Menu').click();
  for (const [label, description] of [
    ['My map', 'second'],
    ['My map (copy)', 'first'],
  ]) {
    await page.getByLabel('Map', { exact: true }).selectOption({ label });
    await expect(page.getByText(`From the ${description} tab`)).toBeVisible();
  }
  await player.button('Create lobby').click();
  await expect(player.alert).toContainText('the left side has no ore in reach, at x = -37');
});

test("a mod's map can be hosted, and the guest can save it", async ({ browser, serve }) => {
  const file = readFileSync('data/maps/valley.json', 'utf8').replace('Deep Valley', '<b>Vallée</b>');
  const { localUrl } = await serve(...serveArgsForMod('maps', { 'maps/vallée 2.json': file }));
  const host = await TestPlayer.open(browser, localUrl);
  await host.page.getByLabel('Map', { exact: true }).selectOption({ label: '<b>Vallée</b>' });
  const guest = await TestPlayer.open(browser, await host.createLobby());
  await guest.button('Keep this map').click();
  await expect(guest.button('Map kept')).toBeVisible();

  const editor = await new EditorDriver(
    await guest.reopen(new URL('#editor', guest.page.url()).href),
  ).ready();
  expect(await editor.exportText()).toBe(file);
});

test('maps are dropped in, mirrored and deleted, and each new one has a name of its own', async ({
  editor,
}) => {
  const { player, page } = editor;
  await player.press('m');
  await editor.sculpt(8, 18);
  await player.press('m');
  await player.button('Keep the right half').click();
  expect(terrainHeightAt(await editor.map(), -13)).toBeGreaterThan(0.5);

  const lake = {
    ...JSON.parse(readFileSync('data/maps/lake.json', 'utf8')),
    props: [{ kind: 'stump', x: 0 }],
  };
  const folder = writeMod('files', { 'lake.json': JSON.stringify(lake) });
  await dropFiles(player, folder);
  await expect(player.alert).toHaveText('files: it cannot be read; is it a folder?');
  await dropFiles(player, 'data/maps/hills.json', `${folder}/lake.json`);
  await expect(editor.problems).toContainText('stump');

  await player.button('Maps').click();
  await expect(player.button('Open: Snowy Hills')).toBeVisible();
  await player.button('Delete: Island Lake').click();
  await player.button('Delete for good: Island Lake').click();
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(2);
  await player.button('Close').click();
  await expect(page.getByRole('heading', { name: 'My map 2' })).toBeVisible();
});

test('when storage fails, the editor says so, and keeps the work until it is saved', async ({ editor }) => {
  const { player, page } = editor;
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (document.title === 'full') throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, given);
    };
    document.title = 'full';
  });
  await editor.type('Name', 'Precious');
  await expect(player.alert).toContainText('Your map is not being saved');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await player.button('Menu').click();
  await asked;

  await page.evaluate(() => (document.title = 'room'));
  await editor.type('Wind', '０．５');
  await editor.expectSaved();
  await player.expectNoAlert();
  await editor.type('Description', 'Still here');
  await editor.expectSaved();

  // The notice disappears once the unsaved changes are discarded.
  await page.evaluate(() => (document.title = 'full'));
  await editor.type('Description', 'Given up');
  await expect(player.alert).toContainText('Your map is not being saved');
  page.once('dialog', (dialog) => dialog.accept());
  await player.clickButtons('Maps', 'New map');
  await player.expectNoAlert();
  await page.reload();
  await editor.ready();
  expect(await editor.map()).toMatchObject({ name: 'Precious', description: 'Still here', wind: 0.5 });
});
