// The whole browser dies with no warning, as in a crash, and is started again.
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { EditorDriver } from './support/editor';
import { expect, test as base } from './support/fixtures';
import { expectPhase, expectSameHashes, startMatch } from './support/online-match';
import { gridPoint, strutBetween, TestPlayer } from './support/player';

/** `start(url)` launches a browser of its own, always on the same profile. */
const test = base.extend({
  start: async ({ launchOptions }, use) => {
    const contexts = [];
    await use(async (url) => {
      const options = { ...launchOptions, ...TestPlayer.DISPLAY };
      contexts.push(await chromium.launchPersistentContext(test.info().outputPath('profile'), options));
      return TestPlayer.openIn(contexts.at(-1), url);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Kills every process of that player's browser at once, so that none can save anything. */
async function kill({ page }: TestPlayer) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = once(page.context(), 'close');
  for (const { id } of processInfo) process.kill(id, 'SIGKILL');
  await closed;
}

const hasBox = (team) => (scene) => strutBetween(scene, gridPoint(4, 0, team), gridPoint(4, 1, team));
const buildBox = (player, team) => player.drag(gridPoint(3, 0.5, team), gridPoint(4.2, 0.5, team));

test('a killed browser comes back to its online match, its maps and its saves', async ({
  browser,
  serve,
  start,
}) => {
  const { localUrl } = await serve();
  let host = await start(localUrl);
  await host.play('Sandbox');
  await buildBox(host, 'left');
  await host.waitFor(hasBox('left'));
  await host.clickButtons('Menu', 'Save game', 'Saved', 'Leave', 'Leave');
  let editor = await EditorDriver.open(host);
  await editor.sculpt(-18, -8);
  const drawn = await editor.exportText();
  await host.button('Menu').click();

  const guest = await TestPlayer.open(browser, await host.createLobby());
  await startMatch([host, guest]);
  await buildBox(host, 'left');
  await guest.waitFor(hasBox('left'));
  const { confirmedTick } = await guest.status();
  await kill(host);
  await expectPhase(guest, 'reconnecting');

  host = await start(localUrl);
  for (const player of [host, guest]) await expectPhase(player, 'playing');
  await host.waitFor(hasBox('left'));
  await buildBox(guest, 'right');
  await host.waitFor(hasBox('right'));
  await expectSameHashes([host, guest], confirmedTick + 120);
  expect(await host.status()).toMatchObject({ role: 'host', desyncs: 0 });
  await guest.page.close();

  const { page } = host;
  await page.goto(`${localUrl}#editor`);
  editor = await new EditorDriver(host).ready();
  expect(await editor.exportText()).toBe(drawn);
  await expect(host.button('Undo')).toBeEnabled();
  await host.clickButtons('Menu', 'Replays and saves');
  await host.rowsIn('Saved games').getByRole('button', { name: 'Resume' }).click();
  await host.waitFor(hasBox('left'));
});
