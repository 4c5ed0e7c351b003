// Charges a running Lua state's work to a LuaQuota. fengari has no hook for memory or for pattern matching, so
// this file and overflow.ts, and no others, use its internals. Tests cover each such use.
import { lauxlib, lua, type NativeFunction, type State } from 'fengari';
import { LClosure, pushsvalue2s, TValue } from 'fengari/src/lobject.js';
import { TString } from 'fengari/src/lstring.js';
import { Table } from 'fengari/src/ltable.js';
import { hasLuaIntegerOverflowed } from './overflow';
import { LUA_TIMEOUT_MESSAGE, MAX_LUA_STRING_BYTES, STRING_TOO_LONG_MESSAGE, type LuaQuota } from './quota';

const INSTRUCTIONS_PER_CHECK = 100;
const PATTERN_READS_PER_CHECK = 100;
/** Enough stack for calls that are nested some thousands deep. */
const MAX_STACK_SLOTS = 50_000;
/** Only this many overflows are located, since each takes a walk up the stack. */
const MAX_OVERFLOWS = 1000;

/** Roughly what each kind of Lua object takes in V8. A string's hash is twice the string's length. */
const BYTES_PER = { table: 500, entry: 250, closure: 150, upvalue: 60, string: 250, character: 3 };

/** The monitor whose Lua is running. The setters below are on fengari's classes, so all Lua states share them. */
let activeMonitor: LuaUsageMonitor | undefined;

/** Calls `onSet` whenever that field of any object of the class is set. */
function onFieldSet<Value>(
  { prototype }: { prototype: object },
  field: string,
  onSet: (monitor: LuaUsageMonitor, value: Value) => void,
): void {
  const stored = Symbol(field);
  Object.defineProperty(prototype, field, {
    configurable: true,
    get() {
      return this[stored];
    },
    set(value: Value) {
      this[stored] = value;
      if (activeMonitor) onSet(activeMonitor, value);
    },
  });
}

onFieldSet<Uint8Array>(TString, 'realstring', (monitor, { length }) => {
  if (length > MAX_LUA_STRING_BYTES) monitor.stop(STRING_TOO_LONG_MESSAGE);
  monitor.spendBytes(BYTES_PER.string + length * BYTES_PER.character);
  // Check the time limit too: the compiler runs no instructions, but it makes a string of every word.
  monitor.spendSteps(0);
});
// fengari sets `l` to a table's last entry, and to undefined in a new table.
onFieldSet(Table, 'l', (monitor, entry) => monitor.spendBytes(entry ? BYTES_PER.entry : BYTES_PER.table));
onFieldSet<number>(LClosure, 'nupvalues', (monitor, count) =>
  monitor.spendBytes(BYTES_PER.closure + count * BYTES_PER.upvalue),
);

const { setivalue } = TValue.prototype;
TValue.prototype.setivalue = function (value) {
  activeMonitor?.checkOverflow();
  setivalue.call(this, value);
};

export class LuaUsageMonitor {
  /** Why the Lua was stopped, prefixed with its file and line. */
  stopReason: string | undefined;
  readonly overflowLocations = new Set<string>();
  private overflowCount = 0;

  constructor(
    private readonly state: State,
    private readonly quota: LuaQuota,
    private readonly findLocation: () => string,
  ) {}

  get isRunning(): boolean {
    return activeMonitor === this;
  }

  during<Result>(runLua: () => Result): Result {
    this.checkEvery(INSTRUCTIONS_PER_CHECK);
    // oxlint-disable-next-line no-this-alias -- the setters have no other way to find the monitor.
    activeMonitor = this;
    try {
      return runLua();
    } finally {
      activeMonitor = undefined;
    }
  }

  spendSteps(count: number): void {
    const reason = this.quota.spendSteps(count);
    if (reason) this.stop(reason);
  }

  spendBytes(count: number): void {
    const reason = this.quota.spendBytes(count);
    if (reason) this.stop(reason);
  }

  checkOverflow(): void {
    if (hasLuaIntegerOverflowed(this.state) && this.overflowCount++ < MAX_OVERFLOWS)
      this.overflowLocations.add(this.findLocation());
  }

  stop(reason: string): never {
    activeMonitor = undefined;
    this.stopReason ??= this.findLocation() + reason;
    // From now on every instruction fails, so that `pcall` cannot swallow the error and carry on.
    this.checkEvery(1);
    throw new Error(reason);
  }

  /** Wraps a string function whose second argument is a pattern, so that each read of the pattern costs a step. */
  withPatternCost(match: NativeFunction): NativeFunction {
    let reads = 0;
    const counted = (pattern: Uint8Array): Uint8Array =>
      new Proxy(pattern, {
        get: (target, key) => {
          if (++reads % PATTERN_READS_PER_CHECK === 0) this.spendSteps(PATTERN_READS_PER_CHECK);
          if (key !== 'subarray') return Reflect.get(target, key) as unknown;
          return (start: number) => counted(target.subarray(start));
        },
      });
    return (state) => {
      pushsvalue2s(state, new TString(state, counted(lauxlib.luaL_checkstring(state, 2))));
      lua.lua_replace(state, 2);
      return match(state);
    };
  }

  private checkEvery(instructions: number) {
    const check = () => {
      if (this.stopReason) this.stop(LUA_TIMEOUT_MESSAGE);
      if (this.state.top > MAX_STACK_SLOTS)
        this.stop('stack overflow; does a function call itself without end?');
      this.spendSteps(instructions);
    };
    lua.lua_sethook(this.state, check, lua.LUA_MASKCOUNT, instructions);
  }
}
