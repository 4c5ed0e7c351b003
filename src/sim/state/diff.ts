import type { World } from './world';

export interface FieldDifference {
  /** Such as `nodes.x`, or `struts.count`. */
  readonly field: string;
  /** The first row that differs, with both of its values. */
  readonly row: number;
  readonly ours: number;
  readonly theirs: number;
  readonly differingRows: number;
}

export function diffWorlds(ours: World, theirs: World): FieldDifference[] {
  const differences: FieldDifference[] = [];
  const compare = (field: string, left: ArrayLike<number>, right: ArrayLike<number>, rowCount: number) => {
    const rows = [...Array(rowCount).keys()].filter((row) => left[row] !== right[row]);
    if (rows.length === 0) return;
    const [row] = rows;
    differences.push({ field, row, ours: left[row], theirs: right[row], differingRows: rows.length });
  };
  ours.layout.forEach(({ name, table, fields, columns }, tableIndex) => {
    const other = theirs.layout[tableIndex];
    compare(`${name}.count`, [table.count], [other.table.count], 1);
    const sharedRows = Math.min(table.count, other.table.count);
    fields.forEach((field, at) => compare(`${name}.${field}`, columns[at], other.columns[at], sharedRows));
  });
  return differences;
}
