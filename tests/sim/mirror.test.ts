// Each fort has its own random stream, so the two random effects, spread and ignition, are made certain here.
import { expect, test } from 'vitest';
import { runMirrored } from '../support/mirror';
import { matchWithScene } from '../support/scene';

const bothSides = (scene) => `for _, s in ipairs({ -1, 1 }) do ${scene} end`;
const CERTAIN = Object.fromEntries(
  ['mortar-shell', 'cannon-shell', 'battery-blast', 'meltdown'].map((name) => [name, { IgniteChance: 1 }]),
);

function orderBoth(game, commandsOf) {
  game.tick(commandsOf(game.left, -1), commandsOf(game.right, 1));
}

test('mirrored forts are built, sway and collapse as exact mirror images', () => {
  const game = matchWithScene(bothSides(`AddDevice(Tower(s * 20.3, 6), "battery")`), { tune: CERTAIN });
  orderBoth(game, (player, s) => [player.extrudeCommand(game.strut(s * 18.8, 6.75), -s * 1.3, 0.2)]);
  orderBoth(game, (player, s) => [player.buildCommand('rope', [s * 20.3, 6], [s * 24.1, 0])]);
  orderBoth(game, (player, s) => [player.mountCommand('sniper', game.strut(s * 19.55, 3))]);
  runMirrored(game, 3);
  expect(game.seen('refused')).toEqual([]);
  orderBoth(game, (_, s) =>
    [18.8, 19.55].map((x) => ({ kind: 'recycle', piece: game.strut(s * x, 0.75).id })),
  );
  runMirrored(game, 25);
  expect(game.seen('device-lost').length).toBeGreaterThanOrEqual(2);
  expect(game.seen('strut-lost').length).toBeGreaterThan(20);
});

test('a mirrored battle with every weapon stays an exact mirror image', () => {
  const game = matchWithScene(
    bothSides(`
      AddDevice(Tower(s * 30, 4, 2), "reactor")
      Stand("sniper", s * 20, 4) Stand("laser", s * 22, 2) Stand("cannon", s * 24, 9)
      Stand("emp", s * 24, 12) Stand("machine-gun", s * 34, 8) Stand("flak", s * 37, 10)
      Stand("mortar", s * 41, 1) Stand("swarm", s * 45, 14)`),
    { tune: CERTAIN },
  );
  const aims = { sniper: 1, laser: 2, cannon: -2, emp: -5, mortar: 78, swarm: 50 };
  for (const [weapon, degrees] of Object.entries(aims)) {
    orderBoth(game, (player) => player.fireCommands(weapon, degrees));
  }
  orderBoth(game, (player) => player.fireCommands('machine-gun', -3));
  runMirrored(game, 15);
  expect(new Set(game.seen('fired').map(({ device }) => device)).size).toBe(8);
  for (const kind of ['shot-down', 'ignited', 'strut-lost']) expect(game.seen(kind)).not.toEqual([]);
});

test('two snipers that fire on one tick kill each other, each through the other’s open door', () => {
  const game = matchWithScene(bothSides(`Stand("sniper", s * 20) Wall("door", s * 18)`), {
    tune: { sniper: { HitPoints: 1 } },
  });
  orderBoth(game, (player) => player.fireCommands('sniper', 0));
  expect(game.world.devices.count).toBe(0);
});
