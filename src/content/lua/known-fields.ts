// Questions about the fields that a mod can set, in any table.
import { describeManifest, describeNodeOptions, describeTables, type FieldInfo } from '../reference/schema';

function allFields(): FieldInfo[] {
  const ofTables = describeTables().flatMap(({ fields, variants }) => [
    ...fields,
    ...variants.flatMap((variant) => variant.fields),
  ]);
  return [...ofTables, ...describeNodeOptions()];
}

export const knownFieldNames = () => [...new Set(allFields().map(({ name }) => name))];

export const isStringField = (field: string) =>
  [...allFields(), ...describeManifest()].some(
    ({ name, luaType }) => name === field && /^(string|")/.test(luaType),
  );

/** The largest number that any field of that name takes. Undefined if there is no such field. */
export function maxValueOfField(field: string): number | undefined {
  const limits = allFields().filter(({ name }) => name === field);
  if (limits.length === 0) return undefined;
  return Math.max(...limits.map(({ expected }) => Number(/ to ([\d.]+)/.exec(expected)?.[1] ?? 0)));
}
