// Generates the modding reference and the Lua type annotations, for `npm run reference`.
import { luaFindFunctionDocs, LUA_FUNCTION_DOCS, luaSignatureOf, type LuaFunctionInfo } from './functions';
import { describeAddNodeOptions, describeLuaTables, describeManifestFields } from './schema';
import type { LuaFieldInfo, LuaTableInfo } from './schema';

const code = (text: string) => `\`${text}\``;

function table(heads: readonly string[], rows: readonly (readonly string[])[]) {
  return [heads, heads.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function fieldTable(fields: readonly LuaFieldInfo[]) {
  const hasDefaults = fields.some(({ isRequired }) => !isRequired);
  const rows = fields.map(({ name, expected, isRequired, fallback, meaning }) => [
    code(name),
    expected.replace('a number from ', ''),
    ...(hasDefaults ? [isRequired ? 'required' : fallback ? code(fallback) : 'none'] : []),
    meaning,
  ]);
  return table(['Field', 'Takes', ...(hasDefaults ? ['Default'] : []), 'Meaning'], rows);
}

function section(info: LuaTableInfo, earlier: readonly LuaTableInfo[]) {
  const isAmong = (fields: readonly LuaFieldInfo[]) => (field: LuaFieldInfo) =>
    fields.some((other) => JSON.stringify(other) === JSON.stringify(field));
  const parent = earlier.find(({ fields }) => fields.every(isAmong(info.fields)));
  const finders = luaFindFunctionDocs(info).map((each) => code(luaSignatureOf(each)));
  return [
    `### ${info.name}`,
    info.isList ? `A list. ${finders.join(' gives an entry and ')} its index, or ${code('nil')}.` : '',
    parent ? `An entry has every field of [${parent.name}](#${parent.name.toLowerCase()}), and these:` : '',
    fieldTable(info.fields.filter((field) => !isAmong(parent?.fields ?? [])(field))),
    ...info.variants.flatMap(({ when, fields }) => [`With ${code(when)}:`, fieldTable(fields)]),
  ];
}

/** The generated section of docs/modding.md. */
export function moddingReferenceMarkdown(): string {
  const functionRows = LUA_FUNCTION_DOCS.map((each) => [code(luaSignatureOf(each)), each.does]);
  const parts = [
    '### Functions',
    table(['Function', 'Does'], functionRows),
    `The options of ${code('AddNode')}:`,
    fieldTable(describeAddNodeOptions()),
    '### mod.lua',
    fieldTable(describeManifestFields()),
    ...describeLuaTables().flatMap((info, at, all) => section(info, all.slice(0, at))),
  ];
  return parts.filter(Boolean).join('\n\n');
}

function explain({ meaning, expected, fallback }: LuaFieldInfo) {
  return `${meaning && `${meaning}. `}Takes ${expected}${fallback ? `; default ${fallback}` : ''}.`;
}

function annotateClass(type: string, fields: readonly LuaFieldInfo[]) {
  return [
    `---@class (exact) ${type}`,
    ...fields.map(
      (field) => `---@field ${field.name}${field.isRequired ? '' : '?'} ${field.luaType} # ${explain(field)}`,
    ),
  ];
}

function annotateFunction(info: LuaFunctionInfo) {
  return [
    `---${info.does}`,
    ...(info.returns === 'T' ? ['---@generic T'] : []),
    ...Object.entries(info.parameters).map(([name, type]) => `---@param ${name} ${type}`),
    ...(info.returns ? [`---@return ${info.returns}`] : []),
    `function ${luaSignatureOf(info)} end`,
  ];
}

function annotateTable(info: LuaTableInfo) {
  const { name, type, isList, fields, variants } = info;
  const sometimes = variants.flatMap(({ when, fields: own }) =>
    own.map((field) => ({ ...field, isRequired: false, meaning: `With ${when}: ${field.meaning}` })),
  );
  return [
    annotateClass(type, [...fields, ...sometimes]),
    [`---@type ${type}${isList ? '[]' : ''}`, `${name} = nil`],
    ...(isList ? luaFindFunctionDocs(info).map(annotateFunction) : []),
  ];
}

/** A definition file for the Lua language server. */
export function luaAnnotations(): string {
  const blocks = [
    [
      '---@meta',
      '-- Types for the Lua language server. The game never runs this file; `npm run reference` writes it.',
    ],
    ...describeManifestFields().map((field) => [
      `---In mod.lua. ${explain(field)}`,
      `---@type ${field.luaType}`,
      `${field.name} = nil`,
    ]),
    ['---The mod\'s own folder, as in `dofile(path .. "/helpers.lua")`.', '---@type string', 'path = nil'],
    ...describeLuaTables().flatMap(annotateTable),
    annotateClass('NodeOptions', describeAddNodeOptions()),
    ...LUA_FUNCTION_DOCS.map(annotateFunction),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
