import { MapMaker } from './support/editor';
import { expect, test } from './support/fixtures';
import { Player } from './support/player';

test('in a test of a map, a key rebound to P does its own work, and the tips can be repeated', async ({
  browser,
  serve,
}) => {
  const player = await Player.open(browser, (await serve()).localUrl);
  const { page } = player;
  await player.button('Settings').click();
  await player.button('Material 2 2').click();
  await player.press('p');
  await page.getByLabel('Show tips').uncheck();
  await page.evaluate(() => localStorage.setItem('strutfall.seen-v1', 'tutorial rooms'));
  await player.button('Repeat the tips').click();
  await player.button('Back').click();

  const maker = await MapMaker.open(player);
  await player.press('p');
  await expect(page.getByRole('note', { name: 'Tip' })).toContainText('Drag the middle of a strut');
  await player.press('p');
  await player.reads(/^Bracing:/m);
  await expect(player.button('Back to the editor')).toHaveText('Back to the editor');
  await player.button('Back to the editor').click();
  await maker.ready();
  expect(player.errors).toEqual([]);
});
