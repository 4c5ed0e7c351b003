import { AxeBuilder } from '@axe-core/playwright';
import { surrender } from './support/online-match';
import { findDevice, gridPoint } from './support/player';
import { expect, test } from './support/sandbox';

test('the minimap moves the camera to where it is pressed, tooltips explain, and the result has its figures', async ({
  sandbox,
}) => {
  const player = await sandbox();
  const { page } = player;
  const scene = await player.scene();
  const waitForCameraAt = (x) =>
    player.waitFor(({ camera }) => !camera.isGliding && Math.abs(camera.centre.x - x) < 8);

  await test.step('a drag on the minimap goes on outside it, and builds nothing', async () => {
    const { x, y, width, height } = scene.regions.find(({ name }) => name === 'minimap');
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await waitForCameraAt(0);
    await page.mouse.move(x + 0.85 * width, y + 3 * height);
    await player.waitFor(({ camera }) => camera.centre.x > 25);
    await page.mouse.up();
    await player.clickHud('view-home');
    await waitForCameraAt(findDevice(scene, 'left', 'reactor').x);
    expect((await player.scene()).struts.length).toBe(scene.struts.length);
  });

  await test.step('tooltips show figures and keys', async () => {
    await player.pointAtHud('mortar');
    await player.expectText(/^Mortar\n[^]*^Reload [\d.]+ s$/m);
    await player.pointAtHud('gun 1');
    await player.expectText(/^Fire again Space$/m);
  });

  await test.step('the figures show as graphs and as a table', async () => {
    await player.drag(gridPoint(3, 0.5), gridPoint(4.2, 0.5));
    await player.waitFor(({ struts }) => struts.length > scene.struts.length);
    await surrender(player);
    await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    const figures = page.getByRole('region', { name: 'Figures' });
    await expect(
      figures.getByRole('img', { name: /^Metal a second\. Blue \(you\): from [1-9]/ }),
    ).toBeVisible();
    await expect(figures.getByRole('img', { name: /^Damage dealt/ })).toBeVisible();
    await player.button('Table').click();
    await expect(figures.getByRole('row', { name: /^0:00 [1-9]/ }).first()).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).include('.result').include('.figures').analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
    await player.button('Hide').click();
    await expect(figures.getByRole('table')).toBeHidden();
  });
});
