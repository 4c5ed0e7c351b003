import * as v from 'valibot';
import { METRE } from '../../fixed';
import { groundPointAt, type GameMap, type Rules } from '../../sim';
import type { UncompiledRuleset } from '../compile';
import { compareModOrder, mapFilesInPacks, packContainingFile } from '../content-pack';
import type { ContentPack, MapOrName, ModManifest } from '../content-pack';
import { findMapFaults, mapPropertySchemas, toGameMap } from '../map/file';
import { parseMapText } from '../map/text';
import { catchContentError, ContentError, throwContentError, type ContentWarningListener } from '../problems';
import { describeSchemaIssue } from '../schema/describe-issue';
import { toSimUnits } from '../schema/values';
import { compileLuaTables, traceLuaErrorToCause } from './compile-tables';
import type { TablesAfterFile } from './fault-locator';
import { LuaQuota } from './quota';
import { readModManifest } from './read-manifest';
import { runContentFiles } from './run-files';
import { LuaVm } from './vm';

export const DEFAULT_MAP_NAME = 'meadow';

export interface LoadedContent {
  readonly ruleset: UncompiledRuleset;
  readonly rules: Rules;
  /** The mods, in the order in which they ran. */
  readonly mods: readonly (ContentPack & ModManifest)[];
}

/** Runs the base game and its mods on a map, given by name or as a file. Throws a ContentError. */
export function loadContent(
  base: ContentPack,
  modPacks: readonly ContentPack[],
  map: MapOrName = DEFAULT_MAP_NAME,
  warn: ContentWarningListener = () => {},
): LoadedContent {
  const errorWith = (mods: readonly ContentPack[]) =>
    catchContentError(() => void runPacks(base, mods, map, () => {}));
  const content = catchContentError(() => runPacks(base, modPacks, map, warn));
  if (content instanceof ContentError) throw findRootError(content, modPacks, errorWith);
  return content;
}

/**
 * A correct mod can fail on, or copy, a bad value that a faulty mod has set. Returns the error of the faulty mod,
 * which is the one that fails without the other, and without which the other loads.
 */
function findRootError(
  error: ContentError,
  mods: readonly ContentPack[],
  errorWith: (mods: readonly ContentPack[]) => ContentError | undefined,
): ContentError {
  const withoutFailedMod = ({ problems }: ContentError) =>
    mods.filter((mod) => mod !== packContainingFile(problems[0].file, mods));
  const others = withoutFailedMod(error);
  const errorOfOthers = others.length > 0 && others.length < mods.length && errorWith(others);
  if (!errorOfOthers) return error;
  const first = findRootError(errorOfOthers, others, errorWith);
  return errorWith(withoutFailedMod(first)) ? error : first;
}

function runPacks(
  base: ContentPack,
  unsorted: readonly ContentPack[],
  map: MapOrName,
  warn: ContentWarningListener,
) {
  const quota = new LuaQuota();
  const mods = unsorted.map((mod) => ({ ...mod, ...readModManifest(mod, quota) })).toSorted(compareModOrder);
  const packs = [base, ...mods];
  const mapSource = typeof map === 'string' ? chooseMap(packs, map) : map;
  const mapData = parseMapText(mapSource);

  const ground = readGround(mapData, mapSource.file);
  const history: TablesAfterFile[] = [];
  const makeBaseTables = () => {
    const baseHistory: TablesAfterFile[] = [];
    runContentFiles(createVm([], ground, new LuaQuota()), [base], baseHistory, () => {});
    return baseHistory.at(-1)!.tables;
  };
  const mapInfo = { data: mapData, file: mapSource.file, name: ground.name };
  const run = { packs, history, makeBaseTables, map: mapInfo };
  try {
    runContentFiles(createVm(mods, ground, quota), packs, history, warn);
  } catch (error) {
    throw (error instanceof ContentError && traceLuaErrorToCause(error, run)) || error;
  }
  return { ...compileLuaTables(run, warn), mods };
}

function chooseMap(packs: readonly ContentPack[], name: string) {
  const maps = mapFilesInPacks(packs);
  const names = [...maps.keys()].toSorted().join(', ');
  return maps.get(name) ?? throwContentError(name, `there is no such map or file; the maps are ${names}`);
}

/** Checks and reads a map's ground before any Lua runs, since scenarios ask about it. */
function readGround(mapData: unknown, file: string) {
  const schema = v.object({ Map: v.object(mapPropertySchemas, 'a map') });
  const parsed = v.safeParse(schema, { Map: mapData }, { abortEarly: true });
  const faults = parsed.success ? findMapFaults(parsed.output.Map) : parsed.issues.map(describeSchemaIssue);
  if (parsed.success && faults.length === 0) return toGameMap(parsed.output.Map);
  throw new ContentError(faults.map(({ message }) => ({ file, message })));
}

function createVm(mods: readonly ContentPack[], map: GameMap, quota: LuaQuota) {
  const functions = {
    GroundHeight: (x: number) => groundPointAt(map, toSimUnits(x, METRE) || 0).y / METRE,
    ZoneFrom: (side: number) => map.zones[side].from / METRE,
    ZoneTo: (side: number) => map.zones[side].to / METRE,
  };
  return new LuaVm(mods, functions, quota);
}
