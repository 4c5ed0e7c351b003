import { QUICK_MOD } from './support/mods';
import { findDevice, gridPoint, isNear, strutBetween } from './support/player';
import { expect, test } from './support/sandbox';

const NO_INCOME = `for _, device in ipairs(Devices) do device.MetalIncome, device.EnergyIncome, device.Upkeep = 0, 0, 0 end`;

test('struts, boxes and every material are built by dragging', async ({ sandbox }) => {
  const player = await sandbox(QUICK_MOD);
  const built = (a, b, material) =>
    player.waitFor((scene) => strutBetween(scene, a, b)?.material === material);

  await test.step('a strut from a joint shows its price and the load first', async () => {
    await player.drag(gridPoint(3, 1), gridPoint(3.8, 0.8), {
      beforeRelease: () =>
        player.expectText(/\d+ metal, \d+ energy\nHighest load \d+%\nMake it a triangle within 16 s/),
    });
    await built(gridPoint(3, 1), gridPoint(3.8, 0.8), 'wood');
  });
  await test.step('a strut from the ground makes a foundation', async () => {
    await player.press('2');
    await player.expectText(/^Bracing:/m);
    await player.drag(gridPoint(4, 0), gridPoint(3.8, 0.8));
    await built(gridPoint(4, 0), gridPoint(3.8, 0.8), 'bracing');
  });
  await test.step('the middle of a strut makes a box, which merges into the joint that it meets', async () => {
    await player.press('1');
    await player.drag(gridPoint(0.5, 2), gridPoint(0.5, 3.5));
    await built(gridPoint(0, 3), gridPoint(1, 3), 'wood');
    const scene = await player.scene();
    const diagonal =
      strutBetween(scene, gridPoint(0, 2), gridPoint(1, 3)) ??
      strutBetween(scene, gridPoint(1, 2), gridPoint(0, 3));
    expect(diagonal.material).toBe('bracing');
    expect(
      new Set(
        scene.struts.flatMap(({ ends }) =>
          ends.filter((end) => isNear(end, gridPoint(1, 3))).map(({ x }) => x),
        ),
      ).size,
    ).toBe(1);
  });
  await test.step('rope reaches far', async () => {
    await player.press('3');
    await player.drag(gridPoint(0, 3), gridPoint(-1.6, 0));
    await built(gridPoint(0, 3), gridPoint(-1.6, 0), 'rope');
  });
  await test.step('dragging along a strut replaces it, from a joint or from its middle', async () => {
    await player.press('4');
    await player.drag(gridPoint(3, 1), gridPoint(3, 2));
    await built(gridPoint(3, 1), gridPoint(3, 2), 'armour');
    await player.clickHud('door');
    await player.drag(gridPoint(0, 1.4), gridPoint(0, 1.8));
    await built(gridPoint(0, 1), gridPoint(0, 2), 'door');
  });
  await test.step('a shield needs a workshop', async () => {
    await player.press('6');
    await player.drag(gridPoint(2, 2), gridPoint(2, 3), {
      beforeRelease: () => player.expectText(/Needs a workshop/),
    });
    await player.mount('workshop', gridPoint(0.5, 0.4));
    await player.drag(gridPoint(2, 2), gridPoint(2, 3));
    await built(gridPoint(2, 2), gridPoint(2, 3), 'shield');
  });
});

test('a refused command shows its reason at the cursor, and costs nothing', async ({ sandbox }) => {
  const player = await sandbox({ 'constants.lua': 'Rules.StartMetal = 100', 'devices.lua': NO_INCOME });
  const before = await player.scene();
  await player.drag(gridPoint(3, 0), gridPoint(2, 3), { beforeRelease: () => player.expectText(/Too long/) });
  await player.press('4');
  await player.drag(gridPoint(3, 1), gridPoint(3, 2), {
    beforeRelease: () => player.expectText(/Not enough metal/),
  });
  await player.drag(gridPoint(5, 3), gridPoint(5.5, 3.5));
  await player.pointAtHud('cannon');
  await player.expectText(/Cannon\n.*\n\d+ metal, \d+ energy.*\nNeeds a factory/);
  const after = await player.scene();
  expect([after.metal, after.struts.length]).toEqual([100, before.struts.length]);
});

test('undo refunds the whole price of an unfinished box, and recycling a part of the price of a strut', async ({
  sandbox,
}) => {
  const player = await sandbox({
    'materials.lua': 'for _, m in ipairs(Materials) do m.BuildSeconds = 600 end',
    'devices.lua': NO_INCOME,
  });
  const start = await player.scene();
  await player.drag(gridPoint(3, 0.5), gridPoint(4.2, 0.5));
  await player.waitFor(
    ({ struts, metal }) => struts.length === start.struts.length + 4 && metal < start.metal,
  );
  await player.press('z');
  await player.waitFor(
    ({ struts, metal, energy }) =>
      struts.length === start.struts.length && metal === start.metal && energy === start.energy,
  );

  await player.shiftClick(gridPoint(0.5, 0));
  const { metal } = await player.waitFor(
    (scene) => !strutBetween(scene, gridPoint(0, 0), gridPoint(1, 0)) && scene,
  );
  expect(metal - start.metal).toBeCloseTo(7.5, 1);
});

test('every device can be placed, and a gun clears its own line of fire', async ({ sandbox }) => {
  const player = await sandbox(QUICK_MOD);
  await player.mount('mine', { x: -27.5, y: 0.5 });
  await player.mount('turbine', gridPoint(0.5, 2.35));
  await player.mount('battery', gridPoint(0.5, 0.3));
  await player.mount('store', gridPoint(1.5, 0.3));
  await player.mount('sandbags', gridPoint(2.5, 0.3));
  await player.expectText(/Metal \d+ \/ 30300\n.*\nEnergy \d+ \/ 302000/);

  await player.clickHud('sniper');
  await player.waitFor(({ mode }) => mode === 'placing');
  await player.click(gridPoint(2.5, 1.3), 'right');
  await player.waitFor(({ mode }) => mode === 'building');
  await player.mount('sniper', gridPoint(2.5, 1.3));
  expect(strutBetween(await player.scene(), gridPoint(3, 1), gridPoint(3, 2)).material).toBe('bracing');
  await player.shiftClick(gridPoint(0.5, 0.3));
  await player.waitFor((scene) => !findDevice(scene, 'left', 'battery'));
});

test('the forecast warns of a load that then breaks the fort', async ({ sandbox }) => {
  const player = await sandbox({ ...QUICK_MOD, 'devices.lua': 'FindDevice("store").Mass = 9000' });
  await player.clickHud('store');
  await player.pointAt(gridPoint(0.5, 2.3));
  await player.expectText(/The fort would break/);
  const { struts } = await player.scene();
  await player.click(gridPoint(0.5, 2.3));
  await player.waitFor((scene) => scene.struts.length < struts.length);
});

test('a fire raises the alert; J finds it; a click and a sweep put it out and repair the fort', async ({
  sandbox,
}) => {
  // A battery on an unsupported strut falls, and its blast sets the fort alight.
  const player = await sandbox({
    'constants.lua':
      'Rules.FireDamage, Rules.FireDeviceDamage, Rules.FireSpreadSeconds, Rules.RepairRate = 0, 0, 3600, 200',
    'projectiles.lua': `local blast = FindProjectile("battery-blast")
      blast.IgniteChance, blast.Incendiary, blast.SplashDamage, blast.SplashRadius, blast.Knockback = 1, true, 40, 2.4, 0`,
    'scenario.lua': 'AddDevice(AddStrut(AddNode(-31.7, 1), AddNode(-30.7, 1), "wood"), "battery")',
  });
  const burning = ({ struts }) => struts.filter(({ isBurning }) => isBurning);
  await player.expectText(/Your fort is on fire\. Press J/);
  await player.press('v');
  await player.waitFor(({ camera }) => !camera.isGliding && camera.centre.x > 20);
  await player.press('j');
  await player.waitFor(({ camera }) => !camera.isGliding && isNear(camera.centre, gridPoint(3, 0.5), 2));

  const damaged = strutBetween(await player.scene(), gridPoint(3, 0), gridPoint(3, 1));
  await player.pointAt(gridPoint(3, 0.5));
  await player.expectText(/Right-click to repair/);
  await player.click(gridPoint(3, 0.5), 'right');
  await player.waitFor(({ struts }) =>
    struts.some(({ id, hp, isBurning }) => id === damaged.id && hp > damaged.hp && !isBurning),
  );
  expect(burning(await player.scene()).length).toBeGreaterThan(1);
  await player.drag(gridPoint(2.7, -0.2), gridPoint(2.7, 1.8), { button: 'right' });
  await player.waitFor((scene) => burning(scene).length === 0 && !scene.words.join().includes('on fire'));
});
