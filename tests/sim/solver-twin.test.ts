import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { METRE } from '../../src/fixed';
import { createWorld, MAX_STRUT_LENGTH, MAX_JOINT_SPEED, WORLD_EDGE } from '../../src/sim';
import { solveSprings } from '../../src/sim/structure/solver';
import { rowsOf } from '../support/measures';
import { matchWithScene } from '../support/scene';
import * as twin from './bigint-twin';

/** The ends of what the loader accepts. */
const STIFFEST = { Stiffness: 2_000_000, Damping: 30_000, MaxExpansion: 100 };
const EXTREME = {
  Physics: { Gravity: 100, AirDrag: 30, MinimumMass: 0.001 },
  wood: { ...STIFFEST, Mass: 0 },
  armour: { ...STIFFEST, Mass: 10_000 },
  rope: { ...STIFFEST, Damping: 0 },
  bracing: { Stiffness: 100, Damping: 0, Mass: 0 },
};
const TUNINGS = { shipped: matchWithScene().rules, extreme: matchWithScene('', { tune: EXTREME }).rules };

const upTo = (limit) => fc.oneof(fc.integer({ min: -limit, max: limit }), fc.constantFrom(-limit, 0, limit));

/** A ring of five joints is in no triangle, and its one chord makes one. */
const PAIRS = [
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 4],
  [4, 0],
  [0, 2],
];

const scenes = (rules, reach, speed) =>
  fc.record({
    centre: fc.tuple(upTo(WORLD_EDGE - reach), upTo(WORLD_EDGE - reach)),
    isInGrace: fc.boolean(),
    device: fc.nat(rules.devices.length - 1),
    nodes: fc.array(
      fc.record({
        x: upTo(reach),
        y: upTo(reach),
        vx: upTo(speed),
        vy: upTo(speed),
        load: fc.oneof(fc.constant(0), fc.nat(1e9)),
      }),
      { minLength: 5, maxLength: 5 },
    ),
    pinned: fc.integer({ min: -1, max: 4 }),
    struts: fc.array(fc.record({ material: fc.nat(rules.materials.length - 1), stretch: upTo(reach >> 3) }), {
      minLength: 1,
      maxLength: PAIRS.length,
    }),
  });

function worldOf(base, { centre: [x, y], nodes, struts, pinned, device, isInGrace }) {
  const scenario = {
    nodes: nodes.map((node, at) => ({
      fort: 0,
      x: x + node.x,
      y: y + node.y,
      load: node.load,
      foundation: at === pinned,
    })),
    struts: struts.map(({ material }, at) => ({ a: PAIRS[at][0], b: PAIRS[at][1], material })),
    devices: [{ kind: device, strut: 0 }],
  };
  const rules = { ...base, scenario, physics: { ...base.physics, graceTicks: isInGrace ? 100 : 0 } };
  const world = createWorld(rules);
  nodes.forEach(({ vx, vy }, at) => at !== pinned && ([world.nodes.vx[at], world.nodes.vy[at]] = [vx, vy]));
  struts.forEach(({ stretch }, at) => {
    world.struts.restLength[at] = Math.min(
      Math.max(world.struts.length[at] - stretch, METRE / 100),
      15 * METRE,
    );
  });
  return { world, rules };
}

const big = (record) =>
  Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, typeof value === 'number' ? BigInt(value) : value]),
  );
const readRows = (table, fields) =>
  rowsOf(table).map((row) => big(Object.fromEntries(fields.map((field) => [field, table[field][row]]))));

function twinOf({ world, rules }, { device, isInGrace }) {
  const nodes = readRows(world.nodes, ['x', 'y', 'vx', 'vy', 'load', 'foundation']);
  const materials = rules.scenario.struts.map(({ material }) => rules.materials[material]);
  const triangle = [0, 1, 5].every((at) => materials[at]?.tensionOnly === false) ? [0, 1, 5] : [];
  const struts = readRows(world.struts, ['restLength', 'length', 'builtX', 'builtY']).map((strut, at) => ({
    ...big(materials[at]),
    ...strut,
    a: nodes[PAIRS[at][0]],
    b: nodes[PAIRS[at][1]],
    deviceMass: BigInt(at === 0 ? rules.devices[device].mass : 0),
    isHeld: isInGrace && !materials[at].tensionOnly && !triangle.includes(at),
  }));
  return { nodes, struts };
}

function expectAgreement(base, scene) {
  const { world, rules } = worldOf(base, scene);
  const { nodes, struts } = twinOf({ world, rules }, scene);
  for (let tick = 0; tick < 3; tick++) {
    solveSprings(world, rules);
    twin.solveSprings(nodes, struts, big(rules.physics));
    expect(readRows(world.nodes, Object.keys(nodes[0]))).toEqual(nodes);
    expect(readRows(world.struts, ['length'])).toEqual(struts.map(({ length }) => ({ length })));
    // A whole tick would now remove what has passed a limit.
    if (struts.some(({ length }) => length > MAX_STRUT_LENGTH)) return;
    if (nodes.some(({ x, y }) => Math.max(Math.abs(Number(x)), Math.abs(Number(y))) > WORLD_EDGE)) return;
  }
}

const MAX_REACH = Math.trunc(MAX_STRUT_LENGTH / 2 / Math.SQRT2);

test.each([
  ['shipped', 'fort-sized struts', METRE, MAX_JOINT_SPEED >> 5],
  ['shipped', '16 m struts at top speed', MAX_REACH, MAX_JOINT_SPEED],
  ['extreme', '16 m struts at top speed', MAX_REACH, MAX_JOINT_SPEED],
  ['extreme', 'joints that all but coincide', 2, 300],
])(
  'the solver agrees with its BigInt twin, out to the edge of the world: %s materials, %s',
  (tuning, _, reach, speed) => {
    const rules = TUNINGS[tuning];
    const agrees = fc.property(scenes(rules, reach, speed), (scene) => expectAgreement(rules, scene));
    fc.assert(agrees, { seed: 1, numRuns: 150 });
  },
);
