import { lauxlib, lua, lualib, to_luastring, type State } from 'fengari';
import { ContentError } from '../problems';
import { limitWork } from './limits';
import { PRELUDE } from './prelude';

const MOST_VALUES_READ = 300_000;
const BYTES_PER_VALUE = 16;
const DEEPEST_TABLE = 6;
/** How many calls up from an error to look for a line of the author's. */
const DEEPEST_BLAME = 20;

const IN_A_FILE = /^file#(\d+):(\d+): (.*)$/s;
const IN_THE_PRELUDE = /^prelude:\d+: /;

const LIBRARIES = {
  _G: lualib.luaopen_base,
  math: lualib.luaopen_math,
  string: lualib.luaopen_string,
  table: lualib.luaopen_table,
};

const utf8 = new TextDecoder();

/** A Lua state with no way to files, the network or the process, and a limit on how long it runs. */
export class LuaMachine {
  private readonly state = lauxlib.luaL_newstate();
  private readonly files: string[] = [];
  private valuesRead = 0;

  /** `functions` become globals, each from a number to a number. */
  constructor(functions: Readonly<Record<string, (argument: number) => number>> = {}) {
    for (const [name, open] of Object.entries(LIBRARIES)) {
      lauxlib.luaL_requiref(this.state, to_luastring(name), open, 1);
      lua.lua_pop(this.state, 1);
    }
    for (const [name, compute] of Object.entries(functions)) this.defineFunction(name, compute);
    this.runChunk(PRELUDE, 'prelude', 'the loader');
    limitWork(this.state);
  }

  /** Runs source text, never bytecode. An error that names no file is blamed on `file`. */
  run(source: string, file: string): void {
    // Lua shortens long chunk names in its messages, so it gets a number that stands for the file.
    this.runChunk(source, `file#${this.files.push(file) - 1}`, file);
  }

  private runChunk(source: string, chunkName: string, file: string): void {
    const { state } = this;
    const bytes = to_luastring(source);
    lua.lua_pushjsfunction(state, placeError);
    const isOk =
      lauxlib.luaL_loadbufferx(
        state,
        bytes,
        bytes.length,
        to_luastring(`=${chunkName}`),
        to_luastring('t'),
      ) === lua.LUA_OK && lua.lua_pcall(state, 0, 0, -2) === lua.LUA_OK;
    if (isOk) return lua.lua_pop(state, 1);
    const message = errorOnTop(state);
    const [, chunk, line, rest] = IN_A_FILE.exec(message) ?? [];
    throw new ContentError([
      chunk
        ? { file: this.files[Number(chunk)] ?? file, message: `line ${line}: ${rest}` }
        : { file, message },
    ]);
  }

  private defineFunction(name: string, compute: (argument: number) => number): void {
    lua.lua_pushjsfunction(this.state, (state) => {
      lua.lua_pushnumber(state, compute(lauxlib.luaL_checknumber(state, 1)));
      return 1;
    });
    lua.lua_setglobal(this.state, to_luastring(name));
  }

  /** A global as plain data, read without running any Lua. What is not plain data becomes null. */
  read(name: string): unknown {
    const { state } = this;
    this.valuesRead = 0;
    lua.lua_pushglobaltable(state);
    lua.lua_pushstring(state, to_luastring(name));
    lua.lua_rawget(state, -2);
    const value = this.readTop(0);
    lua.lua_pop(state, 2);
    return value;
  }

  private readTop(depth: number): unknown {
    const { state } = this;
    switch (lua.lua_type(state, -1)) {
      case lua.LUA_TNIL:
        return undefined;
      case lua.LUA_TBOOLEAN:
        return lua.lua_toboolean(state, -1);
      case lua.LUA_TNUMBER:
        return lua.lua_tonumber(state, -1);
      case lua.LUA_TSTRING:
        this.valuesRead += lua.lua_rawlen(state, -1) / BYTES_PER_VALUE;
        return utf8.decode(lua.lua_tolstring(state, -1)!);
      case lua.LUA_TTABLE:
        return depth < DEEPEST_TABLE ? this.readTable(depth) : null;
      default:
        return null;
    }
  }

  /** A table keyed by numbers alone becomes a list, closing up the holes that `Materials[i] = nil` leaves. */
  private readTable(depth: number): unknown {
    const { state } = this;
    lua.lua_checkstack(state, 3);
    const entries: [unknown, unknown][] = [];
    lua.lua_pushnil(state);
    while (lua.lua_next(state, -2)) {
      if (++this.valuesRead > MOST_VALUES_READ) {
        lua.lua_pop(state, 2);
        return null;
      }
      const value = this.readTop(depth + 1);
      lua.lua_pop(state, 1);
      entries.push([this.readTop(DEEPEST_TABLE), value]);
    }
    if (!entries.every(([key]) => typeof key === 'number'))
      return Object.fromEntries(entries as [string, unknown][]);
    return entries.toSorted(([first], [second]) => Number(first) - Number(second)).map(([, value]) => value);
  }
}

function errorOnTop(state: State): string {
  const raised = lua.lua_tolstring(state, -1);
  return raised ? utf8.decode(raised) : 'an error was raised that is not text';
}

/** An error inside a library function or the prelude is placed on the author's line that led to it. */
function placeError(state: State): number {
  const message = errorOnTop(state).replace(IN_THE_PRELUDE, '');
  let place = '';
  for (let level = 1; level <= DEEPEST_BLAME && !IN_A_FILE.test(place + message); level++) {
    lauxlib.luaL_where(state, level);
    place = errorOnTop(state);
    lua.lua_pop(state, 1);
  }
  lua.lua_pushstring(state, to_luastring(IN_A_FILE.test(place) ? place + message : message));
  return 1;
}
