/** A table has each column under its own name, and all of them in order in `columns`. */
export function table<Columns extends Record<string, Int32Array>>(
  capacity: number,
  declare: (column: () => Int32Array) => Columns,
) {
  const named = declare(() => new Int32Array(capacity));
  const columns: ReadonlyMap<string, Int32Array> = new Map(Object.entries(named));
  return { count: 0, columns, ...named };
}

export type ColumnName<Table> = Exclude<keyof Table, 'count' | 'columns'>;
