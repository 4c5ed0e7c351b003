// The checks behind `strutfall check` and the Mods page. Of several mods, each is shown only its own problems.
import { compileRules, type UncompiledRuleset } from '../compile';
import { mapFilesInPacks, packContainingFile } from '../content-pack';
import type { ContentPack, MapOrName, MapSourceFile } from '../content-pack';
import { findSelfCollapsingForts, findMapProblems, rulesetWithMap } from '../map/playable';
import { readMapDocument } from '../map/text';
import { catchContentError, ContentError } from '../problems';
import type { ContentProblem, ContentWarningListener } from '../problems';
import { DEFAULT_MAP_NAME, loadContent } from './load';

const inFile = (file: string, problems: readonly { message: string }[]) =>
  problems.map(({ message }) => ({ file, message }));

interface ModFindings {
  readonly problems: readonly ContentProblem[];
  /** What the mod printed, and what looks like a mistake but does not stop it. */
  readonly warnings: readonly ContentProblem[];
}

/** Gathers the warnings that `check` gives, and the problems that it returns or throws. */
function collectModFindings(check: (warn: ContentWarningListener) => readonly ContentProblem[]) {
  const warnings: ContentProblem[] = [];
  const found = catchContentError(() => check((warning) => warnings.push(warning)));
  return { problems: found instanceof ContentError ? found.problems : found, warnings };
}

/** Whether the map's own forts stand. Scenarios are left out, as theirs may be meant to fall, or hold the reactors. */
function doFortsStand(ruleset: UncompiledRuleset) {
  const mapOnly = () => rulesetWithMap(ruleset, { ...(ruleset.Map as object), victory: false });
  const collapses = catchContentError(() => findSelfCollapsingForts(compileRules(mapOnly(), () => '')));
  return !(collapses instanceof ContentError) && collapses.length === 0;
}

/** Loads on the default map. If a mod fails there but loads on its own first map, the errors become warnings. */
function loadOnDefaultOrOwnMap(
  base: ContentPack,
  mods: readonly ContentPack[],
  warn: ContentWarningListener,
) {
  const onDefault = catchContentError(() => loadContent(base, mods, DEFAULT_MAP_NAME, warn));
  if (!(onDefault instanceof ContentError)) return onDefault;
  const faultyMod = packContainingFile(onDefault.problems[0].file, mods);
  const [ownMap] = mapFilesInPacks(faultyMod ? [faultyMod] : []).values();
  const onOwn = ownMap && catchContentError(() => loadContent(base, mods, ownMap));
  if (!onOwn || onOwn instanceof ContentError) throw onDefault;
  for (const { file, message } of onDefault.problems)
    warn({ file, message: `${message}; so it may be played on its own maps, but not on the default one` });
  return onOwn;
}

/** Loads `mods` together. If `mod` is given, also simulates that mod's maps and the default map's forts. */
export function checkMod(base: ContentPack, mods: readonly ContentPack[], mod?: ContentPack): ModFindings {
  return collectModFindings((warn) => {
    const { ruleset, rules } = loadOnDefaultOrOwnMap(base, mods, warn);
    if (!mod) return [];
    if (!doFortsStand(ruleset))
      warn({ file: mod.folder, message: `with it, a fort of ${rules.map.name} falls by itself` });
    return [...mapFilesInPacks([mod]).values()].flatMap((map) => {
      const check = () => inFile(map.file, findMapProblems(loadContent(base, mods, map).ruleset));
      return collectModFindings(check).problems;
    });
  });
}

/** Checks one map as the editor does. Throws a ContentError if the file is not a map. */
export function checkMapFile(
  base: ContentPack,
  mods: readonly ContentPack[],
  map: MapSourceFile,
): ContentProblem[] {
  const document = readMapDocument(map);
  const { ruleset } = loadOnDefaultOrOwnMap(base, mods, () => {});
  return inFile(map.file, findMapProblems(rulesetWithMap(ruleset, document)));
}

export interface ModCheckResult extends ModFindings {
  /** For a mod that loads alone: the folders of the mods that it does not load with. */
  readonly clashesWith?: readonly string[];
}

interface ModsToCheck {
  readonly base: ContentPack;
  /** Mods that cannot be turned off. */
  readonly fixed: readonly ContentPack[];
  /** Mods that the player has turned on. */
  readonly on: readonly ContentPack[];
}

function tryMods({ base, fixed }: ModsToCheck, mods: readonly ContentPack[], map?: MapOrName) {
  const all = [...fixed, ...mods];
  // A map is missing once the mod that provides it is left out.
  const isGone = typeof map === 'string' && !mapFilesInPacks([base, ...all]).has(map);
  return collectModFindings((warn) => {
    if (map === undefined) loadOnDefaultOrOwnMap(base, all, warn);
    else loadContent(base, all, isGone ? DEFAULT_MAP_NAME : map, warn);
    return [];
  });
}

/** The findings in `mod`'s files. A problem that is in no mod's file counts as `mod`'s too. */
function findingsFor(mod: ContentPack, mods: readonly ContentPack[], { problems, warnings }: ModFindings) {
  return {
    problems: problems.filter(({ file }) => (packContainingFile(file, mods) ?? mod) === mod),
    warnings: warnings.filter(({ file }) => packContainingFile(file, mods) === mod),
  };
}

/**
 * Leaves out one faulty mod after another until the rest load, and returns each mod's result by its folder.
 * Returns no results if the map, or a mod that cannot be turned off, fails on its own.
 */
export function checkEnabledMods(selection: ModsToCheck, map?: MapOrName): Map<string, ModCheckResult> {
  const results = new Map<string, ModCheckResult>();
  let remaining = selection.on;
  const without = (mod: ContentPack) => remaining.filter((each) => each !== mod);
  for (;;) {
    const found = tryMods(selection, remaining, map);
    if (found.problems.length === 0) {
      for (const mod of remaining) results.set(mod.folder, findingsFor(mod, remaining, found));
      return results;
    }
    const faultyMod =
      packContainingFile(found.problems[0].file, remaining) ??
      remaining.findLast((mod) => tryMods(selection, without(mod), map).problems.length === 0) ??
      remaining.at(-1);
    if (!faultyMod) return new Map();
    results.set(faultyMod.folder, findingsFor(faultyMod, remaining, found));
    remaining = without(faultyMod);
  }
}

/** Checks the enabled mods, and then checks `candidate` together with those that work, whether or not it is on. */
export function checkCandidateMod(selection: ModsToCheck, candidate: ContentPack, checksItsMaps: boolean) {
  const isOn = selection.on.some(({ folder }) => folder === candidate.folder);
  const results = selection.on.length > 0 ? checkEnabledMods(selection) : new Map<string, ModCheckResult>();
  const works = ({ folder }: ContentPack) => results.get(folder)?.problems.length === 0;
  if (isOn && !works(candidate)) return results;

  const others = selection.on.filter((mod) => mod.folder !== candidate.folder && works(mod));
  const checkBeside = (companions: readonly ContentPack[]): ModFindings => {
    const mods = [...selection.fixed, ...companions, candidate];
    const { problems, warnings } = checkMod(selection.base, mods, checksItsMaps ? candidate : undefined);
    return {
      problems,
      warnings: warnings.filter(({ file }) => packContainingFile(file, mods) === candidate),
    };
  };
  const together = checkBeside(others);
  const worksAlone =
    together.problems.length > 0 && others.length > 0 && checkBeside([]).problems.length === 0;
  if (!worksAlone) return results.set(candidate.folder, together);
  // An add-on fails without the mod that it extends, which is not a clash with the candidate.
  const clashes = (mod: ContentPack) =>
    checkBeside([mod]).problems.length > 0 && !tryMods(selection, [mod]).problems.length;
  const clashing = others.filter(clashes);
  const clashesWith = (clashing.length > 0 ? clashing : others).map(({ folder }) => folder);
  return results.set(candidate.folder, { ...together, clashesWith });
}
