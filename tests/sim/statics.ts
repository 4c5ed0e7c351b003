// The textbook stiffness method, in floats and SI units. It shares nothing with the solver.
import { KILOGRAM, METRE, NEWTON_PER_METRE } from '../../src/fixed';

const GRAVITY = 9.81;

/**
 * The tension in each strut of a scenario, in newtons. One pass is the linear method, which takes the
 * truss as drawn. Each further pass balances what is left over in the shape that it has sagged to.
 */
export function solveStatics(rules, passes) {
  const { nodes, struts } = rules.scenario;
  const drawn = nodes.flatMap(({ x, y }) => [x / METRE, y / METRE]);
  const restLengths = struts.map((strut) => measure(strut, drawn).length);
  const masses = weigh(rules, restLengths);
  let [shape, tensions] = [drawn, []];
  for (let pass = 0; pass < passes; pass++) {
    const members = struts.map((strut, at) => {
      const k = rules.materials[strut.material].stiffness / NEWTON_PER_METRE;
      const member = measure(strut, shape);
      return { ...member, k, tension: k * (member.length - restLengths[at]) };
    });
    const moved = gaussJordan(assemble(nodes, members, masses));
    shape = shape.map((value, at) => value + moved[at]);
    tensions = members.map(({ k, tension, freedoms, direction }) =>
      freedoms.reduce((force, freedom, at) => force + k * direction[at] * moved[freedom], tension),
    );
  }
  return tensions;
}

function measure({ a, b }, shape) {
  const [dx, dy] = [shape[2 * b] - shape[2 * a], shape[2 * b + 1] - shape[2 * a + 1]];
  const length = Math.hypot(dx, dy);
  return {
    length,
    freedoms: [2 * a, 2 * a + 1, 2 * b, 2 * b + 1],
    direction: [-dx, -dy, dx, dy].map((part) => part / length),
  };
}

function weigh({ scenario: { nodes, struts, devices }, ...rules }, restLengths) {
  const grams = nodes.map(({ load }) => load);
  const share = ({ a, b }, mass) => [a, b].forEach((end) => (grams[end] += mass / 2));
  struts.forEach((strut, at) => share(strut, rules.materials[strut.material].mass * restLengths[at]));
  for (const { kind, strut } of devices) share(struts[strut], rules.devices[kind].mass);
  return grams.map((mass) => Math.max(mass, rules.physics.minimumMass) / KILOGRAM);
}

/** The stiffness matrix, with the unbalanced force as its last column. */
function assemble(nodes, members, masses) {
  const size = 2 * nodes.length;
  const system = Array.from({ length: size }, () => Array(size + 1).fill(0));
  for (const { k, tension, freedoms, direction } of members) {
    freedoms.forEach((row, i) => {
      freedoms.forEach((column, j) => (system[row][column] += k * direction[i] * direction[j]));
      system[row][size] -= tension * direction[i];
    });
  }
  nodes.forEach(({ foundation }, node) => {
    system[2 * node + 1][size] -= GRAVITY * masses[node];
    if (foundation) for (const row of [2 * node, 2 * node + 1]) system[row].fill(0)[row] = 1;
  });
  return system;
}

/** A stiffness matrix is positive definite, so it needs no pivoting. */
function gaussJordan(system) {
  system.forEach((pivot, at) => {
    for (const row of system.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      pivot.forEach((value, column) => (row[column] -= factor * value));
    }
  });
  return system.map((row, at) => row.at(-1) / row[at]);
}
