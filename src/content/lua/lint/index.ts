// Finds lines that are valid Lua, but that cannot do what their author meant.
import { STANDARD_LUA_FILE_NAMES, packContainingFile, type ContentPack } from '../../content-pack';
import type { ContentProblem } from '../../problems';
import type { TablesAfterFile } from '../fault-locator';
import { NAME_LINT_WARNING_RULES } from './name-rules';
import { NUMBER_LINT_ERROR_RULES, NUMBER_LINT_WARNING_RULES } from './number-rules';
import { outlineLuaFile } from './outline';
import { createLintContext, type LintRule } from './rule';

const WARNING_RULES = [...NUMBER_LINT_WARNING_RULES, ...NAME_LINT_WARNING_RULES];
const MAX_FINDINGS = 30;
/** The most suspect lines to examine, in all files together. Each is compared with every name that the game knows. */
const MAX_SUSPECTS = 300;

/**
 * `sources` are the files that have run, and `globals` the names that have a value afterwards. The result's
 * `sharingFiles` are those that set a global which some file reads.
 */
export function lintMods(
  mods: readonly ContentPack[],
  sources: ReadonlyMap<string, string>,
  history: readonly TablesAfterFile[],
  globals: string[],
) {
  const outlines = [...sources].flatMap(([file, source]) => {
    const mod = packContainingFile(file, mods);
    const outline = mod && outlineLuaFile(source);
    if (!outline) return [];
    return { file, outline, stage: STANDARD_LUA_FILE_NAMES.find((name) => file === `${mod.folder}/${name}`) };
  });
  if (outlines.length === 0) return { errors: [], warnings: [], sharingFiles: [] as string[] };
  const everyOutline = outlines.map(({ outline }) => outline);
  const shared = createLintContext(everyOutline, history, globals);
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
  const sharingFiles = outlines
    .filter(({ outline }) => outline.globalWrites.some(({ name }) => shared.isGlobalRead(name)))
    .map(({ file }) => file);
  return { errors: apply(NUMBER_LINT_ERROR_RULES), warnings: apply(WARNING_RULES), sharingFiles };
}
