import { expect, test } from './support/fixtures';
import { meetInLobby, startMatch } from './support/online-match';
import { TestPlayer } from './support/player';
import { dragAlongMarker, followTutorialStep, readTutorialStep } from './support/tutorial';

test('the tutorial is completed by doing what the screen says, with a rebound key', async ({
  browser,
  serve,
}) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      localStorage.setItem(
        'strutfall.settings',
        JSON.stringify({ version: 1, keys: { 'select-sapper': 'KeyU' } }),
      );
      // Run the clock three times as fast, to shorten the waits.
      const now = performance.now.bind(performance);
      performance.now = () => 3 * now();
    });
  const player = await TestPlayer.open(browser, (await serve()).localUrl, { prepare });
  const { page } = player;
  await expect(player.button('Tutorial')).toHaveClass('primary');
  await player.button('Tutorial').click();
  await expect(page.getByRole('region', { name: 'Tutorial' })).toBeVisible();

  // A player who has moved the camera away is offered a way back.
  await player.press('v');
  await expect(player.button('Show me')).toBeVisible();

  const screens = [];
  for (let screen; (screen = await followTutorialStep(page)).words;) screens.push(screen);
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  expect([...new Set(screens.map(({ title }) => title))]).toEqual([
    'Triangles',
    'Rooms',
    'A mine',
    'Repair',
    'The sapper',
    'An outpost',
    'A gun',
  ]);
  expect(screens.map(({ key }) => key)).toContain('U');

  await player.button('Leave').click();
  await expect(player.button('Create lobby')).toHaveClass('primary');
  expect(player.errors).toEqual([]);
});

test('a guest who has never played builds by the first tip', async ({ browser, serve }) => {
  const url = (await serve()).localUrl;
  const { host, guest } = await meetInLobby(browser, url);
  await startMatch([host, guest]);
  const tip = guest.page.getByRole('note', { name: 'Tip' });
  await expect(tip).toContainText('Drag the middle of a strut');

  // The tip does not cover the fort, and a click on the tip would reach the match.
  const box = await tip.boundingBox();
  const { struts, camera, side } = await guest.scene();
  const xs = struts
    .filter(({ team }) => team === side)
    .flatMap(({ ends }) =>
      ends.map(({ x }) => camera.width / 2 + (x - camera.centre.x) * camera.pixelsPerMetre),
    );
  expect(xs.filter((x) => x > box.x && x < box.x + box.width)).toEqual([]);
  expect(
    await guest.page.evaluate(({ x, y }) => document.elementFromPoint(x + 20, y + 20).tagName, box),
  ).toBe('CANVAS');

  // The tip fades, so that the pointer's caption shows through.
  await guest.clickHud('mine');
  await guest.page.mouse.move(box.x + 10, box.y + box.height);
  await expect(tip).toHaveCSS('opacity', '0.12');
  await guest.clickHud('wood');
  await expect(tip).toHaveCSS('opacity', '1');

  await dragAlongMarker(guest.page, await readTutorialStep(guest.page));
  await guest.waitFor((scene) => scene.struts.length >= struts.length + 3);
  expect(guest.errors).toEqual([]);
});
