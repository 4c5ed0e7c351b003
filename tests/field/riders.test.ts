// Vehicles in a match: what they cost, what can hit them, and what becomes of their riders.
import { expect, test } from 'vitest';
import {
  createWorld,
  ONE_HAY,
  hashSnapshot,
  snapshotWorld,
  snapshotToBytes,
  worldFromBytes,
} from '../../src/sim';
import { findStateFault } from '../../src/sim/state/check';
import { rulesWith } from '../support/content';
import { toDistance } from '../support/measures';
import { runMirrored } from '../support/mirror';
import { TestMatch } from '../support/test-match';
import { actCommand, fieldMatch, LAKE, rock, TestSapper } from './field-match';

const STATIONS = { ...LAKE, troughs: [-60, 60], piers: [-20, 20] };
const island = (x) => Math.max(LAKE.ground(x), Math.min(0.5, (4 - Math.abs(x)) / 2));

function onHorse(setting = {}) {
  const game = fieldMatch({ ...STATIONS, ...setting });
  game.sapper().put(-59).ride();
  return game;
}

function inBoat(setting = {}) {
  const game = fieldMatch({ ...STATIONS, ...setting });
  game.sapper().put(-21).ride();
  return game;
}

test('one key hires, mounts and dismounts, and only the first call is paid for', () => {
  const game = fieldMatch(STATIONS);
  const sapper = game.sapper().put(-59);
  expect(sapper.prompt).toMatchObject({ sapperAction: { kind: 'hire' } });
  expect(game.left.gainFrom(() => sapper.act())).toEqual({ metal: -40, energy: -200 });
  expect([sapper.act(), sapper.isRiding, sapper.y]).toEqual(['done', true, expect.closeTo(1.1)]);
  expect([sapper.act(), sapper.isRiding, sapper.y]).toEqual(['done', false, 0]);
  const { id } = sapper.vehicle('horse');
  expect(game.left.gainFrom(() => sapper.put(59).act())).toEqual({ metal: 0, energy: 0 });
  expect(sapper.vehicle('horse')).toMatchObject({ id, x: expect.closeTo(59, 1) });
});

test('a call is refused from afar, to a taken place, with no money, and for a kind with no entry', () => {
  const game = fieldMatch(STATIONS);
  const [ours, theirs] = [game.sapper(0), game.sapper(1).put(-60)];
  expect(ours.call(0, 0, 1)).toBe('not-at-station');
  expect([theirs.call(0, 0, 1), ours.put(-59).call(0, 0, 1), ours.act('mount')]).toEqual([
    'done',
    'place-taken',
    'nothing-in-reach',
  ]);
  expect([ours.call(2, 0, 0), ours.call(0, 0, 4)]).toEqual(['no-such-vehicle', 'unknown']);
  game.world.forts.metal[0] = 0;
  expect(ours.act('hire')).toBe('no-metal');
});

test('a mod that removes the boat leaves none to hire, in this match or the next', () => {
  const rules = rulesWith({ 'vehicles.lua': 'table.remove(Vehicles, IndexOfVehicle("boat"))' }, 'lake');
  for (const game of [new TestMatch(rules), new TestMatch(rules)]) {
    const call = (vehicle, x) => {
      game.world.sappers.x[0] = x;
      return game.left.order({ kind: 'call', vehicle, station: 0, spot: 0 });
    };
    expect([call(1, rules.map.piers[0]), call(0, rules.map.troughs[0])]).toEqual(['no-such-vehicle', 'done']);
  }
  expect(createWorld(rules).vehicles.count).toBe(0);
});

test('a hungry horse is refused, and the one key then feeds it', () => {
  const game = fieldMatch(STATIONS);
  const sapper = game.sapper().put(-59);
  sapper.act();
  game.world.vehicles.hay[0] = 9.9 * ONE_HAY;
  expect([sapper.act('mount'), sapper.act('hire')]).toEqual(['hungry', 'hungry']);
  expect(game.left.gainFrom(() => sapper.act()).metal).toBe(-10);
  expect([sapper.vehicle('horse').hay, sapper.act(), sapper.isRiding]).toEqual([40, 'done', true]);
});

test('a gallop smashes into a rock for 5 hits, and the rider digs out the rest', () => {
  const game = onHorse({ props: [rock(-40)] });
  game.sapper().steer(1, true);
  game.until(() => game.seen('smashed').length > 0);
  expect(game.hitsLeft()).toEqual([3]);
  expect(game.until(() => game.sapper().x > -40)).toBeLessThan(2.5);
});

test.each([-30, -57.5, -75])('a rider sent to %d pulls up there', (x) => {
  const game = onHorse();
  game.sapper().send(x);
  game.after({ seconds: 7 });
  expect(game.sapper().vehicle('horse').speed).toBe(0);
  expect(Math.abs(game.sapper().x - x)).toBeLessThan(0.75);
});

test('a rower sent to an island lands, walks to its outpost and takes it', () => {
  const game = inBoat({ ground: island, outposts: [0], wind: 1 });
  game.sapper().send(0);
  expect(game.until(() => game.seen('outpost-taken').length > 0)).toBeLessThan(18);
  expect([game.sapper().isRiding, game.world.nodes.count, game.seen('strut-lost')]).toEqual([false, 0, []]);
});

test('far from shore a rider is told why they stay aboard', () => {
  const game = inBoat();
  game.sapper().send(0);
  game.after({ seconds: 10 });
  expect([game.sapper().act(), game.sapper().isRiding]).toEqual(['no-landing', true]);
});

test.each([
  ['horse', onHorse, -59],
  ['boat', inBoat, -21],
])('a dead rider never locks a %s', (name, ride, station) => {
  const game = ride({
    scene: 'Stand("machine-gun", 40, 30)',
    tune: {
      'machine-gun': { SentryRange: 200, MinAngle: -90, ReloadSeconds: 100 },
      Sapper: { HitPoints: 1 },
      boat: { SeatHeight: 1 },
    },
  });
  const sapper = game.sapper();
  game.until(() => sapper.hp === 0, 1);
  const { id } = sapper.vehicle(name);
  expect(sapper.isRiding).toBe(false);
  game.until(() => sapper.hp > 0);
  expect([sapper.put(station).act('mount'), sapper.vehicle(name).id]).toEqual(['done', id]);
});

test('a horse that is shot throws its rider, and the next is paid for', () => {
  const game = onHorse({ scene: 'Stand("sniper", 30, 0.1)', tune: { horse: { HitPoints: 40 } } });
  const sapper = game.sapper();
  game.right.fire('sniper', 0);
  expect([sapper.vehicle('horse'), sapper.hp, sapper.y]).toEqual([undefined, 100, 0]);
  expect(game.left.gainFrom(() => sapper.act()).metal).toBe(-40);
});

test('a boat that is sunk far from shore drowns its rider', () => {
  const game = inBoat({ scene: 'Stand("sniper", 30, 0.02)', tune: { boat: { HitPoints: 40, Height: 1 } } });
  game.sapper().send(0);
  game.after({ seconds: 10 }).right.fire('sniper', 0);
  expect([game.seen('vehicle-lost').length, game.sapper().hp, game.world.hulls.count]).toEqual([1, 0, 0]);
});

test('a player who leaves for good takes their vehicles along, and no others', () => {
  const game = inBoat();
  game.sapper(1).put(21).ride();
  game.left.order({ kind: 'surrender' });
  expect([game.sapper(0).vehicle('boat'), game.sapper(1).isRiding]).toEqual([undefined, true]);
  expect(findStateFault(game.world, game.rules)).toBeUndefined();
});

test.each([
  ['ride', onHorse],
  ['row', inBoat],
])('a match saved in mid-%s goes on just as it would have', (_, ride) => {
  const game = ride();
  game.sapper().steer(1, true);
  game.after({ seconds: 2 });
  const resumed = Object.assign(new TestMatch(game.rules), {
    world: worldFromBytes(snapshotToBytes(snapshotWorld(game.world))),
  });
  expect(findStateFault(resumed.world, game.rules)).toBeUndefined();
  const [first, second] = [game, resumed].map((each) =>
    hashSnapshot(snapshotWorld(each.after({ seconds: 1 }).world)),
  );
  expect([second, game.sapper().isRiding]).toEqual([first, true]);
});

test.each([
  ['hulls', (world) => world.hulls.count--],
  ['sapper', (world) => world.sappers.count--],
  ['seat', (world) => (world.sappers.hp[0] = 0)],
])('a saved state with broken %s is refused', (word, corrupt) => {
  const { world, rules } = inBoat();
  corrupt(world);
  expect(findStateFault(world, rules)).toContain(word);
});

test('a mirrored raid by horse and boat stays an exact mirror image', () => {
  const game = fieldMatch({
    ...STATIONS,
    scene: 'for _, s in ipairs({ -1, 1 }) do Tower(s * 25, 2) Stand("machine-gun", s * 38, 3) end',
    scatter: [{ from: -52, to: -28 }],
    outposts: [-23, 23],
    wind: 1,
    tune: { Field: { ExplosiveChance: 0.5 }, Sapper: { HitPoints: 2000 } },
  });
  const both = (commandOf, seconds) => runMirrored(game.tick([commandOf(-1)], [commandOf(1)]), seconds);
  const send = (x, seconds) => both((sign) => ({ kind: 'send', x: toDistance(sign * x) }), seconds);
  const act = (action) => both(() => actCommand(action), 0.5);
  send(60, 8);
  ['hire', 'mount'].forEach(act);
  send(19, 25);
  ['hire', 'mount'].forEach(act);
  send(-23, 35);
  act('plant');
  runMirrored(game, 21);
  expect(game.seen('refused')).toEqual([]);
  for (const kind of ['smashed', 'dismounted', 'outpost-taken', 'sapper-struck', 'strut-lost'])
    expect(game.seen(kind), kind).not.toEqual([]);
});

test('on the shipped lake, the keys alone go from trough to rock to pier to island, and back to the horse', () => {
  const game = new TestMatch(rulesWith({}, 'lake'));
  const sapper = new TestSapper(game, 0);
  const press = (times) =>
    Array.from({ length: times }, () => {
      const { kind, vehicle } = sapper.prompt.sapperAction;
      return `${kind} ${game.rules.field.vehicles[vehicle].saveName}: ${sapper.act(kind)}`;
    });
  const hold = (direction, seconds) => {
    sapper.steer(direction, true);
    game.after({ seconds });
    sapper.steer(0);
  };
  expect(press(2)).toEqual(['hire horse: done', 'mount horse: done']);
  hold(1, 10);
  expect(game.seen('smashed')).toHaveLength(1);
  expect(press(3)).toEqual(['dismount horse: done', 'hire boat: done', 'mount boat: done']);
  hold(1, 10);
  expect(press(1)).toEqual(['dismount boat: done']);
  sapper.send(0);
  game.until(() => game.seen('outpost-taken').length > 0, 12);
  expect(press(1)).toEqual(['mount boat: done']);
  hold(-1, 10);
  press(1);
  sapper.send(-22);
  game.after({ seconds: 3 });
  expect(press(1)).toEqual(['mount horse: done']);
});
