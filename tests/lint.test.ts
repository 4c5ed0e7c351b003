// The project's own lint rules, tried on planted files in a scratch copy of its configuration.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const ROOT = path.join(import.meta.dirname, '..');

const PLANTED = [
  ['src/sim', "export * from '../view/draw';", ['import-arrows']],
  ['src/sim', "export const lazy = () => import('phaser');", ['import-arrows']],
  ['src/fixed', "export type { World } from '../sim';", ['import-arrows']],
  ['net', "export * from '../src/sim';", ['import-arrows']],
  ['src/match', "export * from '../../net/online';", ['import-arrows']],
  ['src/bot', "export * from 'node:fs';", ['import-arrows']],
  ['src/scenes', "export * from '../ui/app';", ['import-arrows']],
  ['src/unknown', "export * from '../sim';", ['import-arrows']],
  ['src/sim', 'export const y = Math.sin(1);', ['exact-maths']],
  ['src/sim', 'export const { pow } = Math;', ['exact-maths']],
  ['src/bot', 'export const y = Math.random();', ['exact-maths']],
  ['src/sim', 'export const square = (x: number) => x ** 2;', ['exact-maths']],
  ['src/sim', 'export const now = Date.now();', ['no-restricted-globals']],
  ['src/sim', 'export const now = performance.now();', ['no-undef']],
  ['net', 'export const timer = setTimeout(() => {}, 1);', ['no-undef']],
  ['src/content', 'export const { title } = document;', ['no-restricted-globals']],
  ['src/bot', 'export const first = (map) => map.terrain.coarseHeights[0];', ['ground-queries']],
  ['src/ui', 'export const first = ({ heights }) => heights[0];', ['ground-queries']],
  ['src/view/terrain', 'export const first = (map) => map.terrain.coarseHeights[0];', []],
  ['src/sim', "export * from '../fixed';\nexport const y = Math.trunc(Math.sqrt(2));", []],
  ['src/view', 'export const y = Math.sin(performance.now()) ** 2;', []],
].map(([folder, source, rules], at) => ({ folder, source, rules, file: `${folder}/planted-${at}.ts` }));

/** Two files that import each other's types. */
const CYCLE = ['first', 'second'].map((name, at, names) => ({
  folder: 'src/sim',
  file: `src/sim/${name}.ts`,
  source: `import type { T${1 - at} } from './${names[1 - at]}';\nexport type T${at} = { other: T${1 - at} };`,
  rules: ['no-cycle'],
}));
PLANTED.push(...CYCLE);

let diagnostics;

beforeAll(() => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'strutfall-lint-'));
  for (const name of ['.oxlintrc.json', '.lint']) {
    cpSync(path.join(ROOT, name), path.join(cwd, name), { recursive: true });
  }
  for (const { folder, file, source } of PLANTED) {
    mkdirSync(path.join(cwd, folder), { recursive: true });
    writeFileSync(path.join(cwd, file), source);
  }
  const oxlint = path.join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { status, stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], {
    cwd,
    encoding: 'utf8',
  });
  rmSync(cwd, { recursive: true });
  expect(status).toBe(1);
  ({ diagnostics } = JSON.parse(stdout));
}, 60_000);

test.each(PLANTED)('in $folder, $source breaks $rules', ({ file, rules }) => {
  const found = diagnostics.filter(({ filename }) => path.normalize(filename) === path.normalize(file));
  expect(found.map(({ code }) => /\((.*)\)/.exec(code)[1])).toEqual(rules);
});
