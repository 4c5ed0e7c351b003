import assert from 'node:assert';
import { METRE } from '../../../src/fixed';
import { ignoreEvents, NO_COMMANDS, step, type World } from '../../../src/sim';
import { solveSprings } from '../../../src/sim/structure/solver';
import type { Scene } from '../scene';
import type { Engine, Pose } from './engine';

export function solverEngine({ rules, start }: Scene): Engine {
  const world = start();
  return { tick: () => solveSprings(world, rules), pose: () => poseOf(world) };
}

export function wholeTickEngine({ rules, start }: Scene): Engine {
  const world = start();
  return {
    tick: () => step(world, rules, NO_COMMANDS, ignoreEvents),
    pose() {
      assert.equal(world.struts.count, rules.scenario.struts.length, 'A strut has snapped.');
      return poseOf(world);
    },
  };
}

function poseOf({ nodes }: World): Pose {
  return Array.from({ length: nodes.count }, (_, row) => ({
    x: nodes.x[row] / METRE,
    y: nodes.y[row] / METRE,
  }));
}
