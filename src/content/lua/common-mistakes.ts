// Hints for the mistakes of people who are used to other languages, or to the Lua 5.1 of the game Forts.

const inLua53 = (form: string) => `in Lua 5.3, write ${form}`;
const hintForAll = (names: string, hint: string) => names.split(' ').map((name) => [name, hint] as const);

/** The hint for each function or library that mods do not have. */
export const MISSING_FUNCTION_HINTS: Readonly<Record<string, string>> = {
  unpack: inLua53('table.unpack(list)'),
  'table.getn': inLua53('#list'),
  'table.maxn': inLua53('#list'),
  'table.setn': 'in Lua 5.3 a list knows its own length, so take it out',
  'table.foreach': inLua53('for key, value in pairs(list) do … end'),
  'table.foreachi': inLua53('for index, value in ipairs(list) do … end'),
  'string.gfind': inLua53('string.gmatch(text, pattern)'),
  'math.pow': inLua53('x ^ y'),
  'math.atan2': inLua53('math.atan(y, x)'),
  'math.mod': inLua53('math.fmod(x, y)'),
  'math.log10': inLua53('math.log(x, 10)'),
  'math.ldexp': inLua53('x * 2.0 ^ exponent'),
  'math.frexp': inLua53('math.floor(math.log(x, 2)) + 1 for the exponent'),
  'math.cosh': inLua53('(math.exp(x) + math.exp(-x)) / 2'),
  'math.sinh': inLua53('(math.exp(x) - math.exp(-x)) / 2'),
  'math.tanh': inLua53('1 - 2 / (math.exp(2 * x) + 1)'),
  'math.round': 'write math.floor(x + 0.5)',
  Log: 'use print',
  xpcall: 'mods do not have it; use pcall',
  ...Object.fromEntries([
    ...hintForAll('bit bit32', inLua53('the operators & | ~ << >>')),
    ...hintForAll('setfenv getfenv', inLua53('_ENV')),
    ...hintForAll(
      'require loadfile module',
      'to run another file of the mod, write dofile(path .. "/name.lua")',
    ),
    ...hintForAll(
      'load loadstring io os debug package coroutine utf8 collectgarbage gcinfo newproxy math.random math.randomseed string.dump string.pack',
      'mods do not have it',
    ),
  ]),
};

/** Each row is a pattern for Lua's error, an optional one for the failing line and the line before, and the hint. */
export const LUA_ERROR_HINTS: readonly (readonly [RegExp, RegExp | undefined, string])[] = [
  [/ near /, /\b\d+[ _']\d{3}\b/, 'write a number with nothing between its digits'],
  [/near '`'/, /```/, 'take out the lines with ```, which are no part of the code'],
  [/malformed number/, /\d\.\d{3}\.\d/, 'write a number with nothing between its digits'],
  [/malformed number/, undefined, 'write the number alone, with no unit'],
  [/ near /, /= *[\d.]+ *%\s*(,|$)/m, 'write a share as a fraction, such as 0.5 for 50%'],
  [
    / near /,
    /= *[\d.]+ *(?!end|do|then|or|and|x)[a-zA-Z/]{1,7}\s*(,|$)/m,
    'write the number alone, with no unit',
  ],
  [/symbol near '='/, /^\s*\w+\.[\w.]+ *=.*,\s*\n/, 'outside { }, no comma goes between lines'],
  [/near '=='/, undefined, 'one = sets a value, and two compare'],
  [/ near /, /\w *: *[\d"{-]/, 'a value is set with =, and not with :'],
  [/length of a nil|near '#/, /= *#[\da-f]{6}\b/i, 'a colour goes in quotes'],
  [/arithmetic on a nil| near /, /\/\/ *[a-z]/i, 'a comment starts with --'],
  [/call a table value/, /\bin +\w+ +do\b/, 'write for index, entry in ipairs(list) do'],
  [/index a number value \(local/, /\bfor +\w+ +in +i?pairs/, 'write for index, entry in ipairs(list) do'],
  [/arithmetic on a string/, /"" *\+|\+ *""/, 'Lua joins text with .. and not with +'],
  [/AddNode expects a table/, /\d,\d/, 'write a fraction with a point, as in 1.5'],
  [/'\}' expected.* near '/, undefined, 'is a comma missing before it?'],
  [/symbol near '(\/\/?|#)'/, undefined, 'a comment starts with --'],
  [/symbol near '\)'/, /\bend *\)/, 'is an end missing before it?'],
  [/near '!'/, undefined, 'Lua writes != as ~=, and ! as not'],
  [/syntax error near '[-+*/]'/, undefined, 'Lua has no += or the like: write x = x + 1'],
  [/global 'arg'/, undefined, inLua53('{ ... }')],
  [/'format'.*no integer/, undefined, inLua53('%.0f, and not %d, for a number with a fraction')],
];
