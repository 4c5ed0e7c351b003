// How long the built binary takes to refuse each runaway mod, and the most memory that it holds meanwhile.
// Run `node bench/bad-mods.js [FOLDER]`; with a folder, the zips are left there to try on the Mods page.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { zipSync } from 'fflate';

const BINARY = path.join(import.meta.dirname, '../dist/cli/strutfall.js');
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;
const upvalues = Array.from({ length: 150 }, (_, at) => `u${at}`).join();

const RUNAWAYS = {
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

const zips = Object.entries(RUNAWAYS).map(([name, source]) => [
  name,
  zipSync({ 'scenario.lua': Buffer.from(source) }),
]);
const bomb = Buffer.from(zipSync({ 'mod.lua': Buffer.alloc(1e9) }, { level: 1 }));
const liar = Buffer.from(bomb);
liar.writeUInt32LE(100, liar.lastIndexOf('PK\x01\x02') + 24);
zips.push(['zip of 1 GB', bomb], ['zip that hides its size', liar]);

const [kept] = process.argv.slice(2);
const folder = kept ?? mkdtempSync(path.join(tmpdir(), 'strutfall-bad-mods-'));
mkdirSync(folder, { recursive: true });
const rows = zips.map(([name, zip]) => {
  const file = path.join(folder, `${name}.zip`);
  writeFileSync(file, zip);
  const startMs = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, BINARY, 'check', file],
    { encoding: 'utf8' },
  );
  const seconds = (performance.now() - startMs) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout.trim().split('\n').at(-1));
  if (status !== 1) process.exitCode = 1;
  return {
    name,
    seconds: Number(seconds.toFixed(1)),
    processorSeconds: Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(1)),
    megabytes: Math.round(maxRSS / 1024),
    message: stderr
      .replace(/^.*?\.lua: /, '')
      .slice(0, 50)
      .trim(),
  };
});
console.table(rows);
if (!kept) rmSync(folder, { recursive: true });
