import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';

const ROOT = path.join(import.meta.dirname, '../..');

const LINES = [
  [`import { METRE, type Distance, type Ticks } from ${JSON.stringify(path.join(ROOT, 'src/fixed'))};`],
  [`import { World, type Player } from ${JSON.stringify(path.join(ROOT, 'src/sim'))};`],
  ['const world = new World();'],
  ['const sum: Distance = world.nodes.x[0] + 2 * METRE;'],
  ['const ticks: Ticks = METRE;', 'refused'],
  ['const distance: Distance = world.tick;', 'refused'],
  ['world.struts.readyTick[0] = world.struts.length[0];', 'refused'],
  ['const player: Player = world.struts.fort[0];', 'refused'],
  ['world.fortOf(world.teamOf(0));', 'refused'],
];

test('the compiler tells ticks from distances, and players from forts and teams', () => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'strutfall-types-'));
  writeFileSync(path.join(cwd, 'mixed.ts'), LINES.map(([source]) => source).join('\n'));
  const tsc = [
    path.join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--pretty',
    'false',
    'mixed.ts',
  ];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  const refusedLines = [...stdout.matchAll(/^mixed\.ts\((\d+),/gm)].map(([, line]) => Number(line));
  expect(refusedLines).toEqual(LINES.flatMap(([, verdict], at) => (verdict ? at + 1 : [])));
});
