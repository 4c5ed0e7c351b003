import assert from 'node:assert';
import { METRE } from '../../../src/fixed';
import { ignoreEvents, NO_COMMANDS, step, type World } from '../../../src/sim';
import { solveSprings } from '../../../src/sim/structure/solver';
import type { TrussScene } from '../scene';
import type { PhysicsEngine, JointPositions } from './engine';

export function solverEngine({ rules, start }: TrussScene): PhysicsEngine {
  const world = start();
  return { tick: () => solveSprings(world, rules), pose: () => poseOf(world) };
}

export function wholeTickEngine({ rules, start }: TrussScene): PhysicsEngine {
  const world = start();
  return {
    tick: () => step(world, rules, NO_COMMANDS, ignoreEvents),
    pose() {
      assert.equal(world.struts.count, rules.scenario.struts.length, 'A strut has snapped.');
      return poseOf(world);
    },
  };
}

function poseOf({ nodes }: World): JointPositions {
  return Array.from({ length: nodes.count }, (_, row) => ({
    x: nodes.x[row] / METRE,
    y: nodes.y[row] / METRE,
  }));
}
