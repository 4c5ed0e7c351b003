/** A column of int32s, whose values have a unit or are rows of another table. */
export type Column<Value extends number> = Int32Array & { [row: number]: Value };

/** A table has each column under its own name, and all of them in order in `columns`. */
export function createTable<Columns extends Record<string, Int32Array>>(
  capacity: number,
  declare: (column: <Value extends number = number>() => Column<Value>) => Columns,
) {
  const named = declare(<Value extends number>() => new Int32Array(capacity) as Column<Value>);
  const columns: ReadonlyMap<string, Int32Array> = new Map(Object.entries(named));
  return { count: 0, columns, ...named };
}

export type ColumnName<Table> = Exclude<keyof Table, 'count' | 'columns'>;
