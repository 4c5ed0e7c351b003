import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../src/bot';
import { METRE } from '../../src/fixed';
import { LEFT_TEAM, RIGHT_TEAM } from '../../src/sim';
import { actCommand, fieldMatch, LAKE, rock, scrap } from '../field/field-match';
import { rulesWith } from '../support/content';
import { inPoints } from '../support/measures';
import { arena, meadow, PEACE } from './arena';

/** On ground that takes no foundations, the bot has only its sapper to direct. */
const NO_BUILDING = { rock: [{ from: -100, to: 100 }] };

/** A bot on the left of a bare field, with the dugouts at ±80. */
function onField(map, settings = {}) {
  const site = fieldMatch({ ...NO_BUILDING, ...map });
  return Object.assign(arena(site.rules, { world: site.world, ...settings }), { sapper: site.sapper });
}

const namesOf = (events) => events.map(({ vehicle }) => ['horse', 'boat'][vehicle]);

describe("the sapper's tasks", () => {
  test.each(BOT_LEVELS)('%s breaks a heap, digs through a rock, takes an outpost and goes home', (level) => {
    const match = onField({ props: [scrap(-75), rock(-68)], outposts: [-60] }, { level, delay: 6 }).play(130);
    expect(match.events('chipped').reduce((sum, { metal }) => sum + inPoints(metal), 0)).toBe(60);
    expect(match.world.props.count).toBe(0);
    expect(match.world.outposts.team[0]).toBe(LEFT_TEAM);
    expect(match.sapper().x).toBeCloseTo(-80, 0);
  });

  test('told to ignore the field, it never leaves its dugout', () => {
    const map = { props: [scrap(-75)], outposts: [-60] };
    const match = onField(map, { botOptions: { ignoresField: true } }).play(30);
    expect([match.sapper().x, match.events('chipped')]).toEqual([-80, []]);
  });

  test.each([
    ['on foot', [], -70],
    ['from right beside it', [], -79],
    ['by horse', [-78], 40],
  ])('it breaks an explosive heap from a safe distance, %s', (_, troughs, x) => {
    const match = onField({ props: [scrap(x)], troughs, tune: { Field: { ExplosiveChance: 1 } } });
    while (match.world.props.count > 0 && match.world.tick < 2400) match.play(0.1);
    expect(match.world.props.count).toBe(0);
    expect(match.sapper().hp).toBeGreaterThan(75);
  });

  test('the bot goes home to heal, and stays until it is healed', () => {
    const match = onField({ props: [scrap(-50)] });
    match.sapper().put(-70);
    match.world.sappers.hp[LEFT_TEAM] >>= 2;
    expect(match.playUntil('chipped', 40)).toBe(true);
    expect(match.sapper().hp).toBe(100);
  });
});

describe('the horse', () => {
  test.each([
    [-70, []],
    [20, ['horse']],
  ])('for an outpost at %i it hires %j', (x, hired) => {
    const match = onField({ troughs: [-78], outposts: [x] });
    expect(match.playUntil('outpost-taken', 26)).toBe(true);
    expect(namesOf(match.events('called'))).toEqual(hired);
  });

  test('is not needed when rocks fill every parking spot', () => {
    const match = onField({ troughs: [-70], props: [rock(-72), rock(-68)], outposts: [-20] });
    expect(match.playUntil('outpost-taken', 45)).toBe(true);
  });

  test('is fed when it goes hungry on the way', () => {
    const match = onField({ troughs: [-78], outposts: [20], tune: { horse: { HayPerMetre: 0.5 } } });
    expect(match.playUntil('outpost-taken', 32)).toBe(true);
    expect(match.events('fed')).toHaveLength(1);
  });

  test('is left at a cliff, which the sapper scrambles up', () => {
    const ground = (x) => Math.max(0, Math.min(4, 2 * x));
    const match = onField({ ground, troughs: [-78], outposts: [10] });
    expect(match.playUntil('outpost-taken', 36)).toBe(true);
    expect(match.events('mounted')).toHaveLength(1);
  });
});

describe('the boat', () => {
  test.each([
    [LEFT_TEAM, 'easy'],
    [RIGHT_TEAM, 'normal'],
    [LEFT_TEAM, 'hard'],
  ])("takes side %i, played by %s, to the lake's island", (side, level) => {
    const match = arena(rulesWith({}, 'lake'), { side, level, delay: 4, options: PEACE });
    expect(match.playUntil('outpost-taken', 150)).toBe(true);
    expect(namesOf(match.events('mounted'))).toContain('boat');
  });

  test("is hired anew on the lake's island, if it is sunk there", () => {
    const match = arena(rulesWith({}, 'lake'), { options: PEACE });
    match.playUntil('outpost-taken', 60);
    match.world.vehicles.hp.fill(0);
    expect(match.playUntil('called', 40)).toBe(true);
    expect(Math.abs(match.play(12).world.sappers.x[LEFT_TEAM])).toBeGreaterThan(10 * METRE);
  });

  test('brings the sapper home again', () => {
    const match = onField({ ...LAKE, piers: [-22], outposts: [26] }).play(130);
    expect(match.world.outposts.team[0]).toBe(LEFT_TEAM);
    expect(match.sapper().x).toBeCloseTo(-80, 0);
  });

  test("fetches an explosive heap from the far shore's very edge", () => {
    const tune = { Field: { ExplosiveChance: 1 } };
    const match = onField({ ...LAKE, piers: [-22], props: [scrap(20.5)], tune });
    match.sapper().put(-24);
    expect(match.playUntil('chipped', 40)).toBe(true);
  });

  test('is not taken for a way over a shoal', () => {
    const ground = (x) => Math.max(LAKE.ground(x), -0.1 - Math.max(0, Math.abs(x) - 2));
    expect(
      onField({ ground, waterLevel: 0, piers: [-22], outposts: [26] })
        .play(10)
        .sapper().x,
    ).toBe(-80);
  });

  test('with no pier, it does not set out for what lies across the water', () => {
    const match = onField({ ...LAKE, outposts: [26], props: [scrap(30)] }).play(20);
    expect(match.sapper().x).toBe(-80);
  });

  test('turned back by swell, it gives up and does what else there is', () => {
    const sailingLimit = { from: -30, to: 0 };
    const match = onField({ ...LAKE, sailingLimit, piers: [-22], outposts: [26], props: [scrap(-95)] });
    match.sapper().put(-24);
    expect(match.playUntil('swell', 20)).toBe(true);
    expect(match.playUntil('chipped', 170)).toBe(true);
  });
});

describe('raids', () => {
  const BARE_MEADOW = { 'field.lua': 'for _, prop in ipairs(Props) do prop.PerZone = 0 end' };
  const withSentry = (damage) =>
    meadow({
      ...BARE_MEADOW,
      'projectiles.lua': `FindProjectile("bullet").Damage = ${damage}`,
      // The bot cannot pay to fire its sniper, so the enemy's sentry gun survives.
      'weapons.lua': 'FindWeapon("sniper").ShotEnergy = 100000',
    });

  test('the bot plants a charge under the reactor when the way is open', () => {
    const match = arena(withSentry(0));
    expect(match.playUntil('charge-planted', 70)).toBe(true);
    const [reactor] = match.devices('reactor', RIGHT_TEAM);
    expect(Math.abs(match.world.charges.x[0] - match.world.devices.x[reactor])).toBeLessThan(2 * METRE);
  });

  test('the bot keeps away from a machine gun that would kill it', () => {
    const match = arena(withSentry(20));
    for (const gun of match.devices('machine-gun')) match.world.devices.hp[gun] = 0;
    for (const gun of match.devices('machine-gun', RIGHT_TEAM)) match.world.devices.hp[gun] = 1 << 30;
    expect(match.playUntil('outpost-taken', 40)).toBe(true);
    match.play(30);
    expect([...match.events('charge-planted'), ...match.events('sapper-struck')]).toEqual([]);
  });
});

describe('defence', () => {
  const once =
    (tick, ...commands) =>
    (world) =>
      world.tick === tick ? commands : [];

  test.each([
    ['normal', {}],
    ['hard', {}],
    ['normal', { ignoresField: true }],
  ])('%s %j defuses a charge', (level, botOptions) => {
    const rules = meadow({ 'field.lua': 'Field.ChargeReach = 50' });
    const match = arena(rules, { level, botOptions, opponent: once(0, actCommand('plant')) });
    match.world.sappers.x[RIGHT_TEAM] = 15 * METRE;
    match.play(21);
    expect(match.events('charge-planted', RIGHT_TEAM)).toHaveLength(1);
    expect(match.events('charge-defused', RIGHT_TEAM)).toHaveLength(1);
  });

  test('the bot leaves its work to meet a raider', () => {
    const match = onField({ outposts: [0] }).play(8);
    expect(match.sapper().x).toBeGreaterThan(-65);
    match.sapper(RIGHT_TEAM).put(-90);
    expect(match.playUntil('sapper-lost', 18, RIGHT_TEAM)).toBe(true);
  });

  test('the bot wins an outpost back from a sapper that stands in it', () => {
    const match = onField({ outposts: [-50] });
    match.sapper(RIGHT_TEAM).put(-50);
    expect(match.playUntil('outpost-taken', 7, RIGHT_TEAM)).toBe(true);
    expect(match.playUntil('outpost-taken', 30)).toBe(true);
  });

  test('wounded, it does not go to a fight that it would lose', () => {
    const match = onField({ outposts: [-50], tune: { Sapper: { HealRate: 0 } } });
    match.sapper(RIGHT_TEAM).put(-50);
    match.world.sappers.hp[LEFT_TEAM] *= 0.6;
    expect(match.play(20).sapper().x).toBe(-80);
  });

  test('the bot’s guns pick off a raider that its sapper cannot reach', () => {
    const rules = meadow({
      'field.lua': 'Sapper.PickDamage = 0',
      'weapons.lua': 'FindWeapon("machine-gun").SentryRange = 0',
    });
    const match = arena(rules);
    match.world.sappers.x[RIGHT_TEAM] = -17 * METRE;
    expect(match.playUntil('sapper-lost', 25, RIGHT_TEAM)).toBe(true);
  });
});
