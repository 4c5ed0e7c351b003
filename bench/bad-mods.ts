// How long the built binary takes to timeRefusal each runaway mod, and the most memory that it holds meanwhile.
import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { zipSync } from 'fflate';
import { mustBeUnder, type BenchPartResult } from './figure';
import { maxOf } from './statistics';
import { mapValues } from './timing';

const BINARY = 'dist/cli/strutfall.js';
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;
const upvalues = Array.from({ length: 150 }, (_, at) => `u${at}`).join();

const RUNAWAY_SCRIPTS = {
  loop: 'while true do end',
  'loop under pcall': 'while true do pcall(function() while true do end end) end',
  recursion: 'local function deeper() return 1 + deeper() end deeper()',
  'recursion under pcall': 'local function deeper() pcall(deeper) pcall(deeper) end deeper()',
  'doubling string': 'local text = "x" while true do text = text .. text end',
  'many strings':
    'local all, text = {}, ("x"):rep(9000) while true do all[text .. #all] = 1 all[#all + 1] = 1 end',
  'many tables': 'local all = {} while true do all[#all + 1] = {} end',
  'wide tables':
    'local all, text = {}, ("x"):rep(9000) while true do all[#all + 1] = { text:byte(1, -1) } end',
  'many closures': `local f, ${upvalues} while true do local g = f f = function() return g, ${upvalues} end end`,
  'slow pattern': 'string.find(("a"):rep(40), ("a*"):rep(40) .. "b")',
  'slow balance': 'local text = ("("):rep(9000) while true do text:find("%b()") end',
  'wide gsub': 'local text = ("x"):rep(10000) text:gsub(".", { x = text })',
  'long comparisons': 'local a, b = ("x"):rep(9999), ("x"):rep(9999) while a == b do end',
  'slow to compile': `local a local b = ${'a and '.repeat(160_000)}a`,
  'slow to read back':
    'for _, list in ipairs({ Materials, Devices, Weapons }) do for at = 1, 50 do list[at] = list end end ' +
    'for _ = 1, 100 do RegisterApplyMod(print) end',
};

function zipBombs(): Uint8Array[] {
  const bomb = Buffer.from(zipSync({ 'mod.lua': Buffer.alloc(1e9) }, { level: 1 }));
  const understated = Buffer.from(bomb);
  understated.writeUInt32LE(100, understated.lastIndexOf('PK\x01\x02') + 24);
  return [bomb, understated];
}

function timeRefusal(file: string) {
  const startMs = performance.now();
  const { status, stdout } = spawnSync(process.execPath, ['--import', REPORT_USAGE, BINARY, 'check', file], {
    encoding: 'utf8',
  });
  const seconds = (performance.now() - startMs) / 1000;
  assert.equal(status, 1, `${file} was not refused.`);
  const { maxRSS } = JSON.parse(stdout.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  return { seconds, megabytes: maxRSS / 1024 };
}

export async function measure(): Promise<BenchPartResult> {
  const [bomb, understated] = zipBombs();
  const zips = {
    ...mapValues(RUNAWAY_SCRIPTS, (source) => zipSync({ 'scenario.lua': Buffer.from(source) })),
    'zip of 1 GB': bomb,
    'zip that hides its size': understated,
  };
  const folder = mkdtempSync(path.join(tmpdir(), 'strutfall-bad-mods-'));
  try {
    const refusals = Object.entries(zips).map(([name, zip]) => {
      const file = path.join(folder, `${name}.zip`);
      writeFileSync(file, zip);
      return timeRefusal(file);
    });
    return {
      figures: [
        mustBeUnder(
          `The slowest refusal of ${refusals.length} runaway mods`,
          maxOf(refusals.map(({ seconds }) => seconds)),
          's',
          5,
        ),
        mustBeUnder('The most memory held', maxOf(refusals.map(({ megabytes }) => megabytes)), 'MB', 1000),
      ],
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
