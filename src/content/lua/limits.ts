import { lua, to_luastring, type State } from 'fengari';

/** For all files together. The base game takes a few thousand; a full-sized scenario under a million. */
const MOST_INSTRUCTIONS = 5_000_000;

/** Few enough that a string which doubles in a loop is seen while it is still small. */
const INSTRUCTIONS_PER_CHECK = 8;

export const LONGEST_STRING_BYTES = 10_000;

/** Longer strings in use count as work, so that the limit on work bounds their memory too. */
const FREE_STRING_BYTES = 500;
const BYTES_PER_INSTRUCTION = 16;

/** Stops endless loops and runaway strings. It cannot see inside one library call, such as a pattern match. */
export function limitWork(state: State): void {
  let instructions = 0;
  let reason: string | undefined;

  function findExcess(): string | undefined {
    instructions += INSTRUCTIONS_PER_CHECK;
    // Inside a hook, the stack holds the running function's registers.
    for (let slot = lua.lua_gettop(state); slot > 0; slot--) {
      const bytes = lua.lua_type(state, slot) === lua.LUA_TSTRING ? lua.lua_rawlen(state, slot) : 0;
      if (bytes > LONGEST_STRING_BYTES) return `it makes a string of more than ${LONGEST_STRING_BYTES} bytes`;
      if (bytes > FREE_STRING_BYTES) instructions += bytes / BYTES_PER_INSTRUCTION;
    }
    return instructions > MOST_INSTRUCTIONS ? 'it runs for too long; is there an endless loop?' : undefined;
  }

  function check(): void {
    reason ??= findExcess();
    if (!reason) return;
    // From now on every instruction fails, so that `pcall` cannot swallow the error and carry on.
    lua.lua_sethook(state, check, lua.LUA_MASKCOUNT, 1);
    lua.lua_pushstring(state, to_luastring(reason));
    lua.lua_error(state);
  }

  lua.lua_sethook(state, check, lua.LUA_MASKCOUNT, INSTRUCTIONS_PER_CHECK);
}
