import { QUICK } from './support/mods';
import { cell, deviceOf, isNear, strutBetween } from './support/player';
import { expect, test } from './support/solo';

const NO_INCOME = `for _, device in ipairs(Devices) do device.MetalIncome, device.EnergyIncome, device.Upkeep = 0, 0, 0 end`;

test('struts, boxes and every material are built by dragging', async ({ sandbox }) => {
  const player = await sandbox(QUICK);
  const built = (a, b, material) => player.sees((scene) => strutBetween(scene, a, b)?.material === material);

  await test.step('a strut from a joint shows its price and the load first', async () => {
    await player.drag(cell(3, 1), cell(3.8, 0.8), {
      beforeRelease: () =>
        player.reads(/\d+ metal, \d+ energy\nHighest load \d+%\nMake it a triangle within 16 s/),
    });
    await built(cell(3, 1), cell(3.8, 0.8), 'wood');
  });
  await test.step('a strut from the ground makes a foundation', async () => {
    await player.press('2');
    await player.reads(/^Bracing:/m);
    await player.drag(cell(4, 0), cell(3.8, 0.8));
    await built(cell(4, 0), cell(3.8, 0.8), 'bracing');
  });
  await test.step('the middle of a strut makes a box, which merges into the joint that it meets', async () => {
    await player.press('1');
    await player.drag(cell(0.5, 2), cell(0.5, 3.5));
    await built(cell(0, 3), cell(1, 3), 'wood');
    const scene = await player.scene();
    const diagonal =
      strutBetween(scene, cell(0, 2), cell(1, 3)) ?? strutBetween(scene, cell(1, 2), cell(0, 3));
    expect(diagonal.material).toBe('bracing');
    expect(
      new Set(
        scene.struts.flatMap(({ ends }) => ends.filter((end) => isNear(end, cell(1, 3))).map(({ x }) => x)),
      ).size,
    ).toBe(1);
  });
  await test.step('rope reaches far', async () => {
    await player.press('3');
    await player.drag(cell(0, 3), cell(-1.6, 0));
    await built(cell(0, 3), cell(-1.6, 0), 'rope');
  });
  await test.step('dragging along a strut replaces it, from a joint or from its middle', async () => {
    await player.press('4');
    await player.drag(cell(3, 1), cell(3, 2));
    await built(cell(3, 1), cell(3, 2), 'armour');
    await player.clickHud('door');
    await player.drag(cell(0, 1.4), cell(0, 1.8));
    await built(cell(0, 1), cell(0, 2), 'door');
  });
  await test.step('a shield waits for the workshop', async () => {
    await player.press('6');
    await player.drag(cell(2, 2), cell(2, 3), { beforeRelease: () => player.reads(/Needs a workshop/) });
    await player.mount('workshop', cell(0.5, 0.4));
    await player.drag(cell(2, 2), cell(2, 3));
    await built(cell(2, 2), cell(2, 3), 'shield');
  });
});

test('a refusal names its reason at the cursor, and costs nothing', async ({ sandbox }) => {
  const player = await sandbox({ 'constants.lua': 'Rules.StartMetal = 100', 'devices.lua': NO_INCOME });
  const before = await player.scene();
  await player.drag(cell(3, 0), cell(2, 3), { beforeRelease: () => player.reads(/Too long/) });
  await player.press('4');
  await player.drag(cell(3, 1), cell(3, 2), { beforeRelease: () => player.reads(/Not enough metal/) });
  await player.drag(cell(5, 3), cell(5.5, 3.5));
  await player.pointAtHud('cannon');
  await player.reads(/Cannon\n.*\n\d+ metal, \d+ energy.*\nNeeds a factory/);
  const after = await player.scene();
  expect([after.metal, after.struts.length]).toEqual([100, before.struts.length]);
});

test('undo gives back all of an unfinished box, and recycling part of a strut', async ({ sandbox }) => {
  const player = await sandbox({
    'materials.lua': 'for _, m in ipairs(Materials) do m.BuildSeconds = 600 end',
    'devices.lua': NO_INCOME,
  });
  const start = await player.scene();
  await player.drag(cell(3, 0.5), cell(4.2, 0.5));
  await player.sees(({ struts, metal }) => struts.length === start.struts.length + 4 && metal < start.metal);
  await player.press('z');
  await player.sees(
    ({ struts, metal, energy }) =>
      struts.length === start.struts.length && metal === start.metal && energy === start.energy,
  );

  await player.shiftClick(cell(0.5, 0));
  const { metal } = await player.sees((scene) => !strutBetween(scene, cell(0, 0), cell(1, 0)) && scene);
  expect(metal - start.metal).toBeCloseTo(7.5, 1);
});

test('every device can be placed, and a gun opens its own lane', async ({ sandbox }) => {
  const player = await sandbox(QUICK);
  await player.mount('mine', { x: -27.5, y: 0.5 });
  await player.mount('turbine', cell(0.5, 2.35));
  await player.mount('battery', cell(0.5, 0.3));
  await player.mount('store', cell(1.5, 0.3));
  await player.mount('sandbags', cell(2.5, 0.3));
  await player.reads(/Metal \d+ \/ 30300\n.*\nEnergy \d+ \/ 302000/);

  await player.clickHud('sniper');
  await player.sees(({ mode }) => mode === 'placing');
  await player.click(cell(2.5, 1.3), 'right');
  await player.sees(({ mode }) => mode === 'building');
  await player.mount('sniper', cell(2.5, 1.3));
  expect(strutBetween(await player.scene(), cell(3, 1), cell(3, 2)).material).toBe('bracing');
  await player.shiftClick(cell(0.5, 0.3));
  await player.sees((scene) => !deviceOf(scene, 'left', 'battery'));
});

test('the forecast warns of a load that then breaks the fort', async ({ sandbox }) => {
  const player = await sandbox({ ...QUICK, 'devices.lua': 'FindDevice("store").Mass = 9000' });
  await player.clickHud('store');
  await player.pointAt(cell(0.5, 2.3));
  await player.reads(/The fort would break/);
  const { struts } = await player.scene();
  await player.click(cell(0.5, 2.3));
  await player.sees((scene) => scene.struts.length < struts.length);
});

test('a fire raises the alert; J finds it; a click and a sweep put it out and mend it', async ({
  sandbox,
}) => {
  // A battery on a doomed perch falls, and its blast sets the fort alight.
  const player = await sandbox({
    'constants.lua':
      'Rules.FireDamage, Rules.FireDeviceDamage, Rules.FireSpreadSeconds, Rules.RepairRate = 0, 0, 3600, 200',
    'projectiles.lua': `local blast = FindProjectile("battery-blast")
      blast.IgniteChance, blast.Incendiary, blast.SplashDamage, blast.SplashRadius, blast.Knockback = 1, true, 40, 2.4, 0`,
    'scenario.lua': 'AddDevice(AddStrut(AddNode(-31.7, 1), AddNode(-30.7, 1), "wood"), "battery")',
  });
  const burning = ({ struts }) => struts.filter(({ isBurning }) => isBurning);
  await player.reads(/Your fort is on fire\. Press J/);
  await player.press('v');
  await player.sees(({ camera }) => !camera.isGliding && camera.centre.x > 20);
  await player.press('j');
  await player.sees(({ camera }) => !camera.isGliding && isNear(camera.centre, cell(3, 0.5), 2));

  const damaged = strutBetween(await player.scene(), cell(3, 0), cell(3, 1));
  await player.pointAt(cell(3, 0.5));
  await player.reads(/Right-click to repair/);
  await player.click(cell(3, 0.5), 'right');
  await player.sees(({ struts }) =>
    struts.some(({ id, hp, isBurning }) => id === damaged.id && hp > damaged.hp && !isBurning),
  );
  expect(burning(await player.scene()).length).toBeGreaterThan(1);
  await player.drag(cell(2.7, -0.2), cell(2.7, 1.8), { button: 'right' });
  await player.sees((scene) => burning(scene).length === 0 && !scene.words.join().includes('on fire'));
});
