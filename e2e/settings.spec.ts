import { EditorDriver } from './support/editor';
import { expect, test } from './support/fixtures';
import { TestPlayer } from './support/player';

test('in a test of a map, an action rebound to P takes that key, and the tips can be repeated', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  const { page } = player;
  await player.button('Settings').click();
  await player.button('Material 2 2').click();
  await player.press('p');
  await page.getByLabel('Show tips').uncheck();
  await page.evaluate(() => localStorage.setItem('strutfall.seen-v1', 'tutorial rooms'));
  await player.button('Repeat the tips').click();
  await player.button('Back').click();

  const editor = await EditorDriver.open(player);
  await player.press('p');
  await expect(page.getByRole('note', { name: 'Tip' })).toContainText('Drag the middle of a strut');
  await player.press('p');
  await player.expectText(/^Bracing:/m);
  await expect(player.button('Back to the editor')).toHaveText('Back to the editor');
  await player.button('Back to the editor').click();
  await editor.ready();
  expect(player.errors).toEqual([]);
});
