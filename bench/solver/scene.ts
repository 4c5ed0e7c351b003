// The scene that every engine runs: two braced blocks, settled under their weight and then pushed.
import { readContentFromDisk } from '../../src/cli/content-files';
import { KILOGRAM, METRE, METRE_PER_SECOND, ONE } from '../../src/fixed';
import { createWorld, topologyOf, type Rules, type World } from '../../src/sim';
import { solveSprings } from '../../src/sim/structure/solver';
import { TRUSS_PHYSICS, type SpringModel } from './model';

const ROOF_METRES_PER_SECOND = 0.3;
const SETTLING = { ticks: 1200, drag: ONE / 8 };

const BLOCKS = `
Physics = { Gravity = ${TRUSS_PHYSICS.gravity}, AirDrag = ${TRUSS_PHYSICS.airDrag}, MinimumMass = 15, GraceSeconds = 16 }
table.insert(Materials, {
  SaveName = "beam", Stiffness = ${TRUSS_PHYSICS.stiffness}, Damping = ${TRUSS_PHYSICS.damping}, Mass = 25,
  MaxCompression = 0.9, MaxExpansion = 1.1, MaxLength = 1.5, HitPoints = 150,
})
roofs = {}
for _, block in ipairs({ { team = "left", x = -40 }, { team = "right", x = 28 } }) do
  local below
  for floor = 0, 14 do
    local joints = {}
    for line = 0, 12 do
      joints[line] = AddNode(block.x + line, floor, { Team = block.team, Foundation = floor == 0 })
      if below then AddStrut(below[line], joints[line], "beam") end
      if below and line > 0 then
        AddStrut(joints[line - 1], joints[line], "beam")
        local rises = (line + floor) % 2
        AddStrut(below[line - rises], joints[line - 1 + rises], "beam")
      end
    end
    below = joints
  end
  table.insert(roofs, { x = block.x, joints = below })
end`;

/** Adds taut and slack rope, and struts in their build grace, to run the solver's other code paths. */
const RIGGING = `
for _, roof in ipairs(roofs) do
  for line = 1, 12 do
    local mast = AddNode(roof.x + line, 15)
    AddStrut(roof.joints[line], mast, "beam")
    AddStrut(roof.joints[line - 1], mast, "rope")
  end
end`;

export interface TrussScene {
  readonly rules: Rules;
  /** A new world at the start of the sway. */
  start(): World;
}

export function createTrussScene({ isRigged = false } = {}): TrussScene {
  const files = { 'scenario.lua': isRigged ? BLOCKS + RIGGING : BLOCKS };
  const { rules } = readContentFromDisk({ map: 'empty' }, [{ folder: 'bench', files }]);
  const roof = Math.max(...rules.scenario.nodes.map(({ y }) => y));
  return {
    rules,
    start() {
      const world = createWorld(rules);
      for (let tick = 0; tick < SETTLING.ticks; tick++) solveSprings(world, rules, SETTLING.drag);
      rules.scenario.nodes.forEach(({ y }, node) => {
        world.nodes.vx[node] = (ROOF_METRES_PER_SECOND * METRE_PER_SECOND * y) / roof;
      });
      return world;
    },
  };
}

export function springModelOf({ rules, start }: TrussScene): SpringModel {
  const world = start();
  const { nodes, struts } = world;
  return {
    joints: Array.from(topologyOf(world, rules).masses, (mass, node) => ({
      x: nodes.x[node] / METRE,
      y: nodes.y[node] / METRE,
      vx: nodes.vx[node] / METRE_PER_SECOND,
      vy: nodes.vy[node] / METRE_PER_SECOND,
      mass: mass / KILOGRAM,
      isPinned: nodes.foundation[node] !== 0,
    })),
    springs: rules.scenario.struts.map(({ a, b }, row) => ({
      a,
      b,
      restLength: struts.restLength[row] / METRE,
    })),
  };
}
