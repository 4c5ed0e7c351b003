import * as v from 'valibot';
import type { Material, Projectile, Rules } from '../sim';
import { findMapFaults, mapFileSchema, toGameMap } from './map/file';
import { pictureListSchema, validatePictures } from './picture';
import { ContentError, type RulesetFaultReporter, type RulesetFault, type RulesetKeyPath } from './problems';
import { assembleScenario, scenarioSchema } from './scenario';
import {
  checkContentListsAndDuplicates,
  checkRelatedFields,
  checkStartingWorld,
} from './schema/cross-checks';
import { describeSchemaIssue } from './schema/describe-issue';
import { fieldTableSchemas, toFieldRules } from './schema/field-tables';
import { fortTableSchemas, withDefaultDisplayName, type SaveNamesByTable } from './schema/tables';
import { strictObjectSchema, saveNameFieldsOf } from './schema/values';

/**
 * What Lua left in its tables, and the map, as plain JSON in the author's units. A host sends this to a guest,
 * so that received rules pass through the same checks as local ones.
 */
export type UncompiledRuleset = Readonly<Record<string, unknown>>;

const MAX_PROBLEMS = 10;

/** Checks a ruleset and converts it to integers, or throws a ContentError. `fileOf` names a fault's file. */
export function compileRules(ruleset: unknown, fileOf: (path: RulesetKeyPath) => string): Rules {
  const errorFor = (faults: readonly RulesetFault[]) =>
    new ContentError(
      faults.slice(0, MAX_PROBLEMS).map(({ path, message }) => ({ file: fileOf(path), message })),
    );
  const reported: RulesetFault[] = [];
  const report: RulesetFaultReporter = (path, message) => reported.push({ path, message });
  const throwIfAny = (faults = reported) => {
    if (faults.length > 0) throw errorFor(faults);
  };

  checkContentListsAndDuplicates(ruleset, report);
  throwIfAny();
  const parsed = v.safeParse(rulesetSchema(namesIn(ruleset)), ruleset, { abortPipeEarly: true });
  if (!parsed.success) throw errorFor(parsed.issues.slice(0, MAX_PROBLEMS).map(describeSchemaIssue));
  const content = parsed.output;
  throwIfAny(findMapFaults(content.Map));
  const { scenario, nodePaths, faults } = assembleScenario(content.Map, content.Scenario);
  throwIfAny(faults);
  const pictures = validatePictures(content.Pictures, report);
  throwIfAny();

  // Lua has one flat entry for a gun, which serves as both the device and its weapon.
  const guns = inOneShape(content.Weapons).map((entry) => ({
    ...withDefaultDisplayName(entry),
    weapon: { ...entry, minSpeed: entry.minSpeed ?? entry.maxSpeed },
  }));
  const rules: Rules = {
    physics: content.Physics,
    constants: content.Rules,
    materials: inOneShape(content.Materials.map(withDefaultDisplayName).map(untinted)),
    devices: inOneShape([...content.Devices.map(withDefaultDisplayName), ...guns]),
    projectiles: inOneShape(content.Projectiles.map(withDefaultDisplayName)) as Projectile[],
    field: toFieldRules(content),
    pictures,
    map: toGameMap(content.Map),
    scenario,
  };
  checkRelatedFields(rules, content.Devices.length, report);
  throwIfAny();
  checkStartingWorld(rules, nodePaths, report);
  throwIfAny();
  return deepFreeze(rules);
}

export function rulesetSchema(names: SaveNamesByTable) {
  return strictObjectSchema({
    ...fortTableSchemas(names),
    ...fieldTableSchemas(names),
    Scenario: scenarioSchema(names),
    Pictures: pictureListSchema,
    Map: mapFileSchema(names),
  });
}

/** Reads the entries' names before the ruleset is checked, since fields refer to entries that come later. */
function namesIn(ruleset: unknown): SaveNamesByTable {
  const saveNames = (table: string, key?: string) =>
    saveNameFieldsOf((ruleset as UncompiledRuleset | null | undefined)?.[table], key);
  return {
    materials: saveNames('Materials'),
    devices: [...saveNames('Devices'), ...saveNames('Weapons')],
    projectiles: saveNames('Projectiles'),
    pictures: saveNames('Pictures', 'Name'),
  };
}

/** Makes a material with a picture white. Struts are tinted by their colour, which is often a copied entry's. */
function untinted(material: Material): Material {
  return material.picture === undefined ? material : { ...material, colour: 0xffffff };
}

/** Gives every entry every optional field, in one order. JavaScript reads objects of mixed shapes several times slower. */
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
