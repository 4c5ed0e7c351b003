import * as v from 'valibot';
import { luaTable, name, number, text } from '../schema/values';

/** The schema of the globals that mod.lua sets. */
export const manifest = luaTable({
  Name: v.optional(name),
  Description: v.optional(text(500), ''),
  Priority: v.optional(number(-1_000_000, 1_000_000), 5),
});
