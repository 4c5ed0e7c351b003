// Nothing that is done in the editor is lost, however the page is left.
import { readFileSync } from 'node:fs';
import { EditorDriver, terrainHeightAt, test } from './support/editor';
import { touchInputOf } from './support/touch';
import { expect } from './support/fixtures';
import { enableMod, modRow, openModsPage, pickFiles, zippedMod } from './support/mods';

const lake = readFileSync('data/maps/lake.json', 'utf8');

test('a stray Backspace removes no terrain, and typed text and the history survive a reload', async ({
  editor,
}) => {
  const { player, page } = editor;
  const blank = await editor.exportText();
  await page.getByLabel('Name', { exact: true }).fill('Half typed');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Half typed' })).toBeVisible();

  await editor.sculpt(-18, -8);
  const sculpted = await editor.exportText();
  await player.press('v');
  await editor.click({ x: -60, y: -10 });
  await player.press('Backspace');
  expect(await editor.exportText()).toBe(sculpted);
  await player.button('Remove terrain').click();
  await editor.reload();
  await player.button('Undo').click();
  expect(await editor.exportText()).toBe(sculpted);

  // The page closes before any write to IndexedDB has got through.
  await editor.expectSaved();
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => undefined));
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await page.getByLabel('Description').fill('Last words');
  await editor.page.close({ runBeforeUnload: true });
  const again = await new EditorDriver(await player.reopen(page.url())).ready();
  await expect(again.page.getByLabel('Description')).toHaveValue('Last words');
  await again.player.press('Control+z');
  expect(await again.exportText()).toBe(sculpted);
  await again.player.press('Control+z');
  expect(await again.exportText()).toBe(blank.replace('My map', 'Half typed'));
});

test('the keys that end an IME composition stay in the field, and a tab shows what another has saved', async ({
  editor,
}) => {
  const { player, page } = editor;
  const name = page.getByLabel('Name', { exact: true });
  await name.fill('');
  for (const key of ['Enter', 'Escape']) await player.compose('谷', key);
  await expect(name).toBeFocused();
  await player.press('Enter');
  await expect(page.getByRole('heading', { name: '谷谷' })).toBeVisible();
  await editor.expectSaved();

  const other = await new EditorDriver(await player.reopen(page.url())).ready();
  await other.type('Name', 'Valley');
  await other.expectSaved();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(name).toHaveValue('Valley');
  await player.button('Undo').click();
  await expect(name).toHaveValue('谷谷');
});

test('each imported file is tried by itself, and the player chooses whether to replace a map of the same name', async ({
  editor,
}) => {
  const { player, page } = editor;
  const windy = (wind) => lake.replace(/"wind": [\d.]+/, `"wind": ${wind}`);
  await editor.importAll({ 'broken.json': '{ "format": ', 'lake.json': lake });
  await expect(player.alert).toContainText('broken.json: it is not a map');
  await expect(page.getByRole('heading', { name: 'Island Lake' })).toBeVisible();

  await editor.import('lake.json', windy(0.1));
  await player.button('Replace').click();
  await expect(page.getByLabel('Wind')).toHaveValue('0.1');
  await player.button('Undo').click();
  expect(await editor.exportText()).toBe(lake);

  await editor.import('lake.json', lake);
  await player.button('Keep both').dblclick();
  await expect(page.getByRole('heading', { name: 'Island Lake 2' })).toBeVisible();
  await editor.import('lake.json', lake);
  await player.button('Cancel').click();
  await player.button('Maps').click();
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(2);
});

test("on a phone, an alert covers none of the editor's buttons", async ({ editor }) => {
  const { player, page } = editor;
  await page.setViewportSize({ width: 390, height: 740 });
  await editor.import('notes.json', 'hello');
  await expect(player.alert.filter({ hasText: 'notes.json' })).toBeVisible();
  await player.button('Test').click();
  await expect(player.button('Back to the editor')).toBeVisible();
});

test('fingers sculpt, place, move and build, and two pan and pinch the map and not the page', async ({
  editor,
}) => {
  const { player, page } = editor;
  const fingers = await touchInputOf(player);
  const slide = async (from, to) => fingers.slide([await editor.pixelOf(from), await editor.pixelOf(to)]);
  await editor.pick('Ground', 'Raise');
  await slide({ x: -18, y: 2 }, { x: -8, y: 2 });
  await editor.pick('Field', 'Trough');
  await fingers.tap(await editor.pixelOf({ x: -60, y: 2 }));
  await player.button('Select').click();
  await slide({ x: -60, y: 0.4 }, { x: -70, y: 0.4 });
  const drawn = await editor.map();
  expect(terrainHeightAt(drawn, -13)).toBeGreaterThan(0.5);
  expect(drawn.troughs.map(Math.round)).toEqual([-70, 70]);

  await editor.pick('Ground', 'Raise');
  const before = await editor.measureView();
  const { x, y } = await editor.pixelOf({ x: -30, y: 0 });
  await fingers.slide(
    [
      { x: x - 12, y },
      { x: x - 72, y: y + 20 },
    ],
    [
      { x: x + 12, y },
      { x: x + 72, y: y + 20 },
    ],
  );
  expect((await editor.measureView()).pixelsPerMetre / before.pixelsPerMetre).toBeCloseTo(6, 0);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  expect(await editor.map()).toEqual(drawn);

  await editor.pick('Forts', 'Wood');
  await slide({ x: -30, y: 0 }, { x: -28.5, y: 0 });
  const strutCount = async () => (await editor.map()).forts[0].struts.length;
  expect(await strutCount()).toBeGreaterThan(drawn.forts[0].struts.length);
});

test('a map names the mod that its forts need, and Test leaves out the scenario of a mod that is on', async ({
  editor,
}) => {
  const { player, page } = editor;
  await player.button('Menu').click();
  await openModsPage(player);
  const oak = `local oak = DeepCopy(FindMaterial("wood")) oak.SaveName = "oak" table.insert(Materials, oak)`;
  const files = { 'mod.lua': 'Name = "Oak"', 'materials.lua': oak };
  await pickFiles(player, player.button('Add a zip'), zippedMod('oak.zip', files));
  await expect(modRow(player, 'Oak')).toBeVisible();
  await enableMod(player, 'Enemy fort');
  await player.button('Back').click();
  await EditorDriver.open(player);

  await editor.import('oaken.json', lake.replaceAll('"wood"', '"oak"'));
  const needsOak = 'The map "Island Lake" uses "oak", from the mod Oak, which is off.';
  await expect(editor.problems).toContainText(needsOak);
  await player.button('Test').click();
  await expect(player.alert).toContainText(needsOak);
  await editor.problems.getByRole('button', { name: 'Turn on Oak' }).click();
  await expect(editor.problems).toContainText('None: it can be played.');

  await expect(editor.problems.getByRole('note')).toContainText('The mod "Enemy fort" is on');
  await player.button('Test').click();
  const { struts } = await player.waitFor((scene) => scene);
  expect(struts).toHaveLength(JSON.parse(lake).forts.flatMap((fort) => fort.struts).length);
  await page.goBack();
  await editor.ready();
});
