// The checks behind both `strutfall check` and the Mods page.
import { compileRules, type Ruleset } from '../compile';
import { findMaps, layerOf, type Layer, type MapSource } from '../layer';
import { findCollapses, findMapProblems, withMap } from '../map/playable';
import { readMapDocument } from '../map/text';
import { catchContentError, ContentError, type ContentProblem, type WarningListener } from '../problems';
import { DEFAULT_MAP_NAME, loadContent, type LoadedContent } from './load';

const inFile = (file: string, problems: readonly { message: string }[]) =>
  problems.map(({ message }) => ({ file, message }));

export interface ModFindings {
  readonly problems: readonly ContentProblem[];
  /** What the mod printed, and what looks like a mistake but does not stop it. */
  readonly warnings: readonly ContentProblem[];
}

/** Gathers the warnings that `check` gives, and the problems that it returns or throws. */
export function collectModFindings(check: (warn: WarningListener) => readonly ContentProblem[]): ModFindings {
  const warnings: ContentProblem[] = [];
  const found = catchContentError(() => check((warning) => warnings.push(warning)));
  return { problems: found instanceof ContentError ? found.problems : found, warnings };
}

/** Whether the map's own forts stand. Scenarios are left out, as theirs may be meant to fall, or hold the reactors. */
function doFortsStand(ruleset: Ruleset): boolean {
  const mapOnly = () => withMap(ruleset, { ...(ruleset.Map as object), victory: false });
  const collapses = catchContentError(() => findCollapses(compileRules(mapOnly(), () => '')));
  return !(collapses instanceof ContentError) && collapses.length === 0;
}

/** Loads on the default map. If a mod fails there but loads on its own first map, the errors become warnings. */
export function loadOnDefaultOrOwnMap(
  base: Layer,
  mods: readonly Layer[],
  warn: WarningListener,
): LoadedContent {
  const onDefault = catchContentError(() => loadContent(base, mods, DEFAULT_MAP_NAME, warn));
  if (!(onDefault instanceof ContentError)) return onDefault;
  const faultyMod = layerOf(onDefault.problems[0].file, mods);
  const [ownMap] = findMaps(faultyMod ? [faultyMod] : []).values();
  const onOwn = ownMap && catchContentError(() => loadContent(base, mods, ownMap));
  if (!onOwn || onOwn instanceof ContentError) throw onDefault;
  for (const { file, message } of onDefault.problems)
    warn({ file, message: `${message}; so it may be played on its own maps, but not on the default one` });
  return onOwn;
}

/** Loads `mods` together. If `mod` is given, also simulates that mod's maps and the default map's forts. */
export function checkMod(base: Layer, mods: readonly Layer[], mod?: Layer): ModFindings {
  return collectModFindings((warn) => {
    const { ruleset, rules } = loadOnDefaultOrOwnMap(base, mods, warn);
    if (!mod) return [];
    if (!doFortsStand(ruleset))
      warn({ file: mod.folder, message: `with it, a fort of ${rules.map.name} falls by itself` });
    return [...findMaps([mod]).values()].flatMap((map) => {
      const check = () => inFile(map.file, findMapProblems(loadContent(base, mods, map).ruleset));
      return collectModFindings(check).problems;
    });
  });
}

/** Checks one map as the editor does. Throws a ContentError if the file is not a map. */
export function checkMapFile(base: Layer, mods: readonly Layer[], map: MapSource): ContentProblem[] {
  const document = readMapDocument(map);
  const { ruleset } = loadOnDefaultOrOwnMap(base, mods, () => {});
  return inFile(map.file, findMapProblems(withMap(ruleset, document)));
}
