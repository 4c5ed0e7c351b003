export function table<Columns>(capacity: number, columns: (column: () => Int32Array) => Columns) {
  return { count: 0, ...columns(() => new Int32Array(capacity)) };
}
