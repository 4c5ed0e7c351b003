// What the pages show and store when players pause, give up, close tabs and leave.
import { expect, test } from './support/fixtures';
import { expectPhase, meetInLobby, startMatch, surrender } from './support/online-match';
import { withFastClock } from './support/fast-clock';

const resultOf = ({ page }) => page.getByRole('region', { name: 'Result' });

async function expectStored(player, link, outcome) {
  await player.page.goto(new URL('#replays', link).href);
  await expect(player.page.getByRole('row', { name: outcome })).toBeVisible();
}

test('the menu shows a pause, a surrender ends a paused match, and the score stays after the guest leaves', async ({
  browser,
  serve,
}) => {
  const { host, guest, link } = await meetInLobby(browser, (await serve()).localUrl);
  await startMatch([host, guest]);
  const pause = async (left) => {
    await guest.button('Menu').click();
    await guest.button(`Pause (${left} left)`).click();
    await expect.poll(async () => (await host.status()).sync).toBe('paused');
  };
  await pause(3);
  await host.button('Menu').click();
  await expect(host.page.getByRole('dialog', { name: 'Another player has paused the match' })).toBeVisible();
  await host.button('Close').click();
  await guest.button('Menu').click();
  await guest.page.getByRole('dialog', { name: 'Paused' }).getByRole('button', { name: 'Resume' }).click();
  await expect.poll(async () => (await host.status()).sync).toBe('running');

  await pause(2);
  await surrender(guest);
  for (const { page } of [host, guest])
    await expect(page.getByRole('status')).toHaveText('Player 1 wins: Player 2 surrendered.');
  await host.button('Leave').click();
  await host.button('Stay').click();
  await guest.button('Leave').click();
  await expect(host.alert).toHaveText('Player 2 has left.');
  await expect(host.page.getByTestId('score')).toHaveText('Player 1 1 – 0 Player 2');
  await expect(resultOf(host)).not.toContainText('changed');
  await expectStored(guest, link, /Player 1 won: Player 2 surrendered/);
});

test("a returning player gets their own seat, not the spectator's seat of their second tab", async ({
  browser,
  serve,
}) => {
  const { host, guest, link } = await meetInLobby(browser, (await serve()).localUrl);
  await startMatch([host, guest]);
  const roleOf = async (player) => {
    await expectPhase(player, 'playing');
    return (await player.status()).role;
  };
  const second = await guest.reopen(link);
  expect(await roleOf(second)).toBe('spectator');
  for (const { page } of [guest, second]) await page.close();
  const third = await guest.reopen(link);
  expect(await roleOf(third)).toBe('guest');

  const fourth = await guest.reopen(link);
  expect(await roleOf(fourth)).toBe('spectator');
  await third.page.close();
  await expect(fourth.button('Take your seat back')).toBeVisible();
  await fourth.button('Take your seat back').click();
  await expect.poll(async () => (await fourth.status()).role).toBe('guest');
  await expectPhase(host, 'playing');
});

test('a tab that wakes after another has finished its match leaves the stored result alone', async ({
  browser,
  serve,
}) => {
  const { host, guest, link } = await meetInLobby(browser, (await serve()).localUrl);
  await startMatch([host, guest]);
  const debug = await guest.page.context().newCDPSession(guest.page);
  await debug.send('Debugger.enable');
  await debug.send('Debugger.pause');
  const second = await guest.reopen(link);
  await expectPhase(second, 'playing');
  await surrender(host);
  await expectPhase(second, 'over');
  await second.page.close();
  await debug.send('Debugger.resume');
  await expect(guest.alert).toHaveText('You have taken your place in this lobby to another tab.');
  await expectStored(guest, link, /Player 2 won/);
});

test('a result card loses its lobby buttons when another tab takes the seat', async ({ browser, serve }) => {
  const { host, guest, link } = await meetInLobby(browser, (await serve()).localUrl);
  await startMatch([host, guest]);
  await surrender(host);
  await expect(guest.button('Rematch')).toBeVisible();
  const debug = await guest.page.context().newCDPSession(guest.page);
  await debug.send('Debugger.enable');
  await debug.send('Debugger.pause');
  const second = await guest.reopen(link);
  // The new tab shows the result too if it was not yet final, and otherwise the lobby.
  await expect(second.button('Ready').or(second.button('Rematch'))).toBeVisible();
  await debug.send('Debugger.resume');
  await expect(guest.alert).toHaveText('You have taken your place in this lobby to another tab.');
  await expect(guest.button('Rematch')).toHaveCount(0);
  await expect(guest.button('Back to lobby')).toHaveCount(0);
});

test('a host who was away when the guest claimed the win and left has no win to claim', async ({
  browser,
  serve,
}) => {
  const { host, guest, link } = await meetInLobby(browser, (await serve()).localUrl, {
    prepare: withFastClock,
  });
  await startMatch([host, guest]);
  await expect.poll(async () => (await guest.status()).confirmedTick).toBeGreaterThan(30);
  const speedUpClock = ({ page }) =>
    page.evaluate(() => setInterval(() => (window.fastClock.aheadMs += 200), 10));
  await host.page.close();
  await expect(guest.button('Claim the win')).toBeDisabled();
  await speedUpClock(guest);
  await guest.button('Claim the win').click();
  await expect(guest.page.getByRole('status')).toHaveText('Player 2 wins: Player 1 stayed away.');
  await expect(guest.button('Rematch')).toBeHidden();
  await guest.button('Back to lobby').click();
  await expect(guest.page.getByRole('list', { name: 'Players' })).toHaveText(/Reconnecting….*Not ready yet/);
  await guest.button('Leave').click();

  await host.page.context().addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 150_000;
  });
  const returned = await host.reopen(host.page.url());
  await expect(returned.page.getByText('there is no win to claim')).toBeVisible();
  await returned.button('End the match').click();
  await expect(resultOf(returned).getByRole('heading')).toHaveText('Result unconfirmed');

  await guest.page.goto(link);
  await expect(returned.page.getByRole('status')).toHaveText('Player 2 wins: Player 1 stayed away.');
  await expect(guest.page.getByTestId('score')).toHaveText('Player 1 0 – 1 Player 2');
  await expectStored(returned, host.page.url(), /Player 2 won/);
});

test('a name and a line of chat that are half typed survive a reload and the start of the match', async ({
  browser,
  serve,
}) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl);
  const message = guest.page.getByLabel('Message');
  await message.fill('good');
  await guest.page.reload();
  await expect(message).toHaveValue('good');
  await expect(guest.page.getByRole('list', { name: 'Players' })).toContainText('Ping');
  await guest.button('Ready').click();
  await message.press('End');
  await host.page.getByLabel('Your name').fill('Ada');
  await expect(guest.page.getByRole('list', { name: 'Players' })).toContainText('Ada');
  await host.button('Ready').click();
  await guest.waitFor(() => true);
  await guest.page.keyboard.type(' luck\n');
  await expect(host.page.getByRole('log')).toHaveText('Player 2: good luck');

  await guest.page.setViewportSize({ width: 375, height: 667 });
  await surrender(host);
  const card = await resultOf(guest).boundingBox();
  const [menu, chat] = await Promise.all(['Menu', 'Chat'].map((name) => guest.button(name).boundingBox()));
  expect(menu.y + menu.height).toBeLessThanOrEqual(card.y);
  expect(chat.y).toBeGreaterThanOrEqual(card.y + card.height);
});

test('a host who cancels going back into their lobby has not closed it', async ({ browser, serve }) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl);
  const url = host.page.url();
  const held = [];
  await host.page.route('**/config.json', (route) => held.push(route));
  await host.page.reload();
  const isSeatTaken = () =>
    host.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes('.lease.')));
  await expect.poll(isSeatTaken).toBe(true);
  await host.button('Cancel').click();
  await host.page.unroute('**/config.json');
  for (const route of held) await route.continue().catch(() => {});
  await expect.poll(isSeatTaken).toBe(false);
  await host.page.goto(url);
  await expect(host.page.getByRole('textbox', { name: 'Lobby link' })).toBeVisible();
  await guest.expectNoAlert();
});
