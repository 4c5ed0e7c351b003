import type { Ruleset } from '../compile';
import { LUA_FILES, TABLE_FILES, type Layer } from '../layer';
import { refuse, type Warn } from '../problems';
import { Blame } from './blame';
import { runWithHints } from './hints';
import type { LuaMachine } from './machine';
import { describeIdleFile, refuseEarlyChanges } from './slips';

const TABLES = [...Object.keys(TABLE_FILES), 'Scenario'];
const MOST_APPLY_MODS = 100;

/** Runs every file in its turn, and then what they registered. Gives the tables that they leave. */
export function runFiles(machine: LuaMachine, base: Layer, mods: readonly Layer[], warn: Warn) {
  const { budget } = machine;
  const blame = new Blame();
  let tables: Ruleset = {};
  /** The file that registered each function in ApplyMods. */
  const appliers: string[] = [];

  const run = (source: string, file: string, stage?: string) => {
    runWithHints(machine, source, file, stage);
    tables = Object.fromEntries(TABLES.map((table) => [table, machine.read(table)]));
    blame.note(file, tables);
    const registered = machine.read('ApplyMods');
    while (Array.isArray(registered) && appliers.length < registered.length) appliers.push(file);
    if (appliers.length > MOST_APPLY_MODS)
      refuse(file, `RegisterApplyMod is called more than ${MOST_APPLY_MODS} times`);
  };
  const runModFile = (source: string, file: string, stage: string) => {
    const before = tables;
    run(source, file, stage);
    refuseEarlyChanges(tables, file, stage);
    const isIdle = stage === 'mod.lua' || JSON.stringify(tables) === JSON.stringify(before);
    const message = isIdle && describeIdleFile(source, stage);
    if (message) warn({ file, message });
  };

  try {
    for (const name of LUA_FILES) {
      if (name in base.files) run(base.files[name], `${base.folder}/${name}`, name);
      for (const { folder, files } of mods) {
        if (name in files) budget.timed(() => runModFile(files[name], `${folder}/${name}`, name));
      }
    }
    for (const [at, file] of appliers.entries())
      budget.timed(() => run(`return ApplyMods[${at + 1}]()`, file));
  } finally {
    for (const line of machine.printed) warn(line);
  }
  return { tables, blame };
}
