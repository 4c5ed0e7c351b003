import { lua, to_luastring, type State } from 'fengari';

const MAX_VALUES = 300_000;
const BYTES_PER_VALUE = 16;
const MAX_TABLE_DEPTH = 6;

const utf8 = new TextDecoder();

export function luaStackTopText(state: State): string | undefined {
  const bytes = lua.lua_tolstring(state, -1);
  return bytes ? utf8.decode(bytes) : undefined;
}

export function readLuaGlobalNames(state: State): string[] {
  const names: string[] = [];
  lua.lua_pushglobaltable(state);
  lua.lua_pushnil(state);
  while (lua.lua_next(state, -2)) {
    lua.lua_pop(state, 1);
    if (lua.lua_type(state, -1) === lua.LUA_TSTRING) names.push(luaStackTopText(state)!);
  }
  lua.lua_pop(state, 1);
  return names;
}

/** Reads a global as plain data, and counts the steps taken. No Lua runs, and what is not plain data becomes null. */
export function readLuaGlobal(state: State, name: string) {
  let steps = 0;

  function readTop(depth: number): unknown {
    switch (lua.lua_type(state, -1)) {
      case lua.LUA_TNIL:
        return undefined;
      case lua.LUA_TBOOLEAN:
        return lua.lua_toboolean(state, -1);
      case lua.LUA_TNUMBER:
        return lua.lua_tonumber(state, -1);
      case lua.LUA_TSTRING:
        steps += lua.lua_rawlen(state, -1) / BYTES_PER_VALUE;
        return luaStackTopText(state);
      case lua.LUA_TTABLE:
        return depth < MAX_TABLE_DEPTH ? readTable(depth) : null;
      default:
        return null;
    }
  }

  /** A table keyed by numbers alone becomes a list, closing up the holes that `Materials[i] = nil` leaves. */
  function readTable(depth: number): unknown {
    lua.lua_checkstack(state, 3);
    const entries: [unknown, unknown][] = [];
    lua.lua_pushnil(state);
    while (lua.lua_next(state, -2)) {
      if (++steps > MAX_VALUES) {
        lua.lua_pop(state, 2);
        return null;
      }
      const value = readTop(depth + 1);
      lua.lua_pop(state, 1);
      entries.push([readTop(MAX_TABLE_DEPTH), value]);
    }
    if (!entries.every(([key]) => typeof key === 'number'))
      return Object.fromEntries(entries as [string, unknown][]);
    return entries.toSorted(([first], [second]) => Number(first) - Number(second)).map(([, value]) => value);
  }

  lua.lua_checkstack(state, 2);
  lua.lua_pushglobaltable(state);
  lua.lua_pushstring(state, to_luastring(name));
  lua.lua_rawget(state, -2);
  const value = readTop(0);
  lua.lua_pop(state, 2);
  return { value, steps };
}
