// The functions that mods call. A test compares this list with the running Lua.
import type { LuaTableInfo } from './schema';

export interface LuaFunctionInfo {
  readonly name: string;
  /** Each parameter's Lua type, by its name. */
  readonly parameters: Readonly<Record<string, string>>;
  readonly returns?: string;
  readonly does: string;
}

const SIDE = '"left" | "right"';

export const LUA_FUNCTION_DOCS: readonly LuaFunctionInfo[] = [
  {
    name: 'DeepCopy',
    parameters: { original: 'T' },
    returns: 'T',
    does: 'Gives a copy that shares nothing with the original.',
  },
  {
    name: 'RegisterApplyMod',
    parameters: { apply: 'fun()' },
    does: 'Runs the function after the files of every mod.',
  },
  {
    name: 'AddNode',
    parameters: { x: 'number', y: 'number', 'options?': 'NodeOptions' },
    returns: 'integer',
    does: 'Gives a joint that stands at tick 0.',
  },
  {
    name: 'AddStrut',
    parameters: { a: 'integer', b: 'integer', material: 'string' },
    returns: 'integer',
    does: 'Gives a finished strut between two joints, at its rest length. Its build grace starts at tick 0.',
  },
  {
    name: 'AddDevice',
    parameters: { strut: 'integer', saveName: 'string' },
    does: 'Mounts a device or a weapon on a strut, one to a strut.',
  },
  {
    name: 'RemoveFort',
    parameters: { team: SIDE },
    does: "Leaves out that side's fort from the map. On a map with victory, give the side a new reactor.",
  },
  { name: 'GroundHeight', parameters: { x: 'number' }, returns: 'number', does: "Gives the map's y at x." },
  {
    name: 'BuildZone',
    parameters: { team: SIDE },
    returns: 'number, number',
    does: "Gives the x at which that side's zone starts, and the x at which it ends.",
  },
];

export function luaFindFunctionDocs({ name, type }: LuaTableInfo): LuaFunctionInfo[] {
  const parameters = { saveName: 'string' };
  return [
    { name: `Find${type}`, parameters, returns: type, does: `Gives that entry of ${name}, or nil.` },
    { name: `IndexOf${type}`, parameters, returns: 'integer', does: `Gives its index in ${name}, or nil.` },
  ];
}

export function luaSignatureOf({ name, parameters }: LuaFunctionInfo): string {
  return `${name}(${Object.keys(parameters).join(', ').replaceAll('?', '')})`;
}
