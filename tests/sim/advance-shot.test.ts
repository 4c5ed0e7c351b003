import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { METRE, ONE } from '../../src/fixed';
import {
  advanceShot,
  hashSnapshot,
  launchShot,
  NO_ID,
  PROJECTILE_BEHAVIOURS,
  snapshotWorld,
} from '../../src/sim';
import { rulesWith } from '../support/content';
import { toAngle } from '../support/measures';
import { TestMatch } from '../support/test-match';

/** Fires from (0, 10) towards +x, at an enemy strut whose middle is 3 m away and which leans by `lean` degrees. */
function firstLeg(weaponName, material, lean) {
  const [dx, dy] = [Math.sin, Math.cos].map((part) => 0.75 * part((lean * Math.PI) / 180));
  const game = new TestMatch(
    rulesWith({
      'scenario.lua': `local pinned = { Team = "right", Foundation = true }
        AddStrut(AddNode(${3 - dx}, ${10 - dy}, pinned), AddNode(${3 + dx}, ${10 + dy}, pinned), "${material}")`,
    }),
  );
  const { world, rules } = game;
  const { weapon } = game.rule(weaponName);
  const gun = { id: NO_ID, fort: 0, facing: 1, centre: { x: 0, y: 10 * METRE }, radius: 0, weapon };
  const shot = launchShot(rules, gun, { elevation: toAngle(0), power: ONE });
  const before = hashSnapshot(snapshotWorld(world));
  let leg;
  do leg = advanceShot(shot, rules, { world });
  while (!leg.hit);
  expect(hashSnapshot(snapshotWorld(world))).toBe(before);
  return { ...leg, shot };
}

test.each([
  ['sniper', 'wood', 0, 'stop'],
  ['sniper', 'armour', 0, 'stop'],
  ['sniper', 'armour', 85, 'glance'],
  ['laser', 'armour', 85, 'stop'],
  ['laser', 'shield', 0, 'reflect'],
  ['cannon', 'shield', 0, 'stop'],
])(
  "a %s's shot that meets %s leaning by %i° says %s, and changes nothing",
  (weapon, material, lean, outcome) => {
    const leg = firstLeg(weapon, material, lean);
    expect([leg.hit.what, leg.outcome]).toEqual(['strut', outcome]);
    expect(leg.hit.at.x / METRE).toBeCloseTo(3, 1);
    expect(leg.shot.vx < 0).toBe(outcome === 'reflect');
  },
);

test('every behaviour module is registered, and no two declare the same Lua field', () => {
  const modules = readdirSync(new URL('../../src/sim/behaviours', import.meta.url));
  const shared = ['behaviour.ts', 'index.ts', 'registry.ts'];
  expect(PROJECTILE_BEHAVIOURS).toHaveLength(modules.length - shared.length);
  const fields = PROJECTILE_BEHAVIOURS.flatMap((behaviour) => Object.keys(behaviour.fields));
  expect([...new Set(fields)]).toEqual(fields);
});
