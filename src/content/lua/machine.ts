import { lauxlib, lua, lualib, to_luastring, type State } from 'fengari';
import { ContentError } from '../problems';

/** For all files together. The base game takes a few thousand; a full-sized scenario under a million. */
const MOST_INSTRUCTIONS = 10_000_000;
const MOST_VALUES_READ = 300_000;
const DEEPEST_TABLE = 6;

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

  constructor() {
    for (const [name, open] of Object.entries(LIBRARIES)) {
      lauxlib.luaL_requiref(this.state, to_luastring(name), open, 1);
      lua.lua_pop(this.state, 1);
    }
    lua.lua_sethook(this.state, stopEndlessLoop, lua.LUA_MASKCOUNT, MOST_INSTRUCTIONS);
  }

  /** Runs source text, never bytecode. An error that names no file is blamed on `file`. */
  run(source: string, file: string): void {
    const { state } = this;
    const bytes = to_luastring(source);
    // Lua shortens long chunk names in its messages, so it gets a number that stands for the file.
    const chunkName = to_luastring(`=file#${this.files.push(file) - 1}`);
    const isOk =
      lauxlib.luaL_loadbufferx(state, bytes, bytes.length, chunkName, to_luastring('t')) === lua.LUA_OK &&
      lua.lua_pcall(state, 0, 0, 0) === lua.LUA_OK;
    if (isOk) return;
    const raised = lua.lua_tolstring(state, -1);
    const message = raised ? utf8.decode(raised) : 'an error was raised that is not text';
    const [, chunk, line, rest] = /^file#(\d+):(\d+): (.*)$/s.exec(message) ?? [];
    throw new ContentError([
      chunk
        ? { file: this.files[Number(chunk)] ?? file, message: `line ${line}: ${rest}` }
        : { file, message },
    ]);
  }

  /** Gives Lua a global function from a number to a number. */
  defineFunction(name: string, compute: (argument: number) => number): void {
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

function stopEndlessLoop(state: State): void {
  // From now on every instruction fails, so that `pcall` cannot swallow the error and carry on.
  lua.lua_sethook(state, stopEndlessLoop, lua.LUA_MASKCOUNT, 1);
  lauxlib.luaL_error(state, to_luastring('it runs for too long; is there an endless loop?'));
}
