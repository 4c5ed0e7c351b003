// The browser's own Back, Forward and reload, a hidden tab, and key presses that must do nothing.
import { expect, test } from './support/fixtures';
import { expectPhase, meetInLobby, startMatch } from './support/online-match';
import { TestPlayer, tickOf } from './support/player';

/** Makes the page believe that it is hidden, as Playwright cannot really hide a page. */
function setHidden(page, isHidden: boolean) {
  return page.evaluate((hidden) => {
    const visibilityState = hidden ? 'hidden' : 'visible';
    for (const [name, value] of Object.entries({ hidden, visibilityState }))
      Object.defineProperty(document, name, { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

const leaveDialog = ({ page }) => page.getByRole('dialog', { name: /Leave|Close/ });
const heading = ({ page }, name) => page.getByRole('heading', { name, exact: true });

test('Back goes one screen back, Forward returns, and a match asks first', async ({ browser, serve }) => {
  const { localUrl } = await serve();
  const player = await TestPlayer.open(browser, localUrl);
  const { page } = player;
  await player.button('Settings').click();
  await expect(heading(player, 'Settings')).toBeVisible();
  await page.reload();
  await expect(heading(player, 'Settings')).toBeVisible();
  await page.goBack();
  await expect(player.button('Sandbox')).toBeVisible();
  await page.goForward();
  await expect(heading(player, 'Settings')).toBeVisible();
  await page.goto(`${localUrl}#replays`);
  await player.button('Back').click();
  await expect(page).toHaveURL(localUrl);

  await player.play('Sandbox');
  for (const answer of ['Keep playing', 'Leave']) {
    await expect.poll(() => tickOf(player)).toBeGreaterThan((await tickOf(player)) + 30);
    await page.goBack();
    await leaveDialog(player).getByRole('button', { name: answer }).click();
  }
  await expect(player.button('Continue last match')).toBeVisible();
  await page.goForward();
  await expectPhase(player, 'playing');
  expect(await tickOf(player)).toBeGreaterThan(60);
  expect(player.errors).toEqual([]);
});

test('screens that are closed by their own buttons leave no steps for Back', async ({ browser, serve }) => {
  const { localUrl } = await serve();
  const player = await TestPlayer.open(browser, `${localUrl}#settings`);
  await player.page.goBack();
  await player.button('Replays and saves').click();
  await player.button('Back').click();
  await expect(player.page).toHaveURL(localUrl);
  await player.page.goBack();
  await expect(player.page).toHaveURL('about:blank');
});

test('Back keeps a lobby and a seat, and asks before it shuts out a friend or loses a match', async ({
  browser,
  serve,
}) => {
  const { localUrl } = await serve();
  const alone = await TestPlayer.open(browser, localUrl);
  const link = await alone.createLobby();
  await alone.page.goBack();
  await expectPhase(alone, 'menu');
  await alone.page.goForward();
  await expect(alone.page.getByRole('textbox', { name: 'Lobby link' })).toHaveValue(link);
  await alone.page.close();

  const { host, guest } = await meetInLobby(browser, localUrl);
  await host.page.goBack();
  await leaveDialog(host).getByRole('button', { name: 'Stay' }).click();
  await guest.page.goBack();
  await expectPhase(guest, 'menu');
  await guest.page.goForward();
  await startMatch([host, guest]);
  const address = guest.page.url();
  await guest.page.goBack();
  await leaveDialog(guest).getByRole('button', { name: 'Keep playing' }).click();
  await expect(guest.page).toHaveURL(address);
  await expect.poll(() => tickOf(guest)).toBeGreaterThan((await tickOf(guest)) + 30);
  await guest.page.goBack();
  await leaveDialog(guest).getByRole('button', { name: 'Leave' }).click();
  await expectPhase(guest, 'menu');
  await expectPhase(host, 'over');
  expect([...host.errors, ...guest.errors]).toEqual([]);
});

test('the menu remembers its choices, and an offline match waits in a hidden tab', async ({
  browser,
  serve,
}) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  const { page } = player;
  await page.getByLabel('Opponent').selectOption('Easy');
  await page.getByLabel('Beginner').check();
  await player.play('Skirmish');
  await setHidden(page, true);
  const tick = await tickOf(player);
  await page.waitForTimeout(500);
  expect(await tickOf(player)).toBe(tick);
  await setHidden(page, false);
  await expect.poll(() => tickOf(player)).toBeGreaterThan(tick);

  await page.reload();
  await expect(page.getByLabel('Opponent')).toHaveValue('easy');
  await expect(page.getByLabel('Beginner')).toBeChecked();
  expect(player.errors).toEqual([]);
});

test('a canvas that is closed before Phaser has booted stays closed', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl, {
    prepare: (page) =>
      page.addInitScript(() => {
        // Phaser boots when its built-in images have loaded.
        const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
        const held = [];
        window.loadImages = () =>
          Promise.all(held.map(([image, src]) => (set.call(image, src), image.decode())));
        Object.defineProperty(HTMLImageElement.prototype, 'src', {
          set(src) {
            held.push([this, src]);
          },
        });
      }),
  });
  const { page } = player;
  await player.button('Sandbox').click();
  await expect(page.locator('#stage canvas')).toBeAttached();
  await player.button('Menu').click();
  await player.button('Leave').click();
  await leaveDialog(player).getByRole('button', { name: 'Leave' }).click();
  const frames = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  await page.evaluate(() => window.loadImages());
  await frames();
  await page.setViewportSize({ width: 900, height: 500 });
  await frames();
  expect(player.errors).toEqual([]);
  await player.expectNoAlert();
});

test('Enter that is held down, or that ends an IME composition, does not act', async ({ browser, serve }) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl);
  const { page } = host;
  await startMatch([host, guest]);
  await host.button('Chat').click();
  const field = page.getByRole('textbox', { name: 'Message' });
  for (const key of ['Enter', 'Escape']) await host.compose('やあ', key);
  await expect(field).toBeFocused();
  await host.press('Enter');
  await expect(guest.page.getByText('やあやあ')).toBeVisible();

  await host.button('Menu').click();
  await host.button('Leave').focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await expect(leaveDialog(host)).toBeVisible();
  expect((await host.status()).phase).toBe('playing');
});
