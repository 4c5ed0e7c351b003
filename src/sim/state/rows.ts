import type { Id } from './ids';
import type { Table } from './layout';

export const NO_ROW = -1;

export function namedColumnsOf(table: Table): [name: string, column: Int32Array][] {
  return Object.entries(table).filter((entry): entry is [string, Int32Array] => entry[0] !== 'count');
}

/** Appends a row and returns it. Columns left out are 0. The caller has checked the capacity. */
export function addRow<T extends Table>(
  table: T,
  values: Partial<Record<Exclude<keyof T, 'count'>, number>>,
): number {
  const given: Partial<Record<string, number>> = values;
  for (const [name, column] of namedColumnsOf(table)) column[table.count] = given[name] ?? 0;
  return table.count++;
}

/** Drops the other rows, keeping the order. Returns each old row's new place, or NO_ROW. */
export function keepRows(table: Table, isKept: (row: number) => boolean): number[] {
  const oldCount = table.count;
  let newCount = 0;
  const places: number[] = [];
  for (let row = 0; row < oldCount; row++) places.push(isKept(row) ? newCount++ : NO_ROW);
  const firstGap = places.indexOf(NO_ROW);
  if (firstGap < 0) return places;
  for (const [, column] of namedColumnsOf(table)) {
    for (let row = firstGap + 1; row < oldCount; row++) {
      if (places[row] !== NO_ROW) column[places[row]] = column[row];
    }
  }
  table.count = newCount;
  return places;
}

/** The first live row whose `column` holds `value`, or NO_ROW. */
export function rowWhere(table: { count: number }, column: Int32Array, value: number): number {
  for (let row = 0; row < table.count; row++) if (column[row] === value) return row;
  return NO_ROW;
}

export function rowOf(table: { count: number; id: Int32Array }, id: Id): number {
  return rowWhere(table, table.id, id);
}

/** The row with this id if it is that team's, else NO_ROW. */
export function ownRowOf(table: { count: number; id: Int32Array; team: Int32Array }, team: number, id: Id) {
  const row = rowOf(table, id);
  return row !== NO_ROW && table.team[row] === team ? row : NO_ROW;
}

export function countOwned(table: { count: number; team: Int32Array }, team: number): number {
  let owned = 0;
  for (let row = 0; row < table.count; row++) if (table.team[row] === team) owned++;
  return owned;
}

export function rowsOf({ count }: { count: number }): number[] {
  return [...Array(count).keys()];
}

export function rowsOwned(table: { count: number; team: Int32Array }, team: number): number[] {
  return rowsOf(table).filter((row) => table.team[row] === team);
}
