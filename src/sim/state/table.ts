import type { Point } from '../../fixed';
import type { Fort } from '../owners';
import type { Id } from './ids';

interface Table {
  count: number;
  readonly columns: ReadonlyMap<string, Int32Array>;
}
type Counted = { readonly count: number };
type Owned = Counted & { readonly id: Int32Array; readonly fort: Int32Array };

/** A column of int32s, whose values have a unit or are rows of another table. */
type Column<Value extends number> = Int32Array & { [row: number]: Value };

/** Makes an empty table. It has each column under its own name, and all of them in order in `columns`. */
export function createStateTable<Columns extends Record<string, Int32Array>>(
  capacity: number,
  declare: (column: <Value extends number = number>() => Column<Value>) => Columns,
) {
  const named = declare(<Value extends number>() => new Int32Array(capacity) as Column<Value>);
  const columns: ReadonlyMap<string, Int32Array> = new Map(Object.entries(named));
  return { count: 0, columns, ...named };
}

export type ColumnName<T> = Exclude<keyof T, 'count' | 'columns'>;

export const NO_ROW = -1;

/** Appends a row and returns it. Columns left out are 0. The caller has checked the capacity. */
export function addRow<T extends Table>(table: T, values: Partial<Record<ColumnName<T>, number>>): number {
  const given: Partial<Record<string, number>> = values;
  for (const [name, column] of table.columns) column[table.count] = given[name] ?? 0;
  return table.count++;
}

/** Drops the rows that `isKept` rejects, keeping the order. Returns each old row's new place, or NO_ROW. */
export function retainRows(table: Table, isKept: (row: number) => boolean): number[] {
  const { count } = table;
  const places = Array<number>(count);
  /** Each stretch of kept rows that must move up, as its new start, old start and old end. */
  const moves: [to: number, from: number, end: number][] = [];
  let newCount = 0;
  for (let row = 0; row < count; row++) {
    const place = (places[row] = isKept(row) ? newCount++ : NO_ROW);
    if (place === NO_ROW || place === row) continue;
    if (places[row - 1] === NO_ROW) moves.push([place, row, row + 1]);
    else moves[moves.length - 1][2]++;
  }
  for (const column of table.columns.values()) {
    for (const [to, from, end] of moves) column.copyWithin(to, from, end);
  }
  table.count = newCount;
  return places;
}

/** The first live row whose `column` holds `value`, or NO_ROW. */
export function rowWhere({ count }: Counted, column: Int32Array, value: number): number {
  for (let row = 0; row < count; row++) if (column[row] === value) return row;
  return NO_ROW;
}

export function rowWithId(table: { count: number; id: Int32Array }, id: Id): number {
  return rowWhere(table, table.id, id);
}

/** The row with this id if it is that fort's, else NO_ROW. */
export function fortRowWithId(table: Owned, fort: Fort, id: Id): number {
  const row = rowWithId(table, id);
  return row !== NO_ROW && table.fort[row] === fort ? row : NO_ROW;
}

export function positionOfRow({ x, y }: Record<'x' | 'y', Int32Array>, row: number): Point {
  return { x: x[row], y: y[row] };
}

export function rowsOf({ count }: Counted): number[] {
  const rows: number[] = [];
  for (let row = 0; row < count; row++) rows.push(row);
  return rows;
}

/** The live rows whose `column` holds `value`. */
export function rowsWhere({ count }: Counted, column: Int32Array, value: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < count; row++) if (column[row] === value) rows.push(row);
  return rows;
}

export function fortRows(table: Owned, fort: Fort): number[] {
  return rowsWhere(table, table.fort, fort);
}

export function countFortRows({ count, fort: owners }: Omit<Owned, 'id'>, fort: Fort): number {
  let owned = 0;
  for (let row = 0; row < count; row++) if (owners[row] === fort) owned++;
  return owned;
}
