// What must hold of any world, whatever the players did. Each check returns its complaints.
import { HALF_TURN, METRE, ONE, scale } from '../../src/fixed';
import { budgetOf, CAPACITY, CAUSES, countOwned, deviceOf, FALLING, issuerOf } from '../../src/sim';
import { LONGEST_STRUT, materialOf, NEUTRAL, priceOfLength, SCENARIO_ISSUER, SIDES } from '../../src/sim';
import { TOP_SPEED, WORLD_EDGE, type Rules, type World } from '../../src/sim';

const rowsOf = ({ count }) => [...Array(count).keys()];

export function stockFaults(world: World, rules: Rules) {
  return SIDES.flatMap((side) => {
    const budget = budgetOf(world, rules, side);
    return ['metal', 'energy']
      .filter((stock) => world.teams[stock][side] < 0 || world.teams[stock][side] > budget[`${stock}Cap`])
      .map((stock) => `side ${side} has ${world.teams[stock][side]} ${stock}`);
  });
}

export function referenceFaults({ nodes, struts, devices, projectiles }: World) {
  const faults = [];
  const expectUnique = (what, values) => new Set(values).size < values.length && faults.push(`${what} twice`);
  const live = (table, field) => [...table[field].subarray(0, table.count)];
  expectUnique('a piece id', [...live(nodes, 'id'), ...live(struts, 'id'), ...live(devices, 'id')]);
  expectUnique('a shot id', live(projectiles, 'id'));
  const seats = live(devices, 'strut').filter((strut) => strut >= 0);
  expectUnique('a platform', seats);
  const ends = rowsOf(struts).map((row) => [struts.a[row], struts.b[row]]);
  const pairs = ends.map(([a, b]) => Math.min(a, b) * nodes.count + Math.max(a, b));
  expectUnique('a pair of joints', pairs);

  ends.forEach(([a, b], row) => {
    if (a === b || nodes.team[a] !== struts.team[row] || nodes.team[b] !== struts.team[row])
      faults.push(`strut ${row} does not join two joints of its team`);
  });
  const joined = new Set(ends.flat());
  for (const row of rowsOf(nodes)) {
    if (!joined.has(row) && issuerOf(nodes.id[row]) !== SCENARIO_ISSUER) faults.push(`joint ${row} is bare`);
  }
  for (const row of rowsOf(devices)) {
    if (devices.strut[row] >= 0 && struts.team[devices.strut[row]] !== devices.team[row])
      faults.push(`device ${row} stands on another team's strut`);
  }
  return faults;
}

/** A column that is not listed holds a count, an id or a tick, and so is not negative. */
function rangesOf(world: World, rules: Rules) {
  const either = (limit) => [-limit, limit];
  const indexOf = ({ length }) => [0, length - 1];
  const [flag, team, elapsed] = [1, NEUTRAL, world.tick + 1].map((most) => [0, most]);
  const [place, velocity, reach] = [WORLD_EDGE, TOP_SPEED, LONGEST_STRUT].map(either);
  const moving = (pace) => ({ team, x: place, y: place, vx: pace, vy: pace });
  const joint = [0, world.nodes.count - 1];
  const weaponOf = (row) => deviceOf(world, rules, row).weapon;
  return {
    match: { outcome: [0, 3], endTick: elapsed },
    teams: { paintX: place, paintY: place, hasConceded: flag, lossCause: indexOf(CAUSES) },
    nodes: { ...moving(velocity), foundation: flag },
    struts: {
      team,
      a: joint,
      b: joint,
      material: indexOf(rules.materials),
      replacing: [0, rules.materials.length],
      restLength: [1, LONGEST_STRUT],
      length: [0, LONGEST_STRUT],
      builtX: reach,
      builtY: reach,
      hp: (row) => [1, materialOf(world, rules, row).hitPoints],
      burnTicks: (row) => (materialOf(world, rules, row).burnRate > 0 ? elapsed : [0, 0]),
      repairTicks: elapsed,
    },
    devices: {
      ...moving(either(2 * METRE)),
      kind: indexOf(rules.devices),
      strut: [FALLING, world.struts.count - 1],
      standing: either(1),
      hp: (row) => [1, deviceOf(world, rules, row).hitPoints],
      windShare: [0, rules.map.wind],
      elevation: (row) =>
        weaponOf(row) ? [weaponOf(row).minAngle, weaponOf(row).maxAngle] : either(HALF_TURN),
      power: [0, ONE],
      keepsFiring: flag,
      roundsLeft: (row) => [0, weaponOf(row)?.rounds ?? 0],
      isIntercepting: flag,
    },
    projectiles: {
      ...moving(either(10 * METRE)),
      kind: indexOf(rules.projectiles),
      ageTicks: (row) => [0, rules.projectiles[world.projectiles.kind[row]].lifeTicks],
      hp: [1, Infinity],
      targetX: place,
      targetY: place,
    },
  };
}

export function rangeFaults(world: World, rules: Rules) {
  const faults = [];
  const ranges = rangesOf(world, rules);
  for (const { name, table, fields, columns } of world.layout) {
    if (name in CAPACITY && SIDES.some((side) => countOwned(table, side) > CAPACITY[name]))
      faults.push(`too many ${name}`);
    fields.forEach((field, at) => {
      const range = ranges[name][field] ?? [0, Infinity];
      for (let row = 0; row < table.count; row++) {
        const bounds = typeof range === 'function' ? range(row) : range;
        const value = columns[at][row];
        if (value < bounds[0] || value > bounds[1] || value !== (value | 0))
          faults.push(`${name}.${field}[${row}] is ${value}`);
      }
    });
  }
  return faults;
}

/** Gives a new world columns of doubles, which keep the NaN, fraction or overflow that an int32 would hide. */
export function widen(world: World) {
  for (const { table, fields, columns } of world.layout) {
    fields.forEach((field, at) => (table[field] = columns[at] = Float64Array.from(columns[at])));
  }
  return world;
}

/** A team's stocks and pieces, with rows replaced by ids: another team's removals may shift its rows. */
export function propertyOf(world: World, team: number) {
  const { nodes, struts } = world;
  const targets = { 'struts.a': nodes, 'struts.b': nodes, 'devices.strut': struts };
  return world.layout.flatMap(({ name, table, fields, columns }) => {
    const rows = rowsOf(table).filter((row) => name === 'match' || (table.team?.[row] ?? row) === team);
    return fields.map((field, at) => {
      const ids = targets[`${name}.${field}`]?.id;
      return `${name}.${field}: ${rows.map((row) => ids?.[columns[at][row]] ?? columns[at][row])}`;
    });
  });
}

/** A side's stock, and the most that it could get back for its pieces. */
export function wealthOf(world: World, rules: Rules, side: number, stock: 'metal' | 'energy') {
  const { struts, devices, tick } = world;
  const scrap = (price) => (stock === 'metal' ? scale(price.metal, rules.constants.recycleShare) : 0);
  let wealth = world.teams[stock][side];
  for (const row of rowsOf(struts).filter((each) => struts.team[each] === side)) {
    const priceIn = (material) => priceOfLength(rules.materials[material], struts.restLength[row]);
    const price = priceIn(struts.material[row]);
    if (tick >= struts.readyTick[row]) wealth += scrap(price);
    else wealth += price[stock] + (struts.replacing[row] > 0 ? scrap(priceIn(struts.replacing[row] - 1)) : 0);
  }
  for (const row of rowsOf(devices).filter((each) => devices.team[each] === side)) {
    const price = deviceOf(world, rules, row);
    wealth += tick >= devices.readyTick[row] ? scrap(price) : price[stock];
  }
  return wealth;
}
