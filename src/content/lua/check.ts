// What `strutfall check` and the Mods page both ask.
import { findMaps, type Layer, type MapSource } from '../layer';
import { findMapProblems, withMap } from '../map-problems';
import { readMapDocument } from '../map-text';
import { ContentError, type Problem } from '../problems';
import { loadContent } from './load';

/** What `find` returns, or else the problems of the ContentError that it throws. */
export function collectProblems(find: () => readonly Problem[]): readonly Problem[] {
  try {
    return find();
  } catch (error) {
    if (error instanceof ContentError) return error.problems;
    throw error;
  }
}

const inFile = (file: string, problems: readonly { message: string }[]) =>
  problems.map(({ message }) => ({ file, message }));

/** Throws a ContentError if `mods` do not load. Otherwise gives what is wrong with the maps that `mod` brings. */
export function checkMod(base: Layer, mods: readonly Layer[], mod: Layer): Problem[] {
  loadContent(base, mods);
  return [...findMaps([mod]).values()].flatMap((map) =>
    collectProblems(() => inFile(map.file, findMapProblems(loadContent(base, mods, map).ruleset))),
  );
}

/** A map on its own, judged as the editor judges it. Throws a ContentError if it is no map. */
export function checkMap(base: Layer, mods: readonly Layer[], map: MapSource): Problem[] {
  const document = readMapDocument(map);
  return inFile(map.file, findMapProblems(withMap(loadContent(base, mods).ruleset, document)));
}
