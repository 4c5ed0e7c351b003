// Describes the Lua tables and their fields, by inspecting the schema that checks them.
import { rulesetSchema } from '../compile';
import { modManifestSchema } from '../schema/tables';
import { LUA_FIELD_DOCS } from './field-docs';

export type LuaFieldInfo = ReturnType<typeof describeFields>[number];
export type LuaTableInfo = ReturnType<typeof describeTable>;

/** The properties of a valibot schema that are read here. A pipe has those of its first schema too. */
interface Schema {
  readonly type: string;
  readonly message: string;
  readonly entries: Readonly<Record<string, Schema>>;
  readonly pipe?: readonly Schema[];
  readonly item?: Schema;
  readonly wrapped?: Schema;
  readonly default?: unknown;
  readonly options?: readonly string[];
  readonly getter?: (input: unknown) => Schema;
}

/** Placeholders, one for each list. A field that accepts a placeholder is a reference to that list. */
const REFERENCES = {
  materials: ["a material's SaveName"],
  devices: ["a device's or a weapon's SaveName"],
  projectiles: ["a projectile's SaveName"],
  pictures: ['the name of a PNG in the folder pictures'],
};
/** The tables that functions and files fill, which mods do not edit directly. */
const NOT_EDITED = ['Scenario', 'Pictures', 'Map'];

function describeFields(table: string, { entries }: Schema) {
  return Object.entries(entries).map(([name, schema]) => {
    const { type, message, options = [] } = schema.wrapped ?? schema;
    const isReference = Object.values(REFERENCES).flat().includes(options[0]);
    return {
      name,
      luaType: isReference ? 'string' : options.map((word) => `"${word}"`).join(' | ') || type,
      /** The values that the field takes, in the words of its error message. */
      expected: isReference ? options[0] : message,
      isRequired: !schema.wrapped,
      /** The default value, as Lua source. */
      fallback: JSON.stringify(schema.default) as string | undefined,
      meaning: LUA_FIELD_DOCS[table]?.[name] ?? LUA_FIELD_DOCS.Entry?.[name] ?? '',
    };
  });
}

/**
 * `type` names the Lua type of the table or, for a list, of its entries. If one field decides which other fields an
 * entry has, `variants` lists those fields for each of its values.
 */
function describeTable(name: string, schema: Schema) {
  const item = schema.pipe?.at(-1)?.item;
  const table = { name, type: item ? name.replace(/s$/, '') : name, isList: item !== undefined };
  const choose = item?.pipe?.at(-1)?.getter;
  if (!item || !choose) return { ...table, fields: describeFields(name, item ?? schema), variants: [] };

  const [[chooser, { options = [] }]] = Object.entries(item.entries);
  const kinds = options.map((word) => describeFields(name, choose({ [chooser]: word })));
  const isShared = (field: LuaFieldInfo) =>
    kinds.every((kind) => kind.some((other) => other.name === field.name));
  return {
    ...table,
    fields: kinds[0]
      .filter(isShared)
      .map((field) => (field.name === chooser ? describeFields(name, item)[0] : field)),
    variants: kinds.map((kind, at) => ({
      when: `${chooser} = "${options[at]}"`,
      fields: kind.filter((field) => !isShared(field)),
    })),
  };
}

const tableSchemas = () => (rulesetSchema(REFERENCES) as unknown as Schema).entries;

export function describeLuaTables(): LuaTableInfo[] {
  return Object.entries(tableSchemas())
    .filter(([name]) => !NOT_EDITED.includes(name))
    .map(([name, schema]) => describeTable(name, schema));
}

export const describeManifestFields = () =>
  describeFields('Manifest', modManifestSchema as unknown as Schema);

/** The options that `AddNode` takes after x and y. */
export const describeAddNodeOptions = () =>
  describeTable('Nodes', tableSchemas().Scenario.entries.Nodes).fields.filter(
    ({ name }) => !/^[XY]$/.test(name),
  );

const allFields = () => [
  ...describeLuaTables().flatMap((table) => [table, ...table.variants].flatMap(({ fields }) => fields)),
  ...describeAddNodeOptions(),
];

export const knownFieldNames = () => [...new Set(allFields().map(({ name }) => name))];

export const isStringField = (field: string) =>
  [...allFields(), ...describeManifestFields()].some(
    ({ name, luaType }) => name === field && /^(string|")/.test(luaType),
  );

/** The largest number that any field of that name takes. Undefined if there is no such field. */
export function maxValueOfLuaField(field: string): number | undefined {
  const limits = allFields().filter(({ name }) => name === field);
  if (limits.length === 0) return undefined;
  return Math.max(...limits.map(({ expected }) => Number(/ to ([\d.]+)/.exec(expected)?.[1] ?? 0)));
}
