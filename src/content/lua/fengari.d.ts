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

  /** A function that works on the value at an index of the stack. */
  type AtIndex<Result> = (state: State, index: number) => Result;

  export function to_luastring(text: string): LuaString;

  type Constant = 'OK' | 'MASKCOUNT' | 'TNIL' | 'TBOOLEAN' | 'TNUMBER' | 'TSTRING' | 'TTABLE';
  export const lua: Record<`LUA_${Constant}`, number> & {
    lua_checkstack(state: State, slots: number): boolean;
    lua_error(state: State): never;
    lua_Debug: new () => Frame;
    lua_getinfo(state: State, what: LuaString, frame: Frame): number;
    lua_getstack(state: State, level: number, frame: Frame): number;
    lua_getfield(state: State, index: number, name: LuaString): number;
    lua_getglobal(state: State, name: LuaString): number;
    lua_setfield(state: State, index: number, name: LuaString): void;
    lua_replace: AtIndex<void>;
    lua_tocfunction: AtIndex<NativeFunction>;
    lua_next: AtIndex<number>;
    lua_pcall(state: State, argumentCount: number, resultCount: number, handler: number): number;
    lua_pop(state: State, count: number): void;
    lua_pushjsfunction(state: State, native: NativeFunction): void;
    lua_pushnil(state: State): void;
    lua_pushnumber(state: State, value: number): void;
    lua_rawget: AtIndex<number>;
    lua_rawlen: AtIndex<number>;
    lua_pushglobaltable(state: State): void;
    lua_pushstring(state: State, text: LuaString): void;
    lua_setglobal(state: State, name: LuaString): void;
    lua_sethook(state: State, hook: (state: State) => void, mask: number, count: number): void;
    lua_toboolean: AtIndex<boolean>;
    lua_tolstring: AtIndex<LuaString | null>;
    lua_tonumber: AtIndex<number>;
    lua_type: AtIndex<number>;
  };

  export const lauxlib: {
    luaL_checknumber: AtIndex<number>;
    luaL_loadbufferx(state: State, source: LuaString, size: number, name: LuaString, mode: LuaString): number;
    luaL_newstate(): State;
    luaL_requiref(state: State, name: LuaString, open: NativeFunction, isGlobal: number): void;
    luaL_checkstring: AtIndex<LuaString>;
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
