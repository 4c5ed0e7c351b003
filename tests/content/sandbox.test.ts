import { expect, test } from 'vitest';
import { CAPACITY } from '../../src/sim';
import { errorOf, load } from './layers';

const TOO_LONG = /^m\/scenario.lua: line 1: it runs for too long/;
const LONG_STRING = /^m\/scenario.lua: line 1: it makes a string of more than 10000 bytes/;

test.each(
  'io os require package debug coroutine load loadfile dofile xpcall string.dump math.random'.split(' '),
)('there is no %s, in mod.lua or any other file', (name) => {
  const source = `error(type(${name}))`;
  expect(errorOf({ m: { 'mod.lua': source } })).toBe('m/mod.lua: line 1: nil');
  expect(errorOf({ m: { 'scenario.lua': source } })).toBe('m/scenario.lua: line 1: nil');
});

test.each([
  ['while true do end', TOO_LONG],
  ['while true do pcall(function() while true do end end) end', TOO_LONG],
  ['while true do FindMaterial("none") end', TOO_LONG],
  ['local function again() return again() end again()', TOO_LONG],
  ['table.move({}, 1, 2000000000, 2)', TOO_LONG],
  ['local all = {} while true do all[#all + 1] = {} end', TOO_LONG],
  ['local all, text = {}, ("x"):rep(9000) while true do all[#all + 1] = text .. #all end', TOO_LONG],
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
])('runaway %# ends in a message', (source, expected) => {
  expect(errorOf({ m: { 'scenario.lua': source } })).toMatch(expected);
});

test('the limits leave room for two forts of the largest size', () => {
  const source = `
    for _, team in ipairs({ "left", "right" }) do
      local nodes = {}
      for at = 1, ${CAPACITY.struts / 2} do
        nodes[at] = AddNode(at / 5, at % 2, { Name = team .. at, Team = team, Foundation = at % 2 == 0 })
        for back = 1, math.min(2, at - 1) do AddStrut(nodes[at - back], nodes[at], "wood") end
      end
    end`;
  expect(load({ m: { 'scenario.lua': source } }).rules.scenario.struts).toHaveLength(
    2 * (CAPACITY.struts - 3),
  );
});
