import { expect, test } from './support/fixtures';
import { expectPhase, expectSameHashes, meetInLobby, startMatch, surrender } from './support/online-match';
import { withLatency } from './support/online-match';
import { QUICK_MOD, serveArgsForMod } from './support/mods';
import { aimPoint, elevationToHit, findDevice, gridPoint, strutBetween } from './support/player';

test('two friends play through a link to the death of a reactor, and again', async ({ browser, serve }) => {
  const { localUrl, lanUrl } = await serve(...serveArgsForMod('quick', QUICK_MOD));
  const { host, guest, link } = await meetInLobby(browser, localUrl, { prepare: withLatency(80) });
  const players = [host, guest];

  await test.step('the link is one that a friend can open', async () => {
    expect(link.startsWith(lanUrl ?? localUrl)).toBe(true);
    await expect(host.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    await expect(guest.page.getByText('Mods: Quick.')).toBeVisible();
    await startMatch(players);
    expect(await host.status()).toMatchObject({ role: 'host', route: 'direct' });
    expect(await guest.status()).toMatchObject({ role: 'guest', route: 'direct' });
    await guest.expectText(/In sync, direct\nPing \d+ ms/);
  });

  // A page that started behind hears of commands in time, and has nothing to roll back.
  await test.step('the two pages reach the same tick, so that both must predict', async () => {
    const minPredictedTicks = async () => {
      const statuses = await Promise.all(players.map((player) => player.status()));
      return Math.min(...statuses.map(({ tick, confirmedTick }) => tick - confirmedTick));
    };
    await expect.poll(minPredictedTicks, { intervals: [100] }).toBeGreaterThanOrEqual(3);
  });

  await test.step('each sees what the other builds', async () => {
    await guest.drag(gridPoint(3, 0.5, 'right'), gridPoint(4.2, 0.5, 'right'));
    await host.waitFor((scene) => strutBetween(scene, gridPoint(4, 0, 'right'), gridPoint(4, 1, 'right')));
    await host.press('3');
    await host.drag(gridPoint(0, 2), gridPoint(1, 3));
    await guest.waitFor(
      (scene) => strutBetween(scene, gridPoint(0, 2), gridPoint(1, 3))?.material === 'rope',
    );
    await expectSameHashes(players);
  });

  await test.step('the host earns a cannon, and fires it until the reactor dies', async () => {
    await host.mount('workshop', gridPoint(0.5, 0.4));
    await host.mount('factory', gridPoint(0.5, 1.4));
    await host.mount('cannon', gridPoint(2.5, 1.4));
    await guest.press('3');
    await guest.drag(gridPoint(0, 2, 'right'), gridPoint(1, 3, 'right'));
    await host.waitFor((scene) => strutBetween(scene, gridPoint(0, 2, 'right'), gridPoint(1, 3, 'right')));
    for (let shots = 0; (await host.status()).phase === 'playing'; shots++) {
      expect(shots).toBeLessThan(15);
      const scene = await host.scene();
      const [cannon, reactor] = [findDevice(scene, 'left', 'cannon'), findDevice(scene, 'right', 'reactor')];
      if (!reactor) break;
      await host.drag(cannon, aimPoint(cannon, elevationToHit(cannon, reactor), 9));
      const { tick } = await host.status();
      await expect.poll(async () => (await host.status()).tick).toBeGreaterThan(tick + 90);
    }
  });

  await test.step('both see the same result and the same hashes', async () => {
    for (const player of players) await expectPhase(player, 'over');
    await expect(host.page.getByRole('heading', { name: 'Victory' })).toBeVisible();
    await expect(guest.page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    const resultText = await host.page.getByRole('status').innerText();
    expect(resultText).toMatch(/^Player 1 wins: Player 2's reactor/);
    await expect(guest.page.getByRole('status')).toHaveText(resultText);
    await expectSameHashes(players, (await host.status()).tick);
    for (const player of players) {
      const status = await player.status();
      expect(status).toMatchObject({ winner: 'left', desyncs: 0 });
      expect(status.rollbacks).toBeGreaterThan(0);
    }
  });

  await test.step('a rematch needs both, and starts afresh', async () => {
    await guest.press('r');
    await expect(host.page.getByText('Player 2 wants a rematch.')).toBeVisible();
    await expectPhase(guest, 'over');
    await startMatch([host], 'Rematch');
    await guest.waitFor(
      (scene) => findDevice(scene, 'right', 'reactor') && !findDevice(scene, 'left', 'cannon'),
    );
    await surrender(guest);
    await expect(host.page.getByRole('status')).toContainText('Player 2 surrendered');
  });

  await test.step('the next match is on another map with sides swapped, in the same lobby', async () => {
    await host.button('Back to lobby').click();
    await host.page.getByLabel('Map', { exact: true }).selectOption({ label: 'Deep Valley' });
    await host.button('Swap sides').click();
    await expect(guest.button('Rematch')).toBeHidden();
    await guest.button('Back to lobby').click();
    await expect(guest.page.getByText('Map: Deep Valley.')).toBeVisible();
    await expect(guest.page.getByText('Player 2 0 – 2 Player 1')).toBeVisible();
    await startMatch(players);
    await expectSameHashes(players);
    const { camera } = await guest.scene();
    expect(camera.centre.x).toBeLessThan(0);
  });

  expect([...host.errors, ...guest.errors]).toEqual([]);
});
