import { vehicleKindInRow } from '../field/bodies';
import { PER_FORT_LIMITS, MAX_STRUT_LENGTH, MAX_STRUTS_PER_JOINT } from '../limits';
import { FORTS_WITH_NEUTRAL, ALL_PLAYERS, TEAM_NAMES, type Rules, type World } from '../model';
import { vehicleRowsOfPlayer } from '../vehicles/context';
import { JOINTS_IN_A_HULL } from './field-layout';
import { validStateRangesOf, type StateColumnBounds } from './ranges';
import { countFortRows, rowsOf, rowsWhere, rowWhere } from './table';

/** What makes a state from outside unsafe to step or to draw under these rules, if anything does. */
export function findStateFault(world: World, rules: Rules): string | undefined {
  const { match, players, forts, teams } = world;
  const isWhole = players.count === ALL_PLAYERS.length && forts.count === FORTS_WITH_NEUTRAL.length;
  if (match.count !== 1 || !isWhole || teams.count !== TEAM_NAMES.length)
    return 'it lacks its match, a player, a fort or a team';
  return (
    findRangeFault(world, rules) ??
    findTableFault(world) ??
    findStructureFault(world) ??
    findFieldFault(world, rules)
  );
}

function findRangeFault(world: World, rules: Rules): string | undefined {
  const ranges: Record<string, Record<string, StateColumnBounds>> = validStateRangesOf(world, rules);
  for (const { name, table, fields, columns } of world.layout) {
    for (const [at, field] of fields.entries()) {
      const range = ranges[name][field];
      for (let row = 0; row < table.count; row++) {
        const bounds = typeof range === 'function' ? range(row) : range;
        const value = columns[at][row];
        if (!(value >= bounds[0] && value <= bounds[1])) return `${name}.${field}[${row}] is ${value}`;
      }
    }
  }
  return undefined;
}

/** Checks what `addRow` and `rowWithId` assume: that no fort is over its capacity, and that ids are unique. */
function findTableFault(world: World): string | undefined {
  const capacities: Partial<Record<string, number>> = PER_FORT_LIMITS;
  for (const { name, table } of world.layout) {
    if (!('id' in table) || table === world.props) continue;
    if (
      'fort' in table &&
      FORTS_WITH_NEUTRAL.some((fort) => countFortRows(table, fort) > (capacities[name] ?? Infinity))
    )
      return `a fort has too many ${name}`;
    if (new Set(table.id.subarray(0, table.count)).size < table.count) return `two ${name} have one id`;
  }
  return undefined;
}

function findStructureFault({ nodes, struts, devices }: World): string | undefined {
  const strutCounts = new Uint16Array(nodes.count);
  for (let row = 0; row < struts.count; row++) {
    const [a, b] = [struts.a[row], struts.b[row]];
    if (a === b || nodes.fort[a] !== struts.fort[row] || nodes.fort[b] !== struts.fort[row])
      return `strut ${row} does not join two joints of its fort`;
    if (Math.max(Math.abs(nodes.x[a] - nodes.x[b]), Math.abs(nodes.y[a] - nodes.y[b])) > 2 * MAX_STRUT_LENGTH)
      return `the joints of strut ${row} are too far apart`;
    if (Math.max(++strutCounts[a], ++strutCounts[b]) > MAX_STRUTS_PER_JOINT)
      return `more than ${MAX_STRUTS_PER_JOINT} struts meet at a joint`;
  }
  for (let row = 0; row < devices.count; row++) {
    if (devices.strut[row] >= 0 && struts.fort[devices.strut[row]] !== devices.fort[row])
      return `device ${row} stands on another fort's strut`;
  }
  return undefined;
}

function findFieldFault(world: World, rules: Rules): string | undefined {
  const { sappers, outposts, charges, vehicles, hulls } = world;
  if (sappers.count !== ALL_PLAYERS.length) return 'it lacks a sapper';
  if (outposts.count !== rules.map.outposts.length) return "its outposts are not the map's";
  for (const player of ALL_PLAYERS) {
    const own = vehicleRowsOfPlayer(world, player);
    const riders = own.filter((row) => vehicles.isRidden[row] !== 0).length;
    if (rowsWhere(charges, charges.player, player).length > 1) return 'a player has two charges';
    if (new Set(own.map((row) => vehicles.kind[row])).size < own.length)
      return 'a player has two vehicles of a kind';
    if (riders > Math.sign(sappers.hp[player])) return 'a seat is taken by nobody';
  }
  const boats = rowsOf(vehicles).filter((row) => vehicleKindInRow(world, rules, row).travels === 'water');
  const hasHull = (row: number) => {
    const first = rowWhere(hulls, hulls.boat, vehicles.id[row]);
    return (
      first % JOINTS_IN_A_HULL === 0 &&
      hulls.boat.subarray(first, first + JOINTS_IN_A_HULL).every((id) => id === vehicles.id[row])
    );
  };
  return hulls.count === boats.length * JOINTS_IN_A_HULL && boats.every(hasHull)
    ? undefined
    : 'its hulls do not match its boats';
}
