// Works out which of several mods is at fault, so that each mod is shown only its own problems.
import { findMaps, layerOf, type Layer, type MapSource } from '../layer';
import { checkMod, collectModFindings, loadOnDefaultOrOwnMap, type ModFindings } from './check';
import { DEFAULT_MAP_NAME, loadContent } from './load';

export interface ModCheckResult extends ModFindings {
  /** For a mod that loads alone: the folders of the mods that it does not load with. */
  readonly clashesWith?: readonly string[];
}

export interface ModsToCheck {
  readonly base: Layer;
  /** Mods that cannot be turned off. */
  readonly fixed: readonly Layer[];
  /** Mods that the player has turned on. */
  readonly on: readonly Layer[];
}

function tryMods(
  { base, fixed }: ModsToCheck,
  mods: readonly Layer[],
  map?: string | MapSource,
): ModFindings {
  const all = [...fixed, ...mods];
  // A map is missing once the mod that provides it is left out.
  const isGone = typeof map === 'string' && !findMaps([base, ...all]).has(map);
  return collectModFindings((warn) => {
    if (map === undefined) loadOnDefaultOrOwnMap(base, all, warn);
    else loadContent(base, all, isGone ? DEFAULT_MAP_NAME : map, warn);
    return [];
  });
}

/** The findings in `mod`'s files. A problem that is in no mod's file counts as `mod`'s too. */
function findingsFor(mod: Layer, mods: readonly Layer[], { problems, warnings }: ModFindings): ModFindings {
  return {
    problems: problems.filter(({ file }) => (layerOf(file, mods) ?? mod) === mod),
    warnings: warnings.filter(({ file }) => layerOf(file, mods) === mod),
  };
}

/**
 * Leaves out one faulty mod after another until the rest load, and returns each mod's result by its folder.
 * Returns no results if the map, or a mod that cannot be turned off, fails on its own.
 */
export function checkEnabledMods(
  selection: ModsToCheck,
  map?: string | MapSource,
): Map<string, ModCheckResult> {
  const results = new Map<string, ModCheckResult>();
  let remaining = selection.on;
  const without = (mod: Layer) => remaining.filter((each) => each !== mod);
  for (;;) {
    const found = tryMods(selection, remaining, map);
    if (found.problems.length === 0) {
      for (const mod of remaining) results.set(mod.folder, findingsFor(mod, remaining, found));
      return results;
    }
    const faultyMod =
      layerOf(found.problems[0].file, remaining) ??
      remaining.findLast((mod) => tryMods(selection, without(mod), map).problems.length === 0) ??
      remaining.at(-1);
    if (!faultyMod) return new Map();
    results.set(faultyMod.folder, findingsFor(faultyMod, remaining, found));
    remaining = without(faultyMod);
  }
}

/** Checks the enabled mods, and then checks `candidate` together with those that work, whether or not it is on. */
export function checkCandidateMod(selection: ModsToCheck, candidate: Layer, checksItsMaps: boolean) {
  const isOn = selection.on.some(({ folder }) => folder === candidate.folder);
  const results = selection.on.length > 0 ? checkEnabledMods(selection) : new Map<string, ModCheckResult>();
  const works = ({ folder }: Layer) => results.get(folder)?.problems.length === 0;
  if (isOn && !works(candidate)) return results;

  const others = selection.on.filter((mod) => mod.folder !== candidate.folder && works(mod));
  const checkBeside = (companions: readonly Layer[]): ModFindings => {
    const mods = [...selection.fixed, ...companions, candidate];
    const { problems, warnings } = checkMod(selection.base, mods, checksItsMaps ? candidate : undefined);
    return { problems, warnings: warnings.filter(({ file }) => layerOf(file, mods) === candidate) };
  };
  const together = checkBeside(others);
  const worksAlone =
    together.problems.length > 0 && others.length > 0 && checkBeside([]).problems.length === 0;
  if (!worksAlone) return results.set(candidate.folder, together);
  // An add-on fails without the mod that it extends, which is not a clash with the candidate.
  const clashes = (mod: Layer) =>
    checkBeside([mod]).problems.length > 0 && !tryMods(selection, [mod]).problems.length;
  const clashing = others.filter(clashes);
  const clashesWith = (clashing.length > 0 ? clashing : others).map(({ folder }) => folder);
  return results.set(candidate.folder, { ...together, clashesWith });
}
