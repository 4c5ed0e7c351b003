import { FUNCTIONS, finderFunctions, signatureOf } from './functions';
import {
  describeManifest,
  describeNodeOptions,
  describeTables,
  type FieldInfo,
  type TableInfo,
} from './schema';

const code = (text: string) => `\`${text}\``;

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heads, heads.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function fieldTable(fields: readonly FieldInfo[]): string {
  const hasDefaults = fields.some(({ isRequired }) => !isRequired);
  const rows = fields.map(({ name, expected, isRequired, fallback, meaning }) => [
    code(name),
    expected.replace('a number from ', ''),
    ...(hasDefaults ? [isRequired ? 'required' : fallback ? code(fallback) : 'none'] : []),
    meaning,
  ]);
  return table(['Field', 'Takes', ...(hasDefaults ? ['Default'] : []), 'Meaning'], rows);
}

function section(info: TableInfo, earlier: readonly TableInfo[]): string[] {
  const isAmong = (fields: readonly FieldInfo[]) => (field: FieldInfo) =>
    fields.some((other) => JSON.stringify(other) === JSON.stringify(field));
  const parent = earlier.find(({ fields }) => fields.every(isAmong(info.fields)));
  const finders = finderFunctions(info).map((each) => code(signatureOf(each)));
  return [
    `### ${info.name}`,
    info.isList ? `A list. ${finders.join(' gives an entry and ')} its index, or ${code('nil')}.` : '',
    parent ? `An entry has every field of [${parent.name}](#${parent.name.toLowerCase()}), and these:` : '',
    fieldTable(info.fields.filter((field) => !isAmong(parent?.fields ?? [])(field))),
    ...info.variants.flatMap(({ when, fields }) => [`With ${code(when)}:`, fieldTable(fields)]),
  ];
}

/** The reference of docs/modding.md. */
export function referenceMarkdown(): string {
  const parts = [
    '### Functions',
    table(
      ['Function', 'Does'],
      FUNCTIONS.map((each) => [code(signatureOf(each)), each.does]),
    ),
    `The options of ${code('AddNode')}:`,
    fieldTable(describeNodeOptions()),
    '### mod.lua',
    fieldTable(describeManifest()),
    ...describeTables().flatMap((info, at, all) => section(info, all.slice(0, at))),
  ];
  return parts.filter(Boolean).join('\n\n');
}
