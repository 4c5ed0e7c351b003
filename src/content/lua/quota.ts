import { MachineSpeedAdjustedTimer } from './speed-adjusted-timer';

/** A step is about one Lua instruction. The base game takes thousands; two of the largest forts, under a million. */
const MAX_STEPS = 5_000_000;
/** Every allocation counts, even once freed. Two of the largest forts take about a fifth of this. */
const MAX_MEGABYTES = 300;
export const MAX_LUA_STRING_BYTES = 10_000;
/** A time limit is needed as well, because some single steps are slow, such as comparing long strings. */
const MAX_RUN_MS = 1500;

export const LUA_TIMEOUT_MESSAGE = 'it runs for too long; is there an endless loop?';
export const STRING_TOO_LONG_MESSAGE = `it makes a string of more than ${MAX_LUA_STRING_BYTES} bytes`;
const OUT_OF_MEMORY_MESSAGE = `it makes more than ${MAX_MEGABYTES} MB of tables and strings; is there an endless loop?`;

/** The steps, memory and time that all the Lua of one load may use. Each `spend` returns the reason to stop, if any. */
export class LuaQuota {
  private steps = 0;
  private bytes = 0;
  /** Only mods run under this timer, so that the base game loads on the busiest of machines. */
  readonly timer = new MachineSpeedAdjustedTimer();
  spendSteps(count: number): string | undefined {
    this.steps += count;
    return this.steps > MAX_STEPS || this.timer.isPast(MAX_RUN_MS) ? LUA_TIMEOUT_MESSAGE : undefined;
  }

  spendBytes(count: number): string | undefined {
    this.bytes += count;
    return this.bytes > MAX_MEGABYTES * 1e6 ? OUT_OF_MEMORY_MESSAGE : undefined;
  }
}
