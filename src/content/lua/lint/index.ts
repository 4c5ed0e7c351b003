// Finds lines that are valid Lua, but that cannot do what their author meant.
import { layerOf, LUA_FILES, type Layer } from '../../layer';
import type { ContentProblem } from '../../problems';
import { saveNamesIn } from '../../schema/values';
import type { TablesAfterFile } from '../fault-locator';
import { knownFieldNames } from '../known-fields';
import { NAME_WARNING_RULES } from './name-rules';
import { fieldsBesideUnnamedValues, NUMBER_ERROR_RULES, NUMBER_WARNING_RULES } from './number-rules';
import { outlineLuaFile, type LuaFileOutline, type NameMention } from './outline';
import type { LintRule } from './rule';

const WARNING_RULES = [...NUMBER_WARNING_RULES, ...NAME_WARNING_RULES];
const MAX_FINDINGS = 30;
/** This limit is above the number of entries that a ruleset may hold. */
const MAX_SAVE_NAMES = 2000;
/** The most suspect lines to examine, in all files together. Each is compared with every name that the game knows. */
const MAX_SUSPECTS = 300;

/**
 * `sources` are the files that have run, and `globals` the names that have a value afterwards. The result's
 * `sharingFiles` are those that set a global which some file reads.
 */
export function lintMods(
  mods: readonly Layer[],
  sources: ReadonlyMap<string, string>,
  history: readonly TablesAfterFile[],
  globals: string[],
): { errors: ContentProblem[]; warnings: ContentProblem[]; sharingFiles: string[] } {
  const outlines = [...sources].flatMap(([file, source]) => {
    const mod = layerOf(file, mods);
    const outline = mod && outlineLuaFile(source);
    if (!outline) return [];
    return { file, outline, stage: LUA_FILES.find((name) => file === `${mod.folder}/${name}`) };
  });
  if (outlines.length === 0) return { errors: [], warnings: [], sharingFiles: [] };
  const nameMatcher = (pick: (outline: LuaFileOutline) => NameMention[], more: string[] = []) => {
    const mentions = outlines.flatMap(({ outline }) => pick(outline));
    const names = new Set([...more, ...mentions.map(({ name }) => name)]);
    return (name: string) => names.has(name);
  };
  const { tables } = history.at(-1)!;
  const everyList = history.flatMap((version) => Object.values(version.tables));
  const shared = {
    tables,
    fields: knownFieldNames(),
    fieldsBesideUnnamed: new Set(fieldsBesideUnnamedValues(tables)),
    saveNames: [...new Set(everyList.flatMap((list) => saveNamesIn(list)))].slice(0, MAX_SAVE_NAMES),
    isGlobalRead: nameMatcher(({ globalReads }) => globalReads),
    isGlobalSet: nameMatcher(({ globalWrites }) => globalWrites, globals),
    isHelperTable: nameMatcher(({ globalWrites, localWrites }) =>
      [...globalWrites, ...localWrites].filter(({ isHelperTable }) => isHelperTable),
    ),
    isUsedWhole: nameMatcher(({ globalReads, localReads }) =>
      [...globalReads, ...localReads].filter(({ use }) => use === 'whole'),
    ),
    isFieldSet: nameMatcher(({ fieldWrites }) => fieldWrites.filter(({ isNil }) => !isNil)),
  };
  const apply = (rules: readonly LintRule[]): ContentProblem[] =>
    outlines
      .flatMap(({ file, outline, stage }) =>
        rules
          .flatMap((rule) => rule(outline, { ...shared, stage }))
          .toSorted((a, b) => a.line - b.line)
          .map((suspect) => ({ file, ...suspect })),
      )
      .slice(0, MAX_SUSPECTS)
      .flatMap(({ file, line, explain }) => {
        const message = explain();
        return message ? { file, message: `line ${line}: ${message}` } : [];
      })
      .filter(({ file, message }, i, all) => file !== all[i - 1]?.file || message !== all[i - 1].message)
      .slice(0, MAX_FINDINGS);
  const sharesGlobals = ({ outline }: { outline: LuaFileOutline }) =>
    outline.globalWrites.some(({ name }) => shared.isGlobalRead(name));
  const sharingFiles = outlines.filter(sharesGlobals).map(({ file }) => file);
  return { errors: apply(NUMBER_ERROR_RULES), warnings: apply(WARNING_RULES), sharingFiles };
}
