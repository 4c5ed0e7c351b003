// Reads the tables that mods edit out of the very schema that checks them.
import { rulesetSchema } from '../compile';
import { modManifestSchema } from '../schema/tables';
import { FIELD_MEANINGS } from './meanings-of-the-field';
import { MEANINGS } from './meanings';

export interface FieldInfo {
  readonly name: string;
  readonly luaType: string;
  /** In the words of its error message. */
  readonly expected: string;
  readonly isRequired: boolean;
  /** As Lua source. */
  readonly fallback?: string;
  readonly meaning: string;
}

export interface TableInfo {
  readonly name: string;
  /** The type of the table or, for a list, of its entries. */
  readonly type: string;
  readonly isList: boolean;
  readonly fields: readonly FieldInfo[];
  /** Where one field chooses what others an entry has: those others, for each choice. */
  readonly variants: readonly { readonly when: string; readonly fields: readonly FieldInfo[] }[];
}

/** As much of a valibot schema as is read here. A pipe carries the properties of its first schema too. */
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

/** Given as the only name of each list, so that a reference to that list shows itself. */
const REFERENCES = {
  materials: ["a material's SaveName"],
  devices: ["a device's or a weapon's SaveName"],
  projectiles: ["a projectile's SaveName"],
  pictures: ['the name of a PNG in the folder pictures'],
};
/** These are filled by functions and files, and not edited as tables. */
const NOT_EDITED = ['Scenario', 'Pictures', 'Map'];

/** By table, and then by field. Those under `Entry` hold in every table that does not say otherwise. */
export const ALL_MEANINGS: Readonly<Record<string, Readonly<Record<string, string>> | undefined>> = {
  ...MEANINGS,
  ...FIELD_MEANINGS,
};

function describeField(table: string, name: string, schema: Schema): FieldInfo {
  const { type, message, options = [] } = schema.wrapped ?? schema;
  const isReference = Object.values(REFERENCES).flat().includes(options[0]);
  const words = options.map((word) => `"${word}"`).join(' | ');
  return {
    name,
    luaType: isReference ? 'string' : words || type,
    expected: isReference ? options[0] : message,
    isRequired: !schema.wrapped,
    fallback: JSON.stringify(schema.default),
    meaning: ALL_MEANINGS[table]?.[name] ?? ALL_MEANINGS.Entry?.[name] ?? '',
  };
}

function describeFields(table: string, { entries }: Schema): FieldInfo[] {
  return Object.entries(entries).map(([name, schema]) => describeField(table, name, schema));
}

function describeTable(name: string, schema: Schema): TableInfo {
  const item = schema.pipe?.at(-1)?.item;
  const table = { name, type: item ? name.replace(/s$/, '') : name, isList: item !== undefined };
  const choose = item?.pipe?.at(-1)?.getter;
  if (!item || !choose) return { ...table, fields: describeFields(name, item ?? schema), variants: [] };

  const [[chooser, { options = [] }]] = Object.entries(item.entries);
  const kinds = options.map((word) => describeFields(name, choose({ [chooser]: word })));
  const isShared = (field: FieldInfo) =>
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

export function describeTables(): TableInfo[] {
  return Object.entries((rulesetSchema(REFERENCES) as unknown as Schema).entries)
    .filter(([name]) => !NOT_EDITED.includes(name))
    .map(([name, schema]) => describeTable(name, schema));
}

export function describeManifest(): FieldInfo[] {
  return describeFields('Manifest', modManifestSchema as unknown as Schema);
}

/** What `AddNode` takes after x and y. */
export function describeNodeOptions(): FieldInfo[] {
  const { Scenario } = (rulesetSchema(REFERENCES) as unknown as Schema).entries;
  return describeTable('Nodes', Scenario.entries.Nodes).fields.filter(({ name }) => !/^[XY]$/.test(name));
}
