import * as v from 'valibot';
import { METRE } from '../../fixed';
import { groundHeight, type GameMap, type Rules } from '../../sim';
import { compileRules, type Ruleset } from '../compile';
import { describeIssue } from '../schema/describe-issue';
import { toInteger } from '../schema/values';
import { findMaps, type Layer, type MapSource } from '../layer';
import { findMapFaults, groundFields, toGameMap } from '../map/file';
import { parseMapText } from '../map/text';
import { ContentError, refuse, type Path, type Warn } from '../problems';
import { Budget } from './budget';
import { orderMods, type Mod } from './layers';
import { LuaMachine } from './machine';
import { gatherPictures } from './pictures';
import { runFiles } from './run-files';

export const DEFAULT_MAP = 'meadow';

export interface Content {
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  /** In the order that they ran. */
  readonly mods: readonly Mod[];
}

/** Runs the base game and its mods on a map, given by name or as a file. Throws a ContentError. */
export function loadContent(
  base: Layer,
  modLayers: readonly Layer[],
  map: string | MapSource = DEFAULT_MAP,
  warn: Warn = () => {},
): Content {
  const budget = new Budget();
  const mods = orderMods(modLayers, budget);
  const layers = [base, ...mods];
  const mapSource = typeof map === 'string' ? chooseMap(layers, map) : map;
  const mapData = parseMapText(mapSource);

  const ground = readGround(mapData, mapSource.file);
  const machine = startMachine(ground, budget);
  const { tables, blame } = runFiles(machine, base, mods, warn);

  const blameFor = (path: Path) => blame.fileOf(path) ?? base.folder;
  const pictures = gatherPictures(tables, layers, blameFor);
  const ruleset = { ...tables, Pictures: pictures.map(({ Name, Png }) => ({ Name, Png })), Map: mapData };
  const rules = compileRules(ruleset, (path) => {
    if (path[0] === 'Pictures') return (pictures[Number(path[1])] ?? pictures.at(-1)).file;
    const removal = path[0] === 'Map' && blame.removalAt(ruleset, path);
    if (removal)
      refuse(
        removal.file,
        `it removes or renames "${removal.saveName}", which the map "${ground.name}" needs`,
      );
    const file = blameFor(path);
    // The base game's scenario adds nothing, so what is wrong with it came from the map.
    const isOfTheMap = path[0] === 'Map' || (path[0] === 'Scenario' && file.startsWith(`${base.folder}/`));
    return isOfTheMap ? mapSource.file : file;
  });
  return { ruleset, rules, mods };
}

function chooseMap(layers: readonly Layer[], name: string): MapSource {
  const maps = findMaps(layers);
  const source = maps.get(name);
  if (source) return source;
  const message = `there is no such map or file; the maps are ${[...maps.keys()].toSorted().join(', ')}`;
  return refuse(name, message);
}

/** Scenarios ask about the ground, so that much of the map is checked before any Lua runs. */
function readGround(mapData: unknown, file: string): GameMap {
  const parsed = v.safeParse(
    v.object({ Map: v.object(groundFields, 'a map') }),
    { Map: mapData },
    { abortEarly: true },
  );
  const faults = parsed.success ? findMapFaults(parsed.output.Map) : parsed.issues.map(describeIssue);
  if (parsed.success && faults.length === 0) return toGameMap(parsed.output.Map);
  throw new ContentError(faults.map(({ message }) => ({ file, message })));
}

function startMachine({ terrain, zones }: GameMap, budget: Budget): LuaMachine {
  return new LuaMachine(
    {
      GroundHeight: (x) => groundHeight(terrain, toInteger(x, METRE) || 0) / METRE,
      ZoneFrom: (side) => zones[side].from / METRE,
      ZoneTo: (side) => zones[side].to / METRE,
    },
    budget,
  );
}
