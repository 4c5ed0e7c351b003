import * as v from 'valibot';
import type { Device, Material, Projectile, Rules } from '../sim';
import { describeIssue } from './schema/describe-issue';
import { fieldTables, toFieldRules } from './schema/field-tables';
import { list, MOST_ENTRIES, record, saveNamesIn } from './schema/values';
import { findMapFaults, mapFile, toGameMap } from './map/file';
import { pictureListSchema, validatePictures } from './picture';
import { ContentError, type RulesetFault, type RulesetPath } from './problems';
import { assembleScenario, scenarioTable } from './scenario';
import { findEntryFaults, findListFaults, findWorldFaults } from './schema/soundness';
import * as tables from './schema/tables';

/**
 * What Lua left in its tables, and the map, as plain JSON in the author's units. It is what a host sends,
 * so that received rules pass through the very code that local ones do.
 */
export type Ruleset = Readonly<Record<string, unknown>>;

const MOST_PROBLEMS = 10;

/** Checks a ruleset and converts it to integers, or throws a ContentError. `fileOf` places the blame. */
export function compileRules(ruleset: unknown, fileOf: (path: RulesetPath) => string): Rules {
  const errorFor = (faults: readonly RulesetFault[]) =>
    new ContentError(
      faults.slice(0, MOST_PROBLEMS).map(({ path, message }) => ({ file: fileOf(path), message })),
    );
  const refuse = (faults: readonly RulesetFault[]) => {
    if (faults.length > 0) throw errorFor(faults);
  };

  refuse(findListFaults(ruleset));
  const parsed = v.safeParse(rulesetSchema(namesIn(ruleset)), ruleset, { abortPipeEarly: true });
  if (!parsed.success) throw errorFor(parsed.issues.slice(0, MOST_PROBLEMS).map(describeIssue));
  const content = parsed.output;
  refuse(findMapFaults(content.Map));
  const { scenario, nodePaths, faults } = assembleScenario(content.Map, content.Scenario);
  refuse(faults);
  const { pictures, faults: pictureFaults } = validatePictures(content.Pictures);
  refuse(pictureFaults);

  const rules: Rules = {
    physics: content.Physics,
    constants: content.Rules,
    materials: inOneShape(content.Materials.map(tables.withName).map(untinted)),
    devices: inOneShape([
      ...content.Devices.map(tables.withName),
      ...inOneShape(content.Weapons).map(toArmedDevice),
    ]),
    projectiles: inOneShape(content.Projectiles.map(tables.withName)) as Projectile[],
    field: toFieldRules(content),
    pictures,
    map: toGameMap(content.Map),
    scenario,
  };
  refuse(findEntryFaults(rules, content.Devices.length));
  refuse(findWorldFaults(rules, nodePaths));
  return deepFreeze(rules);
}

export function rulesetSchema(names: tables.Names) {
  return record({
    Physics: tables.physics,
    Rules: tables.constants(names),
    Materials: list(tables.material(names), MOST_ENTRIES),
    Devices: list(tables.device(names), MOST_ENTRIES),
    Weapons: list(tables.weapon(names), MOST_ENTRIES),
    Projectiles: list(tables.projectile(names), MOST_ENTRIES),
    ...fieldTables(names),
    Scenario: scenarioTable(names),
    Pictures: pictureListSchema,
    Map: mapFile(names),
  });
}

/** Read leniently, ahead of the real check, since fields refer to entries that come later. */
function namesIn(ruleset: unknown): tables.Names {
  const saveNames = (table: string, key?: string) =>
    saveNamesIn((ruleset as Ruleset | null | undefined)?.[table], key);
  return {
    materials: saveNames('Materials'),
    devices: [...saveNames('Devices'), ...saveNames('Weapons')],
    projectiles: saveNames('Projectiles'),
    pictures: saveNames('Pictures', 'Name'),
  };
}

/** A strut is drawn tinted by its colour, which would stain a picture with that of the entry it was copied from. */
function untinted(material: Material): Material {
  return material.picture === undefined ? material : { ...material, colour: 0xffffff };
}

/** Lua has one flat entry for a gun; it serves as both the device and its weapon. */
function toArmedDevice(entry: v.InferOutput<ReturnType<typeof tables.weapon>>): Device {
  return { ...tables.withName(entry), weapon: { ...entry, minSpeed: entry.minSpeed ?? entry.maxSpeed } };
}

/** Gives every entry every optional field, in one order. Engines read a list of many shapes several times slower. */
function inOneShape<Entry extends object>(entries: readonly Entry[]): Entry[] {
  const fields = [...new Set(entries.flatMap((entry) => Object.keys(entry)))] as (keyof Entry)[];
  return entries.map((entry) => Object.fromEntries(fields.map((field) => [field, entry[field]])) as Entry);
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  Object.values(value).forEach(deepFreeze);
  // Frozen lists are slower to read, by about 4% of a duel, and the types forbid writing to them anyway.
  return Array.isArray(value) ? value : Object.freeze(value);
}
