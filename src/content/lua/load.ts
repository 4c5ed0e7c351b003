import * as v from 'valibot';
import { METRE } from '../../fixed';
import { groundHeight, type GameMap, type Rules } from '../../sim';
import { compileRules, type Ruleset } from '../compile';
import { describeIssue } from '../describe-issue';
import { FIELD_TABLES } from '../field-tables';
import { toInteger } from '../fields';
import { LUA_FILES } from '../layer';
import { findMapFaults, groundFields, toGameMap } from '../map-file';
import { parseMapText } from '../map-text';
import { ContentError, type Path } from '../problems';
import { Blame } from './blame';
import { Budget } from './budget';
import { explainMiss } from './hints';
import { findMaps, orderMods, type Layer, type MapSource, type Mod } from './layers';
import { LuaMachine } from './machine';
import { gatherPictures } from './pictures';

export const DEFAULT_MAP = 'meadow';

const TABLES = [
  'Physics',
  'Rules',
  'Materials',
  'Devices',
  'Weapons',
  'Projectiles',
  ...FIELD_TABLES,
  'Scenario',
];
const MOST_APPLY_MODS = 100;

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
): Content {
  const budget = new Budget();
  const mods = orderMods(modLayers, budget);
  const layers = [base, ...mods];
  const mapSource = typeof map === 'string' ? chooseMap(layers, map) : map;
  const mapData = parseMapText(mapSource);

  const machine = startMachine(readGround(mapData, mapSource.file), budget);
  const blame = new Blame();
  let tables: Ruleset = {};
  const run = (source: string, file: string) => {
    try {
      machine.run(source, file);
    } catch (error) {
      throw explainMiss(error, machine);
    }
    tables = Object.fromEntries(TABLES.map((table) => [table, machine.read(table)]));
    blame.note(file, tables);
  };

  /** The file that registered each function in ApplyMods. */
  const appliers: string[] = [];
  const runAndNoteAppliers = (source: string, file: string) => {
    run(source, file);
    const registered = machine.read('ApplyMods');
    while (Array.isArray(registered) && appliers.length < registered.length) appliers.push(file);
    if (appliers.length > MOST_APPLY_MODS) {
      throw new ContentError([
        { file, message: `RegisterApplyMod is called more than ${MOST_APPLY_MODS} times` },
      ]);
    }
  };
  for (const name of LUA_FILES) {
    if (name in base.files) runAndNoteAppliers(base.files[name], `${base.folder}/${name}`);
    for (const { folder, files } of mods) {
      if (name in files) budget.timed(() => runAndNoteAppliers(files[name], `${folder}/${name}`));
    }
  }
  for (const [at, file] of appliers.entries())
    budget.timed(() => runAndNoteAppliers(`return ApplyMods[${at + 1}]()`, file));

  const blameFor = (path: Path) => blame.fileOf(path) ?? base.folder;
  const pictures = gatherPictures(tables, layers, blameFor);
  const ruleset = { ...tables, Pictures: pictures.map(({ Name, Png }) => ({ Name, Png })), Map: mapData };
  const rules = compileRules(ruleset, (path) => {
    if (path[0] === 'Pictures') return (pictures[Number(path[1])] ?? pictures.at(-1)).file;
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
  throw new ContentError([{ file: name, message }]);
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
