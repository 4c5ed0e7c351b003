// If either of the first two tests fails, `npm run reference` rewrites its file.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { luaAnnotations, moddingReferenceMarkdown } from '../../src/content/reference/generate-docs';
import { luaFindFunctionDocs, LUA_FUNCTION_DOCS } from '../../src/content/reference/functions';
import {
  describeManifestFields,
  describeAddNodeOptions,
  describeLuaTables,
} from '../../src/content/reference/schema';
import { LUA_FIELD_DOCS } from '../../src/content/reference/field-docs';
import { loadErrorOf, loadWithMods, entryNamed } from './load-mods';

const DOC = 'docs/modding.md';
const MARK = '<!-- `npm run reference` writes all that follows, from the schema. -->';
const [written] = readFileSync(DOC, 'utf8').split(MARK);

test('the reference in docs/modding.md is what the schema gives; else run `npm run reference`', async () => {
  const options = { ...(await resolveConfig(DOC)), filepath: DOC };
  await expect(
    await format(`${written}${MARK}\n\n${moddingReferenceMarkdown()}`, options),
  ).toMatchFileSnapshot(`../../${DOC}`);
});

test("the starter mod's annotations are what the schema gives; else run `npm run reference`", async () => {
  await expect(luaAnnotations()).toMatchFileSnapshot('../../mods/starter/types/strutfall.lua');
});

test('every field is documented', () => {
  const unexplained = describeLuaTables().flatMap(({ name, fields, variants }) =>
    [...fields, ...variants.flatMap((each) => each.fields)]
      .filter(({ meaning }) => !meaning)
      .map((field) => `${name}.${field.name}`),
  );
  expect(unexplained).toEqual([]);
});

test('every documented field exists', () => {
  const tables = Object.fromEntries(
    describeLuaTables().map(({ name, fields, variants }) => [
      name,
      [...fields, ...variants.flatMap((each) => each.fields)],
    ]),
  );
  const fieldsOf = {
    ...tables,
    Manifest: describeManifestFields(),
    Nodes: describeAddNodeOptions(),
    Entry: Object.values(tables).flat(),
  };
  for (const [table, meanings] of Object.entries(LUA_FIELD_DOCS))
    expect(
      fieldsOf[table].map(({ name }) => name),
      table,
    ).toEqual(expect.arrayContaining(Object.keys(meanings)));
});

test("the functions described are those that the game adds to Lua's own", () => {
  const source = `
    local names = {}
    for name, value in pairs(_G) do
      if type(value) == "function" and name:find("^%u") then table.insert(names, name) end
    end
    error(table.concat(names, " "))`;
  const found = loadErrorOf({ m: { 'scenario.lua': source } })
    .split(' ')
    .slice(3);
  const finders = describeLuaTables()
    .filter(({ isList }) => isList)
    .flatMap(luaFindFunctionDocs);
  expect(found.toSorted()).toEqual([...LUA_FUNCTION_DOCS, ...finders].map(({ name }) => name).toSorted());
});

test("the tutorial's files make one working mod", () => {
  const blocks = [...written.matchAll(/```lua\n-- (\w+\.lua)\n(.*?)```/gs)];
  const files = Object.fromEntries(blocks.map(([, file, source]) => [file, source]));
  const { rules } = loadWithMods({ 'my-mod': files }, 'meadow');
  expect(entryNamed(rules.materials, 'oak')).toBeDefined();
  expect(rules.projectiles[entryNamed(rules.devices, 'catapult').weapon.projectile].saveName).toBe('boulder');
  expect(rules.scenario.nodes.map(({ name }) => name)).toContain('top');
});
