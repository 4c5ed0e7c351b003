import { expect } from 'vitest';
import { rowWithId } from '../../src/sim';
import { rowsOf } from './measures';

const HORIZONTAL = [
  'x',
  'vx',
  'builtX',
  'targetX',
  'paintX',
  'facing',
  'heldDirection',
  'goalX',
  'mooringX',
  'claimTicks',
];
/** Columns that need not mirror: ids, row numbers, and `standing`, which depends on which way a strut was drawn. */
const NOT_PHYSICAL = [
  'id',
  'player',
  'fort',
  'team',
  'a',
  'b',
  'strut',
  'gun',
  'standing',
  'quarry',
  'joint',
  'boat',
  'device',
];

function teamOfRow({ props, vehicles, hulls }, name, table, row) {
  if (name === 'props') return Number(props.x[row] > 0);
  if (name === 'hulls') return vehicles.player[rowWithId(vehicles, hulls.boat[row])];
  return (table.fort ?? table.player ?? table.team)?.[row] ?? row;
}

/** All that a team owns, and the props of its half, as seen from its own end of the field. */
function viewOf(world, team) {
  return world.layout.slice(1).flatMap(({ name, table, fields }) => {
    const rows = rowsOf(table).filter((row) => teamOfRow(world, name, table, row) === team);
    const sign = (field) => (team === 1 && HORIZONTAL.includes(field) ? -1 : 1);
    return fields
      .filter((field) => !NOT_PHYSICAL.includes(field))
      .map((field) => `${name}.${field} ${rows.map((row) => sign(field) * table[field][row])}`);
  });
}

export function runMirrored(game, seconds) {
  game.after({ seconds }, ({ world }) => {
    if (world.tick % 10 === 0) expect(viewOf(world, 1)).toEqual(viewOf(world, 0));
  });
}
