import { test as base } from './support/fixtures';
import { expectPhase } from './support/online-match';
import { findDevice, gridPoint, TestPlayer } from './support/player';
import { expect, test } from './support/sandbox';

test('the view pans by arrows, middle-drag and the edge, and zooms on the cursor', async ({ sandbox }) => {
  const player = await sandbox();
  const { mouse, keyboard } = player.page;
  const camera = async () => (await player.scene()).camera;
  const worldXAt = ({ centre, pixelsPerMetre, width }, x) => centre.x + (x - width / 2) / pixelsPerMetre;

  const start = await camera();
  await mouse.move(300, 200);
  await mouse.wheel(0, -300);
  const zoomed = await player.waitFor(
    (scene) => scene.camera.pixelsPerMetre > start.pixelsPerMetre && scene.camera,
  );
  expect(worldXAt(zoomed, 300)).toBeCloseTo(worldXAt(start, 300), 5);

  await mouse.down({ button: 'middle' });
  await mouse.move(400, 200);
  await mouse.up({ button: 'middle' });
  expect(worldXAt(await camera(), 400)).toBeCloseTo(worldXAt(zoomed, 300), 5);

  await keyboard.down('ArrowUp');
  await player.waitFor((scene) => scene.camera.centre.y > zoomed.centre.y + 1);
  await keyboard.up('ArrowUp');
  await mouse.move(start.width - 1, 300);
  await player.waitFor((scene) => scene.camera.centre.x > zoomed.centre.x + 1);
  await mouse.move(300, 300);

  await player.press('m');
  const whole = await player.waitFor(
    (scene) => !scene.camera.isGliding && scene.camera.centre.x === 0 && scene.camera,
  );
  expect(worldXAt(whole, 0)).toBeLessThan(gridPoint(0, 0).x);
  await player.press('h');
  await player.waitFor((scene) => Math.abs(scene.camera.centre.x - start.centre.x) < 0.1);
});

test('R asks before it restarts, and the match waits for the answer', async ({ sandbox }) => {
  const player = await sandbox();
  const { struts } = await player.scene();
  await player.drag(gridPoint(3, 0.5), gridPoint(4.2, 0.5));
  await player.waitFor((scene) => scene.struts.length > struts.length);

  await player.press('r');
  await expect(player.page.getByRole('dialog', { name: 'Start this match again?' })).toBeVisible();
  await player.page.waitForTimeout(300);
  const { tick } = await player.status();
  await player.page.waitForTimeout(300);
  expect((await player.status()).tick).toBe(tick);
  await player.press('Escape');
  await expect.poll(async () => (await player.status()).tick).toBeGreaterThan(tick);
  expect((await player.scene()).struts.length).toBeGreaterThan(struts.length);

  await player.press('r');
  await player.button('Restart').click();
  await player.waitFor((scene) => scene.struts.length === struts.length);
  await expect(player.page.locator('canvas')).toHaveCount(1);
});

test('a dialog cancels a drag, and gives the keys back to the game when it closes', async ({ sandbox }) => {
  const player = await sandbox();
  const { struts } = await player.scene();
  await player.drag(gridPoint(3, 1), gridPoint(3.8, 1), { beforeRelease: () => player.press('r') });
  await player.button('Keep playing').click();
  await player.button('Menu').click();
  await player.press('Escape');
  await expect(player.page.getByRole('dialog')).toBeHidden();
  await player.press('Space');
  await player.expectText(/Select a gun first/);
  expect((await player.scene()).struts).toHaveLength(struts.length);
});

base('a fault in the game is reported, not left as a frozen picture', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  await player.play('Sandbox');
  await player.page.evaluate(() => (Math.atan2 = undefined));
  await expect(player.alert).toContainText('Something went wrong in the game: TypeError');
  await expect(player.page.locator('canvas')).toHaveCount(0);
});

base('Sandbox offers a target fort', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  await player.page.getByLabel('A tall target fort').check();
  await player.play('Sandbox');
  const scene = await player.scene();
  const materials = scene.struts.filter(({ team }) => team === 'right').map(({ material }) => material);
  expect(new Set(materials)).toEqual(new Set(['wood', 'bracing', 'rope']));
  expect(findDevice(scene, 'right', 'reactor')).toBeDefined();
});

base(
  'in a skirmish the computer builds and shoots, and the player can give up',
  async ({ browser, serve }) => {
    const player = await TestPlayer.open(browser, (await serve()).localUrl);
    await player.page.getByLabel('Opponent').selectOption('Hard');
    await player.play('Skirmish');
    await player.waitFor(({ devices }) =>
      devices.some(({ team, isFinished }) => team === 'right' && !isFinished),
    );
    await player.waitFor(({ devices }) =>
      devices.some(({ team, reloadedTick }) => team === 'right' && reloadedTick > 0),
    );

    await player.press('Escape');
    await player.button('Surrender').click();
    await player.page
      .getByRole('dialog', { name: 'Give up this match?' })
      .getByRole('button', { name: 'Surrender' })
      .click();
    await expect(player.page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    await player.button('Play again').click();
    await expectPhase(player, 'playing');
    expect(player.errors).toEqual([]);
  },
);
