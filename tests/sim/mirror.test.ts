// Each side draws its own luck, so the two rolls, spread and ignition, are made certain here.
import { expect, test } from 'vitest';
import { runMirrored } from '../support/mirror';
import { stage } from '../support/stage';

const bothSides = (scene) => `for _, s in ipairs({ -1, 1 }) do ${scene} end`;
const CERTAIN = Object.fromEntries(
  ['mortar-shell', 'cannon-shell', 'battery-blast', 'meltdown'].map((name) => [name, { IgniteChance: 1 }]),
);

function orderBoth(site, commandsOf) {
  site.tick(commandsOf(site.left, -1), commandsOf(site.right, 1));
}

test('mirrored forts are built, sway and collapse as exact mirror images', () => {
  const site = stage(bothSides(`AddDevice(Tower(s * 20.3, 6), "battery")`), { tune: CERTAIN });
  orderBoth(site, (player, s) => [player.extrudeCommand(site.strut(s * 18.8, 6.75), -s * 1.3, 0.2)]);
  orderBoth(site, (player, s) => [player.buildCommand('rope', [s * 20.3, 6], [s * 24.1, 0])]);
  orderBoth(site, (player, s) => [player.mountCommand('sniper', site.strut(s * 19.55, 3))]);
  runMirrored(site, 3);
  expect(site.seen('refused')).toEqual([]);
  orderBoth(site, (_, s) =>
    [18.8, 19.55].map((x) => ({ kind: 'recycle', piece: site.strut(s * x, 0.75).id })),
  );
  runMirrored(site, 25);
  expect(site.seen('device-lost').length).toBeGreaterThanOrEqual(2);
  expect(site.seen('strut-lost').length).toBeGreaterThan(20);
});

test('a mirrored battle with every weapon stays an exact mirror image', () => {
  const site = stage(
    bothSides(`
      AddDevice(Tower(s * 30, 4, 2), "reactor")
      Stand("sniper", s * 20, 4) Stand("laser", s * 22, 2) Stand("cannon", s * 24, 9)
      Stand("emp", s * 24, 12) Stand("machine-gun", s * 34, 8) Stand("flak", s * 37, 10)
      Stand("mortar", s * 41, 1) Stand("swarm", s * 45, 14)`),
    { tune: CERTAIN },
  );
  const aims = { sniper: 1, laser: 2, cannon: -2, emp: -5, mortar: 78, swarm: 50 };
  for (const [weapon, degrees] of Object.entries(aims)) {
    orderBoth(site, (player) => player.fireCommands(weapon, degrees));
  }
  orderBoth(site, (player) => player.fireCommands('machine-gun', -3));
  runMirrored(site, 15);
  expect(new Set(site.seen('fired').map(({ device }) => device)).size).toBe(8);
  for (const kind of ['shot-down', 'ignited', 'strut-lost']) expect(site.seen(kind)).not.toEqual([]);
});

test('two snipers that fire on one tick kill each other, each through the other’s open door', () => {
  const site = stage(bothSides(`Stand("sniper", s * 20) Wall("door", s * 18)`), {
    tune: { sniper: { HitPoints: 1 } },
  });
  orderBoth(site, (player) => player.fireCommands('sniper', 0));
  expect(site.world.devices.count).toBe(0);
});
