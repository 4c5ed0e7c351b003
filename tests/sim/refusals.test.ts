import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { actCommand } from '../field/field-match';
import { matchWithScene } from '../support/scene';

const POST = `Fixed("wood", -5, 0, -5, 1.5)`;
const SNIPER = `Stand("sniper", -5)`;
const post = (game) => game.strut(-5, 0.75);
const build =
  (from, to, material = 'wood') =>
  ({ left }) =>
    left.build(material, from, to);
const upright = build([-5, 0], [-5, 1]);
const mountAt = (x, y) => (game) => game.left.mount('store', game.strut(x, y));
const fire =
  (weapon) =>
  ({ left }) =>
    left.fire(weapon, 0);
/** Runs the actions in turn; the last one is to be refused. */
const inTurn =
  (...actions) =>
  (game) =>
    actions.map((action) => action(game)).at(-1);
const wait = (seconds) => (game) => game.after({ seconds });
const act = (action) => (game) => game.left.order(actCommand(action));
const call = (vehicle) => (game) => game.left.order({ kind: 'call', vehicle, station: 0, spot: 0 });
const TROUGH = { map: { troughs: [-2] } };

/** For each refusal: a scene, what the left player tries there, and any settings. */
const CASES = {
  'match-over': ['', inTurn(({ right }) => right.order({ kind: 'surrender' }), upright)],
  unknown: [POST, (game) => game.left.mount('reactor', post(game))],
  gone: ['', build(12_345, [-5, 1])],
  'no-metal': ['', upright, { tune: { Rules: { StartMetal: 1 } } }],
  'no-energy': ['', upright, { tune: { Rules: { StartEnergy: 1 } } }],
  locked: ['', build([-5, 0], [-5, 1], 'shield')],
  'at-capacity': [`for n = 1, 2400 do Pin(-30 - n / 100, 5) end`, upright],
  'starts-in-air': ['', build([-5, 1], [-5, 2])],
  'outside-zone': ['', build([5, 0], [5, 1])],
  'bad-ground': ['', upright, { map: { rock: [{ from: -6, to: -4 }] } }],
  underground: [
    '',
    build([-5.6, 0], [-4.4, 0]),
    { map: { terrain: { left: -5.5, sampleCount: 3, spacing: 0.5, verticalScale: 1, heights: [0, 1, 0] } } },
  ],
  'too-short': ['', build([-5, 0], [-5, 0.35])],
  'too-long': ['', build([-5, 0], [-5, 1.6])],
  'too-narrow': [POST, build([-5, 0], [-4.8, 1])],
  'crosses-strut': [POST, build([-5.5, 0], [-4.5, 1])],
  'crosses-device': [`Stand("store", -5, 0)`, build([-5.75, 0], [-4.75, 0.8])],
  'already-built': [POST, build([-5, 0], [-5, 1.5])],
  unstable: ['', upright, { tune: { wood: { Damping: 30_000 } } }],
  falling: [`Strut("wood", -5, 9, -4, 9)`, build([-5, 9], [-5, 10])],
  'on-fire': [
    POST,
    inTurn(
      (game) => post(game).ignite(),
      (game) => game.left.recycle(post(game)),
    ),
  ],
  'cannot-extrude': [POST, (game) => game.left.extrude(post(game), 1, 0, 'rope')],
  'carries-device': [SNIPER, (game) => game.left.recycle(game.strut(-5, 2))],
  'not-a-platform': [`Fixed("bracing", -6, 2, -4, 2)`, mountAt(-5, 2)],
  'too-steep': [POST, mountAt(-5, 0.75)],
  'platform-too-short': [`Fixed("wood", -5.2, 2, -4.8, 2)`, mountAt(-5, 2)],
  occupied: [SNIPER, mountAt(-5, 2)],
  'no-room': [`Fixed("wood", -6, 2, -4, 2) Fixed("armour", -6, 2.5, -4, 2.5)`, mountAt(-5, 2)],
  truce: [SNIPER, fire('sniper'), { options: { truceTicks: 60 } }],
  unfinished: [
    `Tower(-5, 1)`,
    inTurn((game) => game.left.mount('sniper', game.strut(-4.25, 1.5)), fire('sniper')),
  ],
  disabled: [
    `${SNIPER} Stand("emp", 5)`,
    inTurn(({ right }) => right.fire('emp', 0), wait(1), fire('sniper')),
  ],
  reloading: [SNIPER, inTurn(fire('sniper'), fire('sniper'))],
  tilted: [`AddDevice(Fixed("wood", -5, 1, -4.7, 2.4), "sniper")`, fire('sniper')],
  'no-painted-target': [`Stand("swarm", -5)`, fire('swarm')],
  'own-fort-in-the-way': [`${SNIPER} Wall("wood", -3)`, fire('sniper')],
  undamaged: [POST, (game) => game.left.repair(post(game))],
  'under-repair': [
    POST,
    inTurn((game) => (post(game).hp = 1), ...Array(2).fill((game) => game.left.repair(post(game)))),
  ],
  reactor: [
    `Stand("reactor", -5)`,
    inTurn(
      ({ left }) => (left.device('reactor').hp = 1),
      ({ left }) => left.repair(left.device('reactor')),
    ),
  ],
  finished: [POST, (game) => game.left.undo(post(game))],
  'in-use': [
    `${POST} Stand("sniper", 5, 0.4)`,
    inTurn(
      (game) => game.left.replace(post(game), 'armour'),
      ({ right }) => right.fire('sniper', 0),
      (game) => game.left.undo(post(game)),
    ),
  ],
  'sapper-dead': [
    '',
    inTurn(
      ({ world }) => world.sappers.hp.fill(0),
      ({ world }) => world.sappers.returnTick.fill(99),
      act('pick'),
    ),
  ],
  'nothing-in-reach': ['', act('obvious')],
  'charge-planted': [`Wall("wood", 0.4)`, inTurn(act('plant'), act('plant'))],
  'no-such-vehicle': ['', call(9)],
  'not-at-station': ['', call(0), { map: { troughs: [-20] } }],
  'place-taken': ['', inTurn(call(0), call(0)), TROUGH],
  riding: ['', inTurn(act('hire'), act('mount'), call(0)), TROUGH],
  hungry: ['', inTurn(act('hire'), act('mount')), { ...TROUGH, tune: { horse: { Hay: 9 } } }],
  'no-landing': [
    '',
    inTurn(act('hire'), act('mount'), act('dismount')),
    { map: { piers: [-1], waterLevel: 2 } },
  ],
};

test.each(Object.keys(CASES))('a player can meet the refusal %s', (refusal) => {
  const [scene, attempt, settings] = CASES[refusal];
  expect(attempt(matchWithScene(scene, settings))).toBe(refusal);
});

test('no refusal is left without a case', () => {
  const source = readFileSync(new URL('../../src/sim/commands/command.ts', import.meta.url), 'utf8');
  const declared = [...source.matchAll(/^ {2}\| '(.+)'/gm)].map(([, refusal]) => refusal);
  expect(Object.keys(CASES).toSorted()).toEqual(declared.toSorted());
});
