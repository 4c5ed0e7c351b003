import { STANDARD_LUA_FILE_NAMES, LUA_TABLE_FILES, type ContentPack } from '../content-pack';
import { ContentError, throwContentError } from '../problems';
import type { ContentProblem, ContentWarningListener } from '../problems';
import { findScriptsNeverRun } from './dofile';
import {
  describeEarlyTableUse,
  isTableDefinedLater,
  runLuaWithHints,
  detectOverwrittenLuaBuiltIns,
} from './error-hints';
import type { TablesAfterFile } from './fault-locator';
import { lintMods } from './lint';
import type { LuaVm } from './vm';

/** The warning for a file that changed no table. Undefined if that may have been intended. */
function describeNoEffectFile(source: string, stage: string): string | undefined {
  const code = source.replace(/--\[\[[^]*?(\]\]|$)|--.*/g, '');
  if (stage === 'mod.lua' && !/^return\s*\{/m.test(code)) return undefined;
  if (stage === 'mod.lua') return 'what it returns is never read; write Name = "My mod" instead';
  if (code.trim() === '' || /\b(RegisterApplyMod|print|dofile|if)\b/.test(code)) return undefined;
  if (/\bfunction\b/.test(code))
    return 'it changes nothing; a function runs only if it is called, or given to RegisterApplyMod';
  if (stage === 'constants.lua' && !/\b(Physics|Rules)\./.test(code))
    return 'it changes nothing; set a field of its table, as in Physics.Gravity = 7';
  return /DeepCopy|\{/.test(code) && stage !== 'scenario.lua'
    ? 'it changes nothing; a new entry counts only once table.insert has put it in its list'
    : 'it changes nothing';
}

const TABLES = [...Object.keys(LUA_TABLE_FILES), 'Scenario'];
const MAX_APPLY_MODS = 100;
/** Recording the tables costs steps, so `dofile` does so only this often. Later changes count as its caller's. */
const MAX_DOFILE_RECORDS = 60;

/** Runs every file in order, then the functions given to RegisterApplyMod. After each, adds the tables to `history`. */
export function runContentFiles(
  vm: LuaVm,
  [base, ...mods]: readonly ContentPack[],
  history: TablesAfterFile[],
  warn: ContentWarningListener,
): void {
  const { quota } = vm;
  /** The file that registered each function in ApplyMods. */
  const applyModFiles: string[] = [];
  const noEffectWarnings: ContentProblem[] = [];
  const explainReplacedBuiltIn = detectOverwrittenLuaBuiltIns(vm, mods);

  const recordTables = (file: string) => {
    history.push({ file, tables: Object.fromEntries(TABLES.map((table) => [table, vm.read(table)])) });
    const registered = vm.read('ApplyMods');
    while (Array.isArray(registered) && applyModFiles.length < registered.length) applyModFiles.push(file);
  };
  let dofileRecords = 0;
  vm.onFileChange = (file) => dofileRecords++ < MAX_DOFILE_RECORDS && recordTables(file);
  const run = (source: string, file: string, stage?: string) => {
    runLuaWithHints(vm, source, file, stage);
    recordTables(file);
    if (applyModFiles.length > MAX_APPLY_MODS)
      throwContentError(file, `RegisterApplyMod is called more than ${MAX_APPLY_MODS} times`);
  };
  const runModFile = (source: string, file: string, stage: string) => {
    const before = history.at(-1)!.tables;
    run(source, file, stage);
    const { tables } = history.at(-1)!;
    // The mod must not fill a table that a later file of the base game will replace.
    for (const [name, table] of Object.entries(tables)) {
      const isFilled = typeof table === 'object' && Object.keys(table ?? {}).length > 0;
      if (isFilled && isTableDefinedLater(name, stage)) throwContentError(file, describeEarlyTableUse(name));
    }
    const hasNoEffect = stage === 'mod.lua' || JSON.stringify(tables) === JSON.stringify(before);
    const message = hasNoEffect && describeNoEffectFile(source, stage);
    if (message) noEffectWarnings.push({ file, message });
  };

  try {
    recordTables(base.folder);
    for (const name of STANDARD_LUA_FILE_NAMES) {
      if (name in base.files) run(base.files[name], `${base.folder}/${name}`, name);
      for (const { folder, files } of mods)
        if (name in files) quota.timer.during(() => runModFile(files[name], `${folder}/${name}`, name));
    }
    for (const [index, file] of applyModFiles.entries())
      quota.timer.during(() => run(`return ApplyMods[${index + 1}]()`, file));
  } catch (error) {
    throw (error instanceof ContentError && explainReplacedBuiltIn(error)) || error;
  } finally {
    for (const line of vm.printed) warn(line);
  }

  const { errors, warnings, sharingFiles } = lintMods(mods, vm.sources, history, vm.globalNames());
  const isExplained = ({ file }: ContentProblem) =>
    sharingFiles.includes(file) || warnings.some((warning) => warning.file === file);
  const unexplained = noEffectWarnings.filter((warning) => !isExplained(warning));
  const neverRun = findScriptsNeverRun(mods, (file) => vm.sources.has(file));
  for (const warning of [...warnings, ...vm.overflows(), ...unexplained, ...neverRun]) warn(warning);
  if (errors.length > 0) throw new ContentError(errors);
}
