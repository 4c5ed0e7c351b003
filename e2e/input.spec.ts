import { touchInputOf } from './support/touch';
import { test as base } from './support/fixtures';
import { meetInLobby, startMatch } from './support/online-match';
import { QUICK_MOD } from './support/mods';
import { aimPoint, findDevice, gridPoint, strutBetween, TestPlayer } from './support/player';
import { waitForStillCamera, worldToPixels } from './support/screen';
import { expect, test } from './support/sandbox';

const isHeading = (direction) => (scene) => scene.sappers[0].heldDirection === direction;
const pageZoom = ({ page }) => page.evaluate(() => visualViewport.scale);

/** A mod in which a blast sets the front of the fort alight, and fire does no harm. */
const FIRE_MOD = {
  'field.lua': 'Rules.FireDamage, Rules.FireDeviceDamage, Rules.FireSpreadSeconds = 0, 0, 3600',
  'projectiles.lua': `local blast = FindProjectile("battery-blast")
    blast.IgniteChance, blast.Incendiary, blast.SplashDamage, blast.SplashRadius, blast.Knockback = 1, true, 1, 2.4, 0`,
  'scenario.lua': 'AddDevice(AddStrut(AddNode(-31.7, 1), AddNode(-30.7, 1), "wood"), "battery")',
};
const isFrontBurning = (scene) => strutBetween(scene, gridPoint(3, 0), gridPoint(3, 1)).isBurning;

test('a trackpad pans and pinches the world, and Ctrl-click is a right-click', async ({ sandbox }) => {
  const player = await sandbox(FIRE_MOD);
  const { mouse, keyboard } = player.page;
  const start = await waitForStillCamera(player);
  await player.pointAt(gridPoint(3, 0.5));
  await mouse.wheel(40, -20);
  const panned = await player.waitFor(({ camera }) => camera.centre.x > start.centre.x && camera);
  expect(panned.pixelsPerMetre).toBe(start.pixelsPerMetre);
  expect(panned.centre.y).toBeGreaterThan(start.centre.y);

  // A pinch reaches the page as the wheel with Ctrl. Left unhandled, it would zoom the page.
  await player.page.evaluate(() =>
    addEventListener('wheel', (event) => (window.isZoomPrevented = event.defaultPrevented)),
  );
  await keyboard.down('Control');
  await player.button('Menu').hover();
  await mouse.wheel(0, 10);
  await player.waitFor(({ camera }) => camera.pixelsPerMetre < start.pixelsPerMetre);
  expect(await player.page.evaluate(() => window.isZoomPrevented)).toBe(true);

  await player.waitFor(isFrontBurning);
  await player.click(gridPoint(3, 0.5));
  await keyboard.up('Control');
  await player.waitFor((scene) => !isFrontBurning(scene));
});

test('fingers alone can do everything', async ({ sandbox }) => {
  const player = await sandbox({ ...QUICK_MOD, ...FIRE_MOD });
  const fingers = await touchInputOf(player);
  const at = async (place) => worldToPixels(await waitForStillCamera(player), place);
  const slide = async (from, to) => fingers.slide([await at(from), await at(to)]);
  const sniper = (scene) => findDevice(scene, 'left', 'sniper');

  await test.step('two fingers pinch and pan, and place nothing where they land', async () => {
    await fingers.tapHud('store');
    const [a, b] = [gridPoint(0.5, 2.3), gridPoint(3.5, 2.3)];
    const [from, to] = [
      [await at(a), await at(b)],
      [
        { x: 400, y: 250 },
        { x: 700, y: 250 },
      ],
    ];
    await fingers.slide([from[0], to[0]], [from[1], to[1]]);
    expect((await at(a)).x).toBeCloseTo(to[0].x, -1);
    expect((await at(b)).x).toBeCloseTo(to[1].x, -1);
    expect(await pageZoom(player)).toBe(1);
    expect((await player.scene()).mode).toBe('placing');
    await fingers.tapHud('Cancel');
  });
  await test.step('one finger on the sky pans', async () => {
    const before = await at(gridPoint(0, 0));
    await fingers.slide([
      { x: 250, y: 200 },
      { x: 330, y: 200 },
    ]);
    expect((await at(gridPoint(0, 0))).x - before.x).toBeCloseTo(80, 0);
    await fingers.tapHud('view-home');
  });
  await test.step('repair', async () => {
    await player.expectText(/Your fort is on fire\. Tap here to look/);
    await fingers.tapHud('Repair');
    await fingers.tap(await at(gridPoint(3, 0.5)));
    await player.waitFor((scene) => !isFrontBurning(scene));
    await fingers.tapHud('Cancel');
  });
  await test.step('build, place and recycle', async () => {
    await slide(gridPoint(0, 0.5), gridPoint(-1.2, 0.5));
    await player.waitFor((scene) => strutBetween(scene, gridPoint(-1, 0), gridPoint(-1, 1))?.isFinished);
    await fingers.tapHud('store');
    await slide(gridPoint(-2, 4), gridPoint(0.5, 2.3));
    const store = await player.waitFor((scene) => findDevice(scene, 'left', 'store'));
    await fingers.tapHud('Recycle');
    await fingers.tap(await at(store));
    await player.waitFor((scene) => !findDevice(scene, 'left', 'store'));
    await fingers.tapHud('Recycle');
    await fingers.tapHud('Undo');
    await player.expectText(/Nothing is under construction/);
  });
  await test.step('fire, fire again, keep firing, and group by a long press', async () => {
    const gun = sniper(await player.scene());
    await slide(gun, aimPoint(gun, 10, 6));
    const { reloadedTick, elevationDegrees } = await player.waitFor(
      (scene) => sniper(scene).reloadedTick > 0 && sniper(scene),
    );
    expect(elevationDegrees).toBeCloseTo(10, 0);
    await expect.poll(async () => (await player.status()).tick).toBeGreaterThan(reloadedTick);
    await fingers.tapHud('Fire');
    await player.waitFor((scene) => sniper(scene).reloadedTick > reloadedTick);
    await fingers.tapHud('Auto fire');
    await player.waitFor((scene) => sniper(scene).keepsFiring);
    await fingers.tapHud('gun 1');
    await fingers.tapHud('gun 2', 0.8);
    await player.expectText(/^2 guns: slide to aim/m);
  });
  await test.step('the sapper', async () => {
    await fingers.tapHud('sapper');
    await fingers.tapHud('view-all');
    await fingers.tap(await at({ x: (await player.scene()).troughs[0], y: 0 }));
    await player.waitFor(({ sappers, troughs }) => Math.abs(sappers[0].x - troughs[0]) < 0.2);
    await fingers.tapHud('act');
    await player.waitFor(({ vehicles }) => vehicles.length === 1);
  });
});

test('no key sticks after a blur, Meta or the menu', async ({ sandbox }) => {
  const player = await sandbox();
  const { keyboard } = player.page;
  const interruptions = [
    () => player.page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => player.press('Meta'),
    async () => {
      await player.button('Menu').click();
      await player.button('Resume').click();
    },
    // The menu opens and closes with no frame between, as on a machine that has stalled.
    () =>
      player.page.evaluate(async () => {
        for (const name of ['Menu', 'Resume']) {
          [...document.querySelectorAll('button')].find(({ textContent }) => textContent === name).click();
          // The page renders in a microtask, which a real click also leaves time for.
          await Promise.resolve();
        }
      }),
  ];
  for (const interrupt of interruptions) {
    await keyboard.down('a');
    await keyboard.down('ArrowUp');
    await player.waitFor((scene) => isHeading(-1)(scene) && !scene.camera.isFollowing);
    await interrupt();
    const { camera, sappers } = await player.waitFor((scene) => isHeading(0)(scene) && scene);
    await player.page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    expect(await player.scene()).toMatchObject({ camera, sappers });
    await keyboard.up('a');
    await keyboard.up('ArrowUp');
    await player.press('h');
  }
});

base('keys go by position, and are named as the layout prints them', async ({ browser, serve }) => {
  const prepare = (page) =>
    page.addInitScript(
      () =>
        (navigator.keyboard.getLayoutMap = async () =>
          new Map([
            ['KeyA', 'q'],
            ['KeyQ', 'a'],
          ])),
    );
  const player = await TestPlayer.open(browser, (await serve()).localUrl, { prepare });
  await player.play('Sandbox');
  const session = await player.page.context().newCDPSession(player.page);
  const send = (type, code, key) => session.send('Input.dispatchKeyEvent', { type, code, key });

  for (const [code, key, direction] of [
    ['KeyA', 'q', -1],
    ['KeyD', 'в', 1],
  ]) {
    await send('keyDown', code, key);
    await player.waitFor(isHeading(direction));
    await send('keyUp', code, key);
    await player.waitFor(isHeading(0));
  }
  await player.expectText(/Sapper: Q and D steer/);
  await send('keyDown', 'Digit2', 'é');
  await player.expectText(/^Bracing:/m);
});

base('settings are changed by keyboard alone, hold in a match, and persist', async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl);
  const { page } = player;
  await player.button('Settings').press('Enter');
  await page.getByRole('slider', { name: 'Volume' }).press('ArrowLeft');
  await page.getByRole('checkbox', { name: 'Show tips' }).press('Space');
  await player.button('Steer right D').press('Enter');
  await player.press('Enter');
  await expect(player.alert).toContainText('That key is needed');
  await player.press('k');
  await expect(page.getByText('“Keep firing” had that key, and now has D.')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('65');
  await expect(page.getByRole('checkbox', { name: 'Show tips' })).not.toBeChecked();
  await player.button('Back').press('Enter');
  await player.play('Sandbox');
  await page.keyboard.down('k');
  await player.waitFor(isHeading(1));
  await page.keyboard.up('k');
  await player.expectText(/Sapper: A and K steer/);
  await player.press('n');

  await player.button('Menu').click();
  await player.button('Settings').click();
  await expect(page.getByRole('checkbox', { name: 'Mute' })).toBeChecked();
  await player.button('Act E').click();
  await player.press('Escape');
  await expect(player.button('Act E')).toBeVisible();
  await player.button('Reset keys').click();
  await player.press('Escape');
  await player.expectText(/Sapper: A and D steer/);
  expect(player.errors).toEqual([]);
});

test('motion is reduced when the system asks, unless the player says otherwise', async ({ sandbox }) => {
  const player = await sandbox();
  const { page } = player;
  // Read `isGliding` as the key is handled, before any frame can have moved the camera.
  await page.evaluate(() =>
    addEventListener('keydown', () => (window.glides = window.strutfall.scene().camera.isGliding)),
  );
  const glides = () => player.press('v').then(() => page.evaluate(() => window.glides));
  expect(await glides()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(glides).toBe(false);
  await player.button('Menu').click();
  await player.button('Settings').click();
  await page.getByLabel('Motion').selectOption('Full');
  await player.button('Resume').click();
  await expect.poll(glides).toBe(true);
});

base('Enter opens the chat, and typing in it moves nothing', async ({ browser, serve }) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl);
  await startMatch([host, guest]);
  const { keyboard } = host.page;
  await keyboard.down('d');
  await host.waitFor(isHeading(1));
  await host.press('Enter');
  await expect(host.page.getByRole('textbox', { name: 'Message' })).toBeFocused();
  await host.waitFor(isHeading(0));
  await keyboard.up('d');

  const { sappers, mode } = await host.scene();
  await keyboard.type('hard 2 save me, zq');
  await host.press('ArrowLeft');
  await host.press('Enter');
  await expect(guest.page.getByRole('log')).toContainText('hard 2 save me, zq');
  expect(await host.scene()).toMatchObject({ sappers, mode, vehicles: [], camera: { isFollowing: true } });
  await keyboard.down('a');
  await guest.waitFor(isHeading(-1));
});
