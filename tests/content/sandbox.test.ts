import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PER_FORT_LIMITS } from '../../src/sim';
import { loadErrorOf, loadWithMods } from './load-mods';

// With the clock stopped, only the step and memory limits can end a script, so a busy machine changes nothing.
beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.restoreAllMocks().useRealTimers());

const TOO_LARGE = /^m\/scenario.lua: line 1: it makes more than 300 MB/;
const TOO_LONG = /^m\/scenario.lua: line 1: it runs for too long/;
const UPVALUES = Array.from({ length: 100 }, (_, index) => `u${index}`).join();
const LONG_STRING = /^m\/scenario.lua: line 1: it makes a string of more than 10000 bytes/;

test.each('io os require package debug coroutine load loadfile xpcall string.dump math.random'.split(' '))(
  'there is no %s, in mod.lua or any other file',
  (name) => {
    const source = `error(type(${name}))`;
    expect(loadErrorOf({ m: { 'mod.lua': source } })).toBe('m/mod.lua: line 1: nil');
    expect(loadErrorOf({ m: { 'scenario.lua': source } })).toBe('m/scenario.lua: line 1: nil');
  },
);

test.each([
  ['while true do end', TOO_LONG],
  ['while true do pcall(function() while true do end end) end', TOO_LONG],
  ['return pcall(function() while true do end end)', TOO_LONG],
  ['string.find(("a"):rep(40), ("a*"):rep(40) .. "b")', TOO_LONG],
  ['pcall(string.gsub, ("a"):rep(9000), "^.-.-.-.-b", "")', TOO_LONG],
  ['table.insert(setmetatable({}, { __len = function() return 2000000000 end }), 1, 1)', TOO_LONG],
  ['table.concat(setmetatable({}, { __index = function() return "x" end }), "", 1, 2000000000)', LONG_STRING],
  ['string.gsub(("a"):rep(200), ".", ("b"):rep(200))', LONG_STRING],
  [`local f, ${UPVALUES} while true do local g = f f = function() return g, ${UPVALUES} end end`, TOO_LARGE],
  ['local function again() return again() end again()', TOO_LONG],
  ['table.move({}, 1, 2000000000, 2)', TOO_LONG],
  ['local all = {} while true do all[#all + 1] = {} end', TOO_LARGE],
  ['local all, text = {}, ("x"):rep(9000) while true do all[#all + 1] = text .. #all end', TOO_LARGE],
  ['local text = "x" while true do text = text .. text end', LONG_STRING],
  ['Text = "x" while true do pcall(function() Text = Text .. Text .. Text end) end', LONG_STRING],
  ['local text = ("x"):rep(2000000000)', LONG_STRING],
  [
    'local function deeper() return 1 + deeper() end deeper()',
    /^m\/scenario.lua: line 1: .*(overflow|too long)/,
  ],
  [
    'local t = setmetatable({}, { __index = function(t, k) return t[k] .. "" end }) return t.x',
    /^m\/scenario.lua: .*overflow/,
  ],
  [`return ${'('.repeat(5000)}1${')'.repeat(5000)}`, /^m\/scenario.lua: .*(levels|overflow)/],
  [
    'local function again() RegisterApplyMod(again) end again()',
    /^m\/scenario.lua: RegisterApplyMod is called more/,
  ],
  ['for at = 1, 100 do Physics["x" .. at] = Physics end', /^m\/scenario.lua: Physics/],
  ['\u001bLua', /^m\/scenario.lua: attempt to load a binary chunk/],
])('runaway script %# is stopped with an error', (source, expected) => {
  expect(loadErrorOf({ m: { 'scenario.lua': source } })).toMatch(expected);
});

test('the limits leave room for two forts of the largest size', () => {
  const source = `
    for _, team in ipairs({ "left", "right" }) do
      local nodes = {}
      for at = 1, ${PER_FORT_LIMITS.struts / 2} do
        nodes[at] = AddNode(at / 5, at % 2, { Name = team .. at, Team = team, Foundation = at % 2 == 0 })
        for back = 1, math.min(2, at - 1) do AddStrut(nodes[at - back], nodes[at], "wood") end
      end
    end`;
  expect(loadWithMods({ m: { 'scenario.lua': source } }).rules.scenario.struts).toHaveLength(
    2 * (PER_FORT_LIMITS.struts - 3),
  );
});

test('the time limit stops a mod that is within the step limit, and never the base game', () => {
  let nowMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += 10));
  expect(loadWithMods({}).rules.materials).not.toEqual([]);
  expect(loadErrorOf({ m: { 'scenario.lua': 'for at = 1, 100000 do end' } })).toMatch(TOO_LONG);
});

test.each([
  'select(2, ("k = v"):match("^(%w+)%s*=%s*(%w+)$")) == "v"',
  '("a.b"):find(".", 1, true) == 2 and ("f(a(b))"):match("%b()") == "(a(b))"',
  '("machine-gun"):gsub("^(%l)", string.upper) == "Machine-gun" and ("a b"):gmatch("%a")() == "a"',
  '(function(t) table.insert(t, 2, "x") table.insert(t, "z") return table.concat(t, "-") end)({ 1, 2 }) == "1-x-2-z"',
  '(function(t) return table.remove(t, 1) .. table.remove(t) .. #t .. t[1] end)({ "a", "b", "c" }) == "ac1b"',
  'table.remove({}) == nil and not pcall(table.insert, {}, 3, 1) and not pcall(table.concat, { 1, {} })',
  '(function(t) table.sort(t) return table.concat(t) end)({ 3, 1, 2 }) == "123"',
  '(function(t) table.sort(t, function(a, b) return a > b end) return table.concat(t) end)({ 3, 1, 2 }) == "321"',
  'table.concat(table.move({ 1, 2, 3 }, 1, 3, 2)) == "1123" and select("#", table.unpack({ 1, 2, 3 }, 2)) == 2',
])('the sandboxed library functions still give %s', (claim) => {
  expect(loadErrorOf({ m: { 'scenario.lua': `error(tostring(${claim}))` } })).toBe(
    'm/scenario.lua: line 1: true',
  );
});
