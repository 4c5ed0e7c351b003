// The part of fengari that we use; it ships no types.
declare module 'fengari' {
  type Slot = { readonly value: number };
  export type State = {
    /** How many slots of the stack are in use. */
    readonly top: number;
    readonly stack: readonly Slot[];
    /** The running call. Only a Lua function has code. */
    readonly ci: {
      readonly l_code: readonly { opcode: number; B: number; C: number }[] | null;
      readonly l_savedpc: number;
      readonly l_base: number;
      readonly func: { readonly value: { readonly p: { readonly k: readonly Slot[] } } };
    };
  };
  type LuaString = Uint8Array;
  type Frame = { readonly source: LuaString; readonly currentline: number };
  export type NativeFunction = (state: State) => number;

  export function to_luastring(text: string): LuaString;

  export const lua: {
    readonly LUA_OK: number;
    readonly LUA_MASKCOUNT: number;
    readonly LUA_TNIL: number;
    readonly LUA_TBOOLEAN: number;
    readonly LUA_TNUMBER: number;
    readonly LUA_TSTRING: number;
    readonly LUA_TTABLE: number;
    lua_checkstack(state: State, slots: number): boolean;
    lua_error(state: State): never;
    lua_Debug: new () => Frame;
    lua_getinfo(state: State, what: LuaString, frame: Frame): number;
    lua_getstack(state: State, level: number, frame: Frame): number;
    lua_getfield(state: State, index: number, name: LuaString): number;
    lua_getglobal(state: State, name: LuaString): number;
    lua_setfield(state: State, index: number, name: LuaString): void;
    lua_replace(state: State, index: number): void;
    lua_tocfunction(state: State, index: number): NativeFunction;

    lua_next(state: State, index: number): number;
    lua_pcall(state: State, argumentCount: number, resultCount: number, handler: number): number;
    lua_pop(state: State, count: number): void;
    lua_pushjsfunction(state: State, native: NativeFunction): void;
    lua_pushnil(state: State): void;
    lua_pushnumber(state: State, value: number): void;
    lua_rawget(state: State, index: number): number;
    lua_rawlen(state: State, index: number): number;
    lua_pushglobaltable(state: State): void;
    lua_pushstring(state: State, text: LuaString): void;
    lua_setglobal(state: State, name: LuaString): void;
    lua_sethook(state: State, hook: (state: State) => void, mask: number, count: number): void;
    lua_toboolean(state: State, index: number): boolean;
    lua_tolstring(state: State, index: number): LuaString | null;
    lua_tonumber(state: State, index: number): number;
    lua_type(state: State, index: number): number;
  };

  export const lauxlib: {
    luaL_checknumber(state: State, index: number): number;
    luaL_loadbufferx(state: State, source: LuaString, size: number, name: LuaString, mode: LuaString): number;
    luaL_newstate(): State;
    luaL_requiref(state: State, name: LuaString, open: NativeFunction, isGlobal: number): void;
    luaL_checkstring(state: State, index: number): LuaString;
  };

  export const lualib: Record<`luaopen_${'base' | 'math' | 'string' | 'table'}`, NativeFunction>;
}

declare module 'fengari/src/lstring.js' {
  export const TString: new (state: import('fengari').State, bytes: Uint8Array) => object;
}

declare module 'fengari/src/lobject.js' {
  export const LClosure: new () => object;
  export const TValue: { prototype: { setivalue: (this: object, value: number) => void } };
  export function pushsvalue2s(state: import('fengari').State, text: object): void;
}

declare module 'fengari/src/ltable.js' {
  export const Table: new () => object;
}
