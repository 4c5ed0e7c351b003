import { QUICK_MOD } from './support/mods';
import { aimPoint, findDevice, gridPoint } from './support/player';
import { expect, test } from './support/sandbox';

const byId = ({ devices }, { id }) => devices.find((device) => device.id === id);
const enemyHealth = ({ struts, devices }) =>
  [...struts, ...devices].filter(({ team }) => team === 'right').reduce((sum, { hp }) => sum + hp, 0);

/** Resolves once each gun has fired since the given state of that gun was read. */
const firesAgain = (player, ...guns) =>
  player.waitFor((scene) => guns.every((gun) => byId(scene, gun).reloadedTick > gun.reloadedTick));
const reloaded = async (player, gun) => {
  const now = byId(await player.scene(), gun);
  await expect.poll(async () => (await player.status()).tick).toBeGreaterThan(now.reloadedTick);
  return now;
};

test('a gun fires on release, again on Space, and by itself on K, with its shot in the inset', async ({
  sandbox,
}) => {
  const player = await sandbox(QUICK_MOD);
  const start = await player.scene();
  let sniper = findDevice(start, 'left', 'sniper');
  await player.drag(sniper, aimPoint(sniper, -2, 10), {
    beforeRelease: () => player.expectText(/-[12]\.\d°/),
  });
  await player.waitFor((scene) => scene.hasInset && enemyHealth(scene) < enemyHealth(start));
  sniper = await reloaded(player, sniper);
  expect(sniper.elevationDegrees).toBeCloseTo(-2, 0);
  expect((await player.scene()).mode).toBe('building');

  await player.press('Space');
  await firesAgain(player, sniper);
  await player.press('k');
  for (let shot = 0; shot < 2; shot++) await firesAgain(player, byId(await player.scene(), sniper));
  await player.press('k');
  await player.waitFor((scene) => !byId(scene, sniper).keepsFiring);
  expect(byId(await player.scene(), sniper).elevationDegrees).toBe(sniper.elevationDegrees);
});

test('a drag back to the gun fires nothing, and a click on the inset moves the camera there', async ({
  sandbox,
}) => {
  const player = await sandbox(QUICK_MOD);
  const sniper = findDevice(await player.scene(), 'left', 'sniper');
  await player.drag(sniper, aimPoint(sniper, 20, 4), { beforeRelease: () => player.pointAt(sniper) });
  await player.press('Escape');
  // Commands keep their order, so a shot would have come before this one.
  await player.press('k');
  await firesAgain(player, sniper);
  expect(byId(await player.scene(), sniper).elevationDegrees).toBe(sniper.elevationDegrees);
  await player.clickHud('inset');
  await player.waitFor(({ camera }) => !camera.isGliding && camera.centre.x > 25);
});

test('guns are grouped by kind or by Shift-clicking their icons, and fire together', async ({ sandbox }) => {
  const player = await sandbox(QUICK_MOD);
  const second = await player.mount('machine-gun', gridPoint(2.5, 1.3));
  const [first, sniper] = ['machine-gun', 'sniper'].map(
    (kind) => async () => findDevice(await player.scene(), 'left', kind),
  );
  const untouched = [await first(), await sniper()];

  await player.press('q');
  await player.expectText(/^Machine gun: aim/m);
  await player.press('g');
  await player.expectText(/^2 guns: aim/m);
  await player.click(aimPoint(second, 20, 4));
  await firesAgain(player, untouched[0], second);
  expect((await sniper()).reloadedTick).toBe(0);

  const rested = await reloaded(player, second);
  await player.clickHud('gun 3');
  await player.page.keyboard.down('Shift');
  await player.clickHud('gun 2');
  await player.page.keyboard.up('Shift');
  await player.expectText(/^2 guns: aim/m);
  await player.click(aimPoint(second, 10, 4));
  await firesAgain(player, untouched[1], rested);

  await player.click(untouched[1]);
  await player.waitFor(({ mode }) => mode === 'aiming');
  await player.press('Escape');
  await player.waitFor(({ mode }) => mode === 'building');
});

test('each weapon of the second and third tiers can be placed and fired', async ({ sandbox }) => {
  const player = await sandbox(QUICK_MOD);
  await player.mount('workshop', gridPoint(0.5, 0.4));
  await player.mount('factory', gridPoint(1.5, 0.4));
  const sniper = findDevice(await player.scene(), 'left', 'sniper');
  await player.shiftClick(findDevice(await player.scene(), 'left', 'machine-gun'));
  await player.waitFor((scene) => !findDevice(scene, 'left', 'machine-gun'));

  for (const [kind, degrees] of Object.entries({
    mortar: 60,
    flak: 45,
    emp: 5,
    laser: 10,
    cannon: 20,
    swarm: 45,
  })) {
    const gun = await player.mount(kind, gridPoint(2.5, 2.35));
    if (kind === 'swarm') {
      await player.drag(gun, aimPoint(gun, degrees, 4), {
        beforeRelease: () => player.expectText(/Paint a target/),
      });
      await player.drag(sniper, aimPoint(sniper, 0, 10));
      await firesAgain(player, sniper);
    }
    await player.drag(gun, aimPoint(gun, degrees, 4));
    await firesAgain(player, gun);
    const { elevationDegrees, power } = byId(await player.scene(), gun);
    expect(Math.abs(elevationDegrees - degrees)).toBeLessThan(2);
    expect(power < 0.9, 'only the mortar has a choice of power').toBe(kind === 'mortar');
    if (kind === 'swarm') break;
    await player.shiftClick(gun);
    await player.waitFor((scene) => !byId(scene, gun));
  }
  const health = enemyHealth(await player.scene());
  // The enemy's machine gun can shoot down most of one volley, by the luck of the seed.
  await player.press('k');
  await player.waitFor((scene) => enemyHealth(scene) < health - 100);
});
