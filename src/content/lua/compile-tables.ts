// Compiles the Lua tables into rules, or into problems that name the file at fault.
import * as v from 'valibot';
import type { Rules } from '../../sim';
import { compileRules, rulesetSchema, type Ruleset } from '../compile';
import { layerOf, TABLE_FILES, type Layer } from '../layer';
import { catchContentError, ContentError, sourceLineOfError } from '../problems';
import type { RulesetFault, RulesetPath, ContentProblem, WarningListener } from '../problems';
import { describeIssue } from '../schema/describe-issue';
import { findIdleFields } from '../schema/idle-fields';
import { FaultLocator, type TablesAfterFile } from './fault-locator';
import { collectUsedPictures, type FaultWithFile } from './pictures';

/** The record of one run of the Lua files. The first layer is the base game, and the rest are mods. */
interface LuaRun {
  readonly layers: readonly Layer[];
  readonly history: readonly TablesAfterFile[];
  /** Runs the base game alone. */
  readonly makeBaseTables: () => Ruleset;
  readonly map: { readonly data: unknown; readonly file: string; readonly name: string };
}

const MAX_PROBLEMS = 10;

/** Compiles the tables that the last file left. Throws a ContentError. */
export function compileLuaTables(run: LuaRun, warn: WarningListener): { ruleset: Ruleset; rules: Rules } {
  const { tables } = run.history.at(-1)!;
  const { ruleset, rules, faults } = tryCompiling(tables, run);
  if (rules) {
    for (const warning of locateIdleFields(rules, run)) warn(warning);
    return { ruleset, rules };
  }
  const locator = createLocator(run);
  throw new ContentError(distinct(faults.map((fault) => toProblem(fault, ruleset, locator, run))));
}

/** If a Lua error was caused by a bad value that an earlier file set, returns an error for that earlier file. */
export function traceLuaErrorToCause({ problems: [failure] }: ContentError, run: LuaRun) {
  const { folder = '', files } = layerOf(failure.file, run.layers.slice(1)) ?? {};
  if (!files || !/^line \d+: (attempt to|bad argument)/.test(failure.message)) return undefined;
  const words = sourceLineOfError(failure.message, files[failure.file.slice(folder.length + 1)]).split(/\W+/);
  const locator = createLocator(run);
  const causes = tryCompiling(locator.latest, run)
    .faults.filter(({ path }) => path.length > 1 && words.includes(String(path.at(-1))))
    .flatMap((fault) => locator.locate(fault) ?? []);
  return causes.length > 0 ? new ContentError(distinct(causes)) : undefined;
}

function locateIdleFields(rules: Rules, run: LuaRun): ContentProblem[] {
  const idle = findIdleFields(rules).slice(0, MAX_PROBLEMS);
  if (idle.length === 0) return [];
  const locator = createLocator(run, findIdleFields);
  return idle.flatMap((fault) => locator.locate(fault) ?? []);
}

/** `findMore` looks for further faults in each trial that compiles. */
function createLocator(run: LuaRun, findMore: (rules: Rules) => RulesetFault[] = () => []): FaultLocator {
  return new FaultLocator(run.history, run.layers[0], run.makeBaseTables(), (tables) => {
    const { rules, faults } = tryCompiling(tables, run);
    return rules ? findMore(rules) : faults;
  });
}

function tryCompiling(tables: Ruleset, { layers, map }: LuaRun) {
  const { pictures, fault } = collectUsedPictures(tables, layers);
  const ruleset = { ...tables, Pictures: pictures.map(({ Name, Png }) => ({ Name, Png })), Map: map.data };
  if (fault) return { ruleset, faults: [fault] };
  const paths: RulesetPath[] = [];
  const fileAt = (path: RulesetPath) => {
    paths.push(path);
    return path[0] === 'Pictures' ? (pictures[Number(path[1])] ?? pictures.at(-1)).file : '';
  };
  const rules = catchContentError(() => compileRules(ruleset, fileAt));
  if (!(rules instanceof ContentError)) return { ruleset, rules, faults: [] };
  const faults = rules.problems.map((problem, index): FaultWithFile => ({ ...problem, path: paths[index] }));
  // A misspelt field goes first, as it often causes the rest: `Savename` leaves two entries of one name.
  return { ruleset, faults: distinct([...findUnknownFields(tables), ...faults]).slice(0, MAX_PROBLEMS) };
}

function findUnknownFields(tables: Ruleset): FaultWithFile[] {
  const schema = rulesetSchema({ materials: [], devices: [], projectiles: [], pictures: [] });
  const { issues = [] } = v.safeParse(schema, tables, { abortPipeEarly: true });
  return [...issues]
    .filter(({ type, expected }) => type === 'strict_object' && expected === 'never')
    .slice(0, MAX_PROBLEMS)
    .map(describeIssue);
}

function toProblem(
  fault: FaultWithFile,
  ruleset: Ruleset,
  locator: FaultLocator,
  run: LuaRun,
): ContentProblem {
  const { file, path, message } = fault;
  if (file) return { file, message };
  const removal = locator.findRemoval(ruleset, path);
  if (removal && path[0] === 'Map') {
    const needed = `it removes or renames "${removal.saveName}", which the map "${run.map.name}" needs`;
    return { file: removal.file, message: needed };
  }
  if (removal) return { file: removal.file, message };
  // The base game's tables are valid as wholes, so a fault in a whole table that no mod caused is the map's.
  const baseFile = path.length > 1 && TABLE_FILES[path[0]];
  const fallback = baseFile ? `${run.layers[0].folder}/${baseFile}` : run.map.file;
  return locator.locate(fault) ?? { file: fallback, message };
}

function distinct<Each extends { message: string; file?: string }>(all: readonly Each[]): Each[] {
  return [...new Map(all.map((each) => [`${each.file ?? ''}: ${each.message}`, each])).values()];
}
