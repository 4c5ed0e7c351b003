import { lauxlib, lua, lualib, to_luastring, type NativeFunction, type State } from 'fengari';
import { packContainingFile, type ContentPack } from '../content-pack';
import { ContentError, sourceLineOfError, throwContentError, type ContentProblem } from '../problems';
import { resolveDofile } from './dofile';
import { INT_OVERFLOW_MESSAGE, isOverflowIntended } from './overflow';
import { LUA_PRELUDE_SOURCE } from './prelude';
import type { LuaQuota } from './quota';
import { luaStackTopText, readLuaGlobal, readLuaGlobalNames } from './read-globals';
import { LUA_SANDBOX_SOURCE } from './sandbox';
import { LuaUsageMonitor } from './usage-monitor';

/** How many calls up from an error to look for a line in a content file. */
const MAX_STACK_SEARCH_DEPTH = 200;

const FILE_PREFIX = /^file#(\d+):(\d+): (.*)$/s;
const PRELUDE_PREFIX = /^(prelude:\d+: )+/;

const LIBRARIES = {
  _G: lualib.luaopen_base,
  math: lualib.luaopen_math,
  string: lualib.luaopen_string,
  table: lualib.luaopen_table,
};
const MAX_PRINTS = 20;
const MAX_PRINT_CHARS = 300;
/** Compiling is charged by the source's size, since it runs no instructions and `dofile` can repeat it without end. */
const SOURCE_BYTES_PER_STEP = 10;
const PATTERN_FUNCTIONS = ['find', 'gmatch', 'gsub', 'match'];

/** Whether a warning is only what a mod printed. */
export const isLuaPrintOutput = ({ message }: ContentProblem) => /^(line \d+: )?prints /.test(message);

/** A sandboxed Lua state: it cannot reach files, the network or the process, and its time and memory are limited. */
export class LuaVm {
  /** The first lines that `print` was given. */
  readonly printed: ContentProblem[] = [];
  /** The text of each file that has run, or been tried. */
  readonly sources = new Map<string, string>();
  /** Called as `dofile` enters or leaves a file, with the file that has been running until then. */
  onFileChange: (file: string) => void = () => {};
  private readonly state = lauxlib.luaL_newstate();
  private readonly files: string[] = [];
  private readonly monitor: LuaUsageMonitor;
  private lastFile = 'the loader';

  /** `dofile` runs the files of `mods`. `functions` become globals, each from a number to a number. */
  constructor(
    private readonly mods: readonly ContentPack[],
    functions: Readonly<Record<string, (argument: number) => number>>,
    readonly quota: LuaQuota,
  ) {
    const { state } = this;
    this.monitor = new LuaUsageMonitor(state, quota, () => findLocation(state));
    for (const [name, open] of Object.entries(LIBRARIES)) {
      lauxlib.luaL_requiref(state, to_luastring(name), open, 1);
      lua.lua_pop(state, 1);
    }
    this.chargeForPatterns();
    this.define('Print', (thread) => this.print(thread));
    this.define('LoadScript', (thread) => this.loadScript(thread));
    this.define('EndScript', (thread) => {
      this.onFileChange(this.files[lauxlib.luaL_checknumber(thread, 1)]);
      return 0;
    });
    for (const [name, compute] of Object.entries(functions))
      this.define(name, (thread) => {
        lua.lua_pushnumber(thread, compute(lauxlib.luaL_checknumber(thread, 1)));
        return 1;
      });
    for (const source of [LUA_SANDBOX_SOURCE, LUA_PRELUDE_SOURCE])
      if (!this.runChunk(source, 'prelude')) this.fail();
  }

  /** Runs source text, never bytecode. An error that names no file is attributed to `file`. */
  run(source: string, file: string): void {
    this.lastFile = file;
    // The loader runs its own code under the name of a file that has run, whose source must not be replaced.
    if (!this.sources.has(file)) this.sources.set(file, source);
    const isOk = this.monitor.during(() => this.runChunk(source, `file#${this.fileNumber(file)}`));
    // `return pcall(…)` can swallow the monitor's error, since no instruction need follow it.
    if (!isOk || this.monitor.stopReason) this.fail();
  }

  /** A global as plain data, read without running any Lua. What is not plain data becomes null. */
  read(name: string): unknown {
    const { value, steps } = readLuaGlobal(this.state, name);
    if (this.monitor.isRunning) this.monitor.spendSteps(steps);
    else {
      const stopReason = this.quota.spendSteps(steps);
      if (stopReason) throwContentError(this.lastFile, stopReason);
    }
    return value;
  }

  /** The text of each file of a mod that has run, or been tried. */
  modSources(): string[] {
    return [...this.sources].flatMap(([file, source]) => (packContainingFile(file, this.mods) ? source : []));
  }

  /** Whether the Lua has exceeded its quota, after which nothing can be read. */
  get isOverQuota(): boolean {
    return this.monitor.stopReason !== undefined;
  }

  /** A warning for each line on which an integer has overflowed. */
  overflows(): ContentProblem[] {
    return [...this.monitor.overflowLocations]
      .map((location) => this.toProblem(location + INT_OVERFLOW_MESSAGE))
      .filter(({ file, message }) => !isOverflowIntended(sourceLineOfError(message, this.sources.get(file))))
      .slice(0, MAX_PRINTS);
  }

  globalNames(): string[] {
    return readLuaGlobalNames(this.state);
  }

  /** The number that stands for a file in chunk names, since Lua shortens long names in its messages. */
  private fileNumber(file: string) {
    return this.files.includes(file) ? this.files.indexOf(file) : this.files.push(file) - 1;
  }

  private runChunk(source: string, chunkName: string) {
    const { state } = this;
    lua.lua_pushjsfunction(state, locateError);
    const isOk = compile(state, source, chunkName) && lua.lua_pcall(state, 0, 0, -2) === lua.LUA_OK;
    if (isOk) lua.lua_pop(state, 1);
    return isOk;
  }

  /** Implements `LoadScript` for `dofile`: takes a file's name, and returns the compiled file and its number. */
  private loadScript(state: State) {
    const callingFile = this.toProblem(findLocation(state)).file;
    const script = resolveDofile(this.mods, callingFile, luaStackTopText(state)!);
    if (typeof script === 'string') {
      lua.lua_pushstring(state, to_luastring(script));
      return lua.lua_error(state);
    }
    const { file, text } = script;
    this.monitor.spendSteps(text.length / SOURCE_BYTES_PER_STEP);
    this.onFileChange(callingFile);
    this.sources.set(file, text);
    if (!compile(state, text, `file#${this.fileNumber(file)}`)) lua.lua_error(state);
    lua.lua_pushnumber(state, this.fileNumber(file));
    return 2;
  }

  private fail(): never {
    throw new ContentError([this.toProblem(this.monitor.stopReason ?? errorOnTop(this.state))]);
  }

  private toProblem(message: string): ContentProblem {
    const [, chunk, line, rest] = FILE_PREFIX.exec(message) ?? [];
    if (!chunk) return { file: this.lastFile, message };
    return { file: this.files[Number(chunk)] ?? this.lastFile, message: `line ${line}: ${rest}` };
  }

  private print(state: State) {
    const { printed } = this;
    if (printed.length > MAX_PRINTS) return 0;
    const text =
      printed.length < MAX_PRINTS ? luaStackTopText(state)!.slice(0, MAX_PRINT_CHARS) : '(and more)';
    printed.push(this.toProblem(`${findLocation(state)}prints ${text}`));
    return 0;
  }

  private chargeForPatterns() {
    const { state } = this;
    lua.lua_getglobal(state, to_luastring('string'));
    for (const name of PATTERN_FUNCTIONS) {
      lua.lua_getfield(state, -1, to_luastring(name));
      lua.lua_pushjsfunction(state, this.monitor.withPatternCost(lua.lua_tocfunction(state, -1)));
      lua.lua_setfield(state, -3, to_luastring(name));
      lua.lua_pop(state, 1);
    }
    lua.lua_pop(state, 1);
  }

  private define(name: string, native: NativeFunction) {
    lua.lua_pushjsfunction(this.state, native);
    lua.lua_setglobal(this.state, to_luastring(name));
  }
}

/** Compiles `source`, and leaves the function or the error message on the Lua stack. */
function compile(state: State, source: string, chunkName: string) {
  const [bytes, name, textOnly] = [source, `=${chunkName}`, 't'].map((text) => to_luastring(text));
  return lauxlib.luaL_loadbufferx(state, bytes, bytes.length, name, textOnly) === lua.LUA_OK;
}

function errorOnTop(state: State) {
  return luaStackTopText(state) ?? 'an error was raised that is not text';
}

/** The innermost running line of a content file, as the prefix that Lua puts on messages. Empty if there is none. */
function findLocation(state: State) {
  const frame = new lua.lua_Debug();
  for (let level = 0; level <= MAX_STACK_SEARCH_DEPTH && lua.lua_getstack(state, level, frame); level++) {
    lua.lua_getinfo(state, to_luastring('Sl'), frame);
    const location = `${new TextDecoder().decode(frame.source).slice(1)}:${frame.currentline}: `;
    if (FILE_PREFIX.test(location)) return location;
  }
  return '';
}

/** The error handler. It moves an error in a library or the prelude to the content line that led there. */
function locateError(state: State) {
  const message = errorOnTop(state).replace(PRELUDE_PREFIX, '');
  const located = FILE_PREFIX.test(message) ? message : findLocation(state) + message;
  lua.lua_pushstring(state, to_luastring(located));
  return 1;
}
