// Compiles the Lua tables into rules, or into problems that name the file at fault.
import * as v from 'valibot';
import type { Rules } from '../../sim';
import { compileRules, rulesetSchema, type UncompiledRuleset } from '../compile';
import {
  matchFileNameIgnoringCase,
  pictureFilesInPacks,
  LUA_TABLE_FILES,
  packContainingFile,
} from '../content-pack';
import type { ContentPack } from '../content-pack';
import { catchContentError, ContentError, sourceLineOfError } from '../problems';
import type { RulesetFault, RulesetKeyPath, ContentWarningListener } from '../problems';
import { describeSchemaIssue } from '../schema/describe-issue';
import { findIneffectiveFields } from '../schema/ineffective-fields';
import { didYouMeanSuffix } from '../suggest';
import { LuaFaultLocator, type TablesAfterFile } from './fault-locator';

const TABLES_WITH_PICTURES = ['Materials', 'Devices', 'Weapons', 'Projectiles'];

/** A fault, with its file if that is a picture. Other faults have yet to be traced to a Lua file. */
type FaultWithFile = RulesetFault & { readonly file?: string };

/** The pictures that entries name. Only these are sent to a guest. Stops with a fault at the first missing one. */
function collectUsedPictures(tables: UncompiledRuleset, packs: readonly ContentPack[]) {
  const available = pictureFilesInPacks(packs);
  const skipped = pictureFilesInPacks(packs.map(({ folder, skipped: files = {} }) => ({ folder, files })));
  const names = [...available.keys(), ...skipped.keys()];
  const used = new Map<string, { Name: string; Png: string; file: string }>();
  const finish = (fault?: FaultWithFile) => ({ pictures: [...used.values()], fault });
  for (const table of TABLES_WITH_PICTURES) {
    const entries = (Array.isArray(tables[table]) ? tables[table] : []) as (UncompiledRuleset | null)[];
    for (const [index, entry] of entries.entries()) {
      const name = entry?.Picture;
      if (typeof name !== 'string') continue;
      const path = [table, index, 'Picture'];
      const fileName = matchFileNameIgnoringCase(name, names) ?? '';
      const [found, unread] = [available.get(fileName), skipped.get(fileName)];
      if (found) used.set(name, { Name: name, Png: found.text, file: found.file });
      else if (unread) return finish({ path, file: unread.file, message: unread.text });
      else {
        const subject = typeof entry?.SaveName === 'string' ? entry.SaveName : `${table}[${index + 1}]`;
        const expected = `the name of a PNG in the mod's folder pictures${didYouMeanSuffix(name, names)}`;
        return finish({ path, message: `${subject}.Picture is "${name}"; expected ${expected}` });
      }
    }
  }
  return finish();
}

/** The record of one run of the Lua files. The first pack is the base game, and the rest are mods. */
interface LuaRun {
  readonly packs: readonly ContentPack[];
  readonly history: readonly TablesAfterFile[];
  /** Runs the base game alone. */
  readonly makeBaseTables: () => UncompiledRuleset;
  readonly map: { readonly data: unknown; readonly file: string; readonly name: string };
}

const MAX_PROBLEMS = 10;

/** Compiles the tables that the last file left. Throws a ContentError. */
export function compileLuaTables(run: LuaRun, warn: ContentWarningListener) {
  const { tables } = run.history.at(-1)!;
  const { ruleset, rules, faults } = tryCompiling(tables, run);
  if (!rules) {
    const locator = createLocator(run);
    throw new ContentError(distinct(faults.map((fault) => toProblem(fault, ruleset, locator, run))));
  }
  const ineffective = findIneffectiveFields(rules).slice(0, MAX_PROBLEMS);
  if (ineffective.length > 0) {
    const locator = createLocator(run, findIneffectiveFields);
    for (const warning of ineffective.flatMap((fault) => locator.locate(fault) ?? [])) warn(warning);
  }
  return { ruleset, rules };
}

/** If a Lua error was caused by a bad value that an earlier file set, returns an error for that earlier file. */
export function traceLuaErrorToCause({ problems: [failure] }: ContentError, run: LuaRun) {
  const { folder = '', files } = packContainingFile(failure.file, run.packs.slice(1)) ?? {};
  if (!files || !/^line \d+: (attempt to|bad argument)/.test(failure.message)) return undefined;
  const words = sourceLineOfError(failure.message, files[failure.file.slice(folder.length + 1)]).split(/\W+/);
  const locator = createLocator(run);
  const causes = tryCompiling(locator.latest, run)
    .faults.filter(({ path }) => path.length > 1 && words.includes(String(path.at(-1))))
    .flatMap((fault) => locator.locate(fault) ?? []);
  return causes.length > 0 ? new ContentError(distinct(causes)) : undefined;
}

/** `findMore` looks for further faults in each trial that compiles. */
function createLocator(run: LuaRun, findMore: (rules: Rules) => RulesetFault[] = () => []) {
  return new LuaFaultLocator(run.history, run.packs[0], run.makeBaseTables(), (tables) => {
    const { rules, faults } = tryCompiling(tables, run);
    return rules ? findMore(rules) : faults;
  });
}

function tryCompiling(tables: UncompiledRuleset, { packs, map }: LuaRun) {
  const { pictures, fault } = collectUsedPictures(tables, packs);
  const ruleset = { ...tables, Pictures: pictures.map(({ Name, Png }) => ({ Name, Png })), Map: map.data };
  if (fault) return { ruleset, faults: [fault] };
  const paths: RulesetKeyPath[] = [];
  const fileAt = (path: RulesetKeyPath) => {
    paths.push(path);
    return path[0] === 'Pictures' ? (pictures[Number(path[1])] ?? pictures.at(-1)).file : '';
  };
  const rules = catchContentError(() => compileRules(ruleset, fileAt));
  if (!(rules instanceof ContentError)) return { ruleset, rules, faults: [] };
  const faults = rules.problems.map((problem, index): FaultWithFile => ({ ...problem, path: paths[index] }));
  // A misspelt field goes first, as it often causes the rest: `Savename` leaves two entries of one name.
  return { ruleset, faults: distinct([...findUnknownFields(tables), ...faults]).slice(0, MAX_PROBLEMS) };
}

function findUnknownFields(tables: UncompiledRuleset): FaultWithFile[] {
  const schema = rulesetSchema({ materials: [], devices: [], projectiles: [], pictures: [] });
  const { issues = [] } = v.safeParse(schema, tables, { abortPipeEarly: true });
  return [...issues]
    .filter(({ type, expected }) => type === 'strict_object' && expected === 'never')
    .slice(0, MAX_PROBLEMS)
    .map(describeSchemaIssue);
}

function toProblem(fault: FaultWithFile, ruleset: UncompiledRuleset, locator: LuaFaultLocator, run: LuaRun) {
  const { file, path, message } = fault;
  if (file) return { file, message };
  const removal = locator.findRemoval(ruleset, path);
  if (removal && path[0] === 'Map') {
    const needed = `it removes or renames "${removal.saveName}", which the map "${run.map.name}" needs`;
    return { file: removal.file, message: needed };
  }
  if (removal) return { file: removal.file, message };
  // The base game's tables are valid as wholes, so a fault in a whole table that no mod caused is the map's.
  const baseFile = path.length > 1 && LUA_TABLE_FILES[path[0]];
  const fallback = baseFile ? `${run.packs[0].folder}/${baseFile}` : run.map.file;
  return locator.locate(fault) ?? { file: fallback, message };
}

function distinct<Each extends { message: string; file?: string }>(all: readonly Each[]) {
  return [...new Map(all.map((each) => [`${each.file ?? ''}: ${each.message}`, each])).values()];
}
