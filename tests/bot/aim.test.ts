import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../src/bot';
import { solveAim } from '../../src/bot/fight/aim';
import { METRE, TICKS_PER_SECOND } from '../../src/fixed';
import {
  deviceCentre,
  createWorld,
  ignoreEvents,
  NO_COMMANDS,
  placedGunOf,
  RIGHT_TEAM,
  step,
} from '../../src/sim';
import { arena, meadow, PLENTY } from './arena';

const metresApart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) / METRE;

const WEAPONS = meadow().devices.flatMap(({ weapon, saveName }) => (weapon ? saveName : []));

// Flak is for what comes near, and its shells burn out in the air.
test.each(WEAPONS.filter((name) => name !== 'flak'))(
  "a %s at the back of the meadow's zone reaches the enemy's fort",
  (name) => {
    const rules = meadow({
      ...PLENTY,
      'weapons.lua': 'for _, weapon in ipairs(Weapons) do weapon.Spread, weapon.InterceptRange = 0, 0 end',
      'scenario.lua': `
      local back = AddNode(-49.5, 7.5, { Team = "left", Foundation = true })
      local front = AddNode(-48, 7.5, { Team = "left", Foundation = true })
      AddDevice(AddStrut(back, front, "wood"), "${name}")`,
    });
    const world = createWorld(rules);
    const row = world.devices.count - 1;
    const { weapon } = rules.devices[world.devices.kind[row]];
    const wall = { x: 32.75 * METRE, y: 2.25 * METRE };
    const aim = solveAim(rules, placedGunOf(world, rules, row, weapon), wall);
    [world.forts.paintX[0], world.forts.paintY[0], world.forts.paintEndTick[0]] = [wall.x, wall.y, 1000];

    const landings = [];
    const watch = (event) => {
      if (event.kind === 'burst') landings.push(event.at);
      if (event.kind === 'traced') landings.push({ x: event.line.bx, y: event.line.by });
    };
    const gun = world.devices.id[row];
    step(world, rules, [[{ kind: 'aim', gun, ...aim }], []], ignoreEvents);
    step(world, rules, [[{ kind: 'fire', gun }], []], watch);
    while (landings.length === 0 && world.tick < 10 * TICKS_PER_SECOND)
      step(world, rules, NO_COMMANDS, watch);
    expect(metresApart(landings[0], wall)).toBeLessThan(0.3);
  },
);

test('the higher the level, the more often the bot’s sniper hits a lone reactor', () => {
  const rules = meadow({
    'constants.lua': 'Rules.StartMetal, Rules.StartEnergy, Rules.MetalCap = 0, 5000, 1',
    'devices.lua': 'FindDevice("reactor").HitPoints = 100000; FindDevice("sandbags").Metal = 100',
    'weapons.lua': `
      local sniper = FindWeapon("sniper")
      sniper.ShotMetal, sniper.ShotEnergy, sniper.ReloadSeconds = 0, 0, 1
      FindWeapon("machine-gun").ShotMetal = 100`,
    'scenario.lua': `
      RemoveFort("right")
      local front = AddNode(34, 4, { Team = "right", Foundation = true })
      local back = AddNode(35.5, 4, { Team = "right", Foundation = true })
      AddDevice(AddStrut(front, back, "wood"), "reactor")`,
  });
  const [easy, normal, hard] = BOT_LEVELS.map((level) => {
    const match = arena(rules, { level }).play(level === 'easy' ? 150 : 60);
    const reactor = deviceCentre(match.world, match.devices('reactor', RIGHT_TEAM)[0]);
    const shots = match.events('traced');
    expect(shots.length).toBeGreaterThan(12);
    return (
      shots.filter(({ line }) => metresApart({ x: line.bx, y: line.by }, reactor) < 0.7).length / shots.length
    );
  });
  expect(easy).toBeLessThan(0.5);
  expect(normal).toBeGreaterThan(easy + 0.15);
  expect(hard).toBeGreaterThan(Math.max(normal, 0.9));
});

test('the bot asks for no shot during a truce, and opens fire when that ends', () => {
  const truceTicks = 20 * TICKS_PER_SECOND;
  const match = arena(meadow(), { options: { truceTicks } }).play(23);
  expect(match.events('refused').filter(({ refusal }) => refusal === 'truce')).toEqual([]);
  expect(match.events('fired')[0].tick).toBeGreaterThanOrEqual(truceTicks);
});
