import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/fixtures';
import { withoutWebRtc } from './support/online-match';
import { TestPlayer } from './support/player';

async function expectAccessible({ page }: TestPlayer, screen: string) {
  const { violations, passes } = await new AxeBuilder({ page }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(serious, screen).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain('button-name');
}

/** Tabs to the button of that name, and presses it. */
async function pressByKeyboard(player: TestPlayer, name: string) {
  const button = player.button(name).last();
  await expect(button).toBeEnabled();
  for (let tabs = 0; tabs < 80 && !(await button.evaluate((it) => it === document.activeElement)); tabs++)
    await player.press('Tab');
  await expect(button).toBeFocused();
  await player.press('Enter');
}

test('every menu is reached and left by keyboard, and axe finds nothing serious in it', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  const { page } = player;
  await expect(page.getByRole('option', { name: 'Meadow' })).toBeAttached();
  await expectAccessible(player, 'menu');
  await player.press('Tab');
  await expect(player.button('Tutorial')).toBeFocused();

  await pressByKeyboard(player, 'Sandbox');
  await player.waitFor(() => true);
  await player.press('Escape');
  await expect(player.button('Resume')).toBeFocused();
  await expectAccessible(player, 'match menu');
  await pressByKeyboard(player, 'Surrender');
  await expect(page.getByRole('dialog', { name: 'Give up this match?' })).toBeVisible();
  await pressByKeyboard(player, 'Surrender');
  await expect(player.button('Play again')).toBeVisible();
  await expectAccessible(player, 'result');
  await pressByKeyboard(player, 'Leave');
  await expect(player.button('Sandbox')).toBeFocused();

  for (const [entry, back] of [
    ['Create lobby', 'Leave'],
    ['Map editor', 'Menu'],
    ['Mods', 'Back'],
    ['Replays and saves', 'Back'],
    ['Settings', 'Back'],
  ]) {
    await pressByKeyboard(player, entry);
    await expect(player.button(back)).toBeEnabled();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expect.soft(page.locator('main:focus-within'), entry).toBeAttached();
    await expectAccessible(player, entry);
    await pressByKeyboard(player, back);
    await expect(player.button(entry)).toBeFocused();
  }
  expect(player.errors).toEqual([]);
});

test('a browser with no WebRTC is told how it will play', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl, { prepare: withoutWebRtc });
  const note = player.page.getByRole('note');
  await expect(note).toContainText("goes through this site's server");

  const config = await player.page.evaluate(async () => (await fetch('config.json')).json());
  await player.page.route('**/config.json', (route) =>
    route.fulfill({ json: { ...config, relayUrl: null } }),
  );
  await player.page.reload();
  await expect(note).toContainText('no relay');
  await player.button('Create lobby').click();
  await expect(player.alert).toContainText('WebRTC turned off');
});
