// What must hold of any world, whatever the players did. Each check returns a list of faults.
import { METRE, scale } from '../../src/fixed';
import {
  fortBudgetOf,
  waterDepthAt,
  deviceKindOf,
  issuerOfEntityId,
  materialOf,
  NO_ROW,
} from '../../src/sim';
import {
  priceOfLength,
  WorldSurroundings,
  vehicleRiddenBy,
  SCENARIO_ID_ISSUER,
  ALL_PLAYERS,
  vehicleKindInRow,
} from '../../src/sim';
import { NEUTRAL_TEAM, rowWithId, type Rules, type World } from '../../src/sim';
import { findStateFault } from '../../src/sim/state/check';
import { isUnfinishedStrutUsed } from '../../src/sim/structure/unfinished';

const rowsOf = ({ count }) => [...Array(count).keys()];

export function stockFaults(world: World, rules: Rules) {
  return ALL_PLAYERS.flatMap((fort) => {
    const budget = fortBudgetOf(world, rules, fort);
    return ['metal', 'energy']
      .filter((stock) => world.forts[stock][fort] < 0 || world.forts[stock][fort] > budget[`${stock}Cap`])
      .map((stock) => `fort ${fort} has ${world.forts[stock][fort]} ${stock}`);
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
    if (a === b || nodes.fort[a] !== struts.fort[row] || nodes.fort[b] !== struts.fort[row])
      faults.push(`strut ${row} does not join two joints of its fort`);
  });
  const joined = new Set(ends.flat());
  for (const row of rowsOf(nodes)) {
    if (!joined.has(row) && issuerOfEntityId(nodes.id[row]) !== SCENARIO_ID_ISSUER)
      faults.push(`joint ${row} is bare`);
  }
  for (const row of rowsOf(devices)) {
    if (devices.strut[row] >= 0 && struts.fort[devices.strut[row]] !== devices.fort[row])
      faults.push(`device ${row} stands on another fort's strut`);
  }
  return faults;
}

/** The faults that would make a saved state unreadable, and then values that no real match ever reaches. */
export function rangeFaults(world: World, rules: Rules) {
  const { struts, devices, projectiles } = world;
  const isWidened = maxRowCounts.has(struts);
  const faults = [findStateFault(world, rules), isWidened && findWideValue(world)].filter(Boolean);
  const expectOf = (table, what, holds) => rowsOf(table).every(holds) || faults.push(what);
  const elapsed = world.tick + 1;
  expectOf(
    struts,
    'a fireproof strut burns',
    (row) => struts.burnTicks[row] <= (materialOf(world, rules, row).burnRate > 0 ? elapsed : 0),
  );
  expectOf(struts, 'a repair is older than the match', (row) => struts.repairTicks[row] <= elapsed);
  expectOf(devices, 'a gun points outside its arc', (row) => {
    const { weapon } = deviceKindOf(world, rules, row);
    return (
      !weapon || (devices.elevation[row] >= weapon.minAngle && devices.elevation[row] <= weapon.maxAngle)
    );
  });
  expectOf(
    projectiles,
    'a shot is too fast',
    (row) => Math.max(Math.abs(projectiles.vx[row]), Math.abs(projectiles.vy[row])) <= 10 * METRE,
  );
  return faults;
}

export function fieldFaults(world: World, rules: Rules) {
  const { sappers, vehicles } = world;
  const shore = new WorldSurroundings(world, rules);
  const faults = [];
  for (const player of ALL_PLAYERS.filter((each) => sappers.hp[each] > 0)) {
    const [x, row] = [sappers.x[player], vehicleRiddenBy(world, player)];
    const { radius, wadeDepth } = rules.field.sapper;
    const seat =
      row === NO_ROW
        ? [x, shore.groundAt(x)]
        : [vehicles.x[row], vehicles.y[row] + vehicleKindInRow(world, rules, row).seatHeight];
    if (x !== seat[0] || sappers.y[player] !== seat[1])
      faults.push(`sapper ${player} is on neither ground nor seat`);
    if (row === NO_ROW && (waterDepthAt(shore, x) > wadeDepth || !shore.isClear(x, radius)))
      faults.push(`sapper ${player} is in deep water or a rock`);
  }
  for (const row of rowsOf(vehicles)) {
    const isWet = waterDepthAt(shore, vehicles.x[row]) > 0;
    if (isWet !== (vehicleKindInRow(world, rules, row).travels === 'water'))
      faults.push(`vehicle ${row} is out of its element`);
  }
  return faults;
}

/** A column of doubles, which keeps the NaN, fraction or overflow that an int32 would hide. */
class WideColumn extends Float64Array {
  /** The first such value in a row that has since been dropped. */
  dropped = undefined;

  /** Dropping rows moves the later ones over them. */
  copyWithin(to, from, end) {
    this.dropped ??= this.findWide(to, from);
    return super.copyWithin(to, from, end);
  }

  findWide(from, to) {
    for (let row = from; row < to; row++) if (this[row] !== (this[row] | 0)) return this[row];
    return undefined;
  }
}

/** Each widened table's greatest count so far. Rows dropped from its end are still there to be looked at. */
const maxRowCounts = new WeakMap();

export function widenColumns(world: World) {
  for (const { table, fields, columns } of world.layout) {
    maxRowCounts.set(table, table.count);
    fields.forEach((field, at) => {
      const wide = new WideColumn(columns[at].length);
      wide.set(columns[at].subarray(0, table.count));
      table[field] = columns[at] = wide;
      table.columns.set(field, wide);
    });
  }
  return world;
}

/** What a widened world holds, or held in a row that has gone, that no int32 could. */
export function findWideValue(world: World) {
  for (const { name, table, fields, columns } of world.layout) {
    maxRowCounts.set(table, Math.max(maxRowCounts.get(table), table.count));
    for (const [at, column] of columns.entries()) {
      const value = column.dropped ?? column.findWide(0, maxRowCounts.get(table));
      if (value !== undefined) return `${name}.${fields[at]} holds ${value}`;
    }
  }
  return undefined;
}

const ROW_FOR_EACH_OWNER = ['players', 'forts', 'teams', 'sappers'];

function ownerOf(world: World, name, row) {
  if (name === 'hulls') return world.vehicles.player[rowWithId(world.vehicles, world.hulls.boat[row])];
  return ROW_FOR_EACH_OWNER.includes(name)
    ? row
    : ((world[name].fort ?? world[name].player ?? world[name].team)?.[row] ?? NEUTRAL_TEAM);
}

/** A team's stocks and pieces, with rows replaced by ids: another fort's removals may shift its rows. */
export function possessionsOf(world: World, team: number) {
  const { nodes, struts } = world;
  const targets = { 'struts.a': nodes, 'struts.b': nodes, 'devices.strut': struts };
  return world.layout.flatMap(({ name, table, fields, columns }) => {
    const rows = rowsOf(table).filter((row) => name === 'match' || ownerOf(world, name, row) === team);
    return fields.map((field, at) => {
      // Defusing is the one thing that a fort may do to what is the enemy's.
      if (field === 'defuseTicks') return '';
      const ids = targets[`${name}.${field}`]?.id;
      return `${name}.${field}: ${rows.map((row) => ids?.[columns[at][row]] ?? columns[at][row])}`;
    });
  });
}

/** A fort's stock, plus the most that it could get back for its pieces. */
export function wealthOf(world: World, rules: Rules, fort: number, stock: 'metal' | 'energy') {
  const { struts, devices, tick } = world;
  const scrap = (price) => (stock === 'metal' ? scale(price.metal, rules.constants.recycleShare) : 0);
  const worthIfClosed = (row, priceIn) => {
    const { openings } = world;
    const opening = rowsOf(openings).find((each) => openings.strut[each] === struts.id[row]);
    if (opening === undefined || openings.hasServed[opening]) return 0;
    const gun = rowWithId(devices, openings.device[opening]);
    if (gun < 0 || tick >= devices.readyTick[gun]) return 0;
    const former = openings.material[opening];
    const extra = rules.materials[struts.material[row]][stock] - rules.materials[former][stock];
    const paid = priceOfLength({ metal: Math.max(extra, 0), energy: 0 }, struts.restLength[row]).metal;
    return scrap(priceIn(former)) + paid;
  };
  let wealth = world.forts[stock][fort];
  for (const row of rowsOf(struts).filter((each) => struts.fort[each] === fort)) {
    const priceIn = (material) => priceOfLength(rules.materials[material], struts.restLength[row]);
    const price = priceIn(struts.material[row]);
    if (tick >= struts.readyTick[row] || isUnfinishedStrutUsed(world, row))
      wealth += Math.max(scrap(price), worthIfClosed(row, priceIn));
    else wealth += price[stock] + (struts.replacing[row] > 0 ? scrap(priceIn(struts.replacing[row] - 1)) : 0);
  }
  for (const row of rowsOf(devices).filter((each) => devices.fort[each] === fort)) {
    const price = deviceKindOf(world, rules, row);
    wealth += tick >= devices.readyTick[row] ? scrap(price) : price[stock];
  }
  return wealth;
}
