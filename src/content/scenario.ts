// Joins the map's forts and what scenario.lua added into one list of what stands at tick 0.
import * as v from 'valibot';
import { hypot, METRE } from '../fixed';
import { PER_FORT_LIMITS, NEUTRAL_TEAM, TEAM_NAMES, type Scenario, type Team } from '../sim';
import type { MapFile } from './map/file';
import type { RulesetFault, RulesetKeyPath } from './problems';
import { MAX_STRUT_METRES, type SaveNamesByTable } from './schema/tables';
import {
  convertingSchema,
  coordinateSchema,
  optionalBooleanSchema,
  listSchema,
  luaTableSchema,
} from './schema/values';
import { contentNameSchema, nameToIndexSchema, SCHEMA_BY_UNIT, wholeNumberSchema } from './schema/values';

const MIN_STRUT_METRES = 0.01;

const capacity = (table: keyof Scenario) => TEAM_NAMES.length * PER_FORT_LIMITS[table];
const team = convertingSchema(nameToIndexSchema(TEAM_NAMES), (index) => index as Team);
/** An index into a Lua list, which counts from 1. */
const handle = convertingSchema(wholeNumberSchema(1, capacity('struts')), (luaIndex) => luaIndex - 1);
const joint = luaTableSchema({
  X: coordinateSchema,
  Y: coordinateSchema,
  Name: v.optional(contentNameSchema),
  Team: v.optional(team),
  Foundation: optionalBooleanSchema(),
  Load: v.optional(SCHEMA_BY_UNIT.kilograms(0, 1_000_000), 0),
});

export const scenarioSchema = (names: SaveNamesByTable) =>
  luaTableSchema({
    RemovedForts: listSchema(team, 100),
    Nodes: listSchema(joint, capacity('nodes')),
    Struts: listSchema(
      luaTableSchema({ A: handle, B: handle, Material: nameToIndexSchema(names.materials) }),
      capacity('struts'),
    ),
    Devices: listSchema(
      luaTableSchema({ Kind: nameToIndexSchema(names.devices), Strut: handle }),
      capacity('devices'),
    ),
  });

type ScenarioTable = v.InferOutput<ReturnType<typeof scenarioSchema>>;

type Joint = Scenario['nodes'][number];

/** One fort of the map, or all that scenario.lua added. Its indices count from its own first joint and strut. */
interface Part {
  readonly pathOf: (list: 'Nodes' | 'Struts' | 'Devices', at: number) => RulesetKeyPath;
  readonly nodes: readonly (Pick<Joint, 'x' | 'y' | 'foundation'> & Partial<Joint>)[];
  readonly struts: Scenario['struts'];
  readonly devices: readonly { kind: number; strut?: number; x?: number }[];
  readonly team?: Team;
}

/** The result's `nodePaths` say where each joint was defined. */
export function assembleScenario(map: MapFile, script: ScenarioTable) {
  const forts = map.forts
    .map((fort): Part => ({ ...fort, team: TEAM_NAMES.indexOf(fort.team) as Team, pathOf: () => ['Map'] }))
    .filter((fort) => !script.removedForts.some((removed) => removed === fort.team));
  const parts: Part[] = [...forts, { ...script, pathOf: (key, at) => ['Scenario', key, at] }];

  const nodes: Joint[] = [];
  const struts: Scenario['struts'][number][] = [];
  const devices: Scenario['devices'][number][] = [];
  const nodePaths: RulesetKeyPath[] = [];
  const faults: RulesetFault[] = [];
  for (const part of parts) {
    const [firstNode, firstStrut] = [nodes.length, struts.length];
    const teams = spreadTeams(part);
    const prefix = part.team === undefined ? 'node' : `${TEAM_NAMES[part.team]}-fort`;
    part.nodes.forEach(({ x, y, foundation, load = 0, name: given }, at) => {
      nodes.push({ name: given ?? `${prefix}-${at + 1}`, team: teams[at], x, y, foundation, load });
      nodePaths.push(part.pathOf('Nodes', at));
    });

    const joined = new Set<string>();
    part.struts.forEach(({ a, b, material }, at) => {
      const isKnown = a < part.nodes.length && b < part.nodes.length;
      const message = isKnown
        ? describeBadStrut(nodes[firstNode + a], nodes[firstNode + b], joined, [a, b].toSorted().join())
        : 'a strut names a node that does not exist';
      if (message) faults.push({ path: part.pathOf('Struts', at), message });
      struts.push({ a: firstNode + a, b: firstNode + b, material });
    });

    const loaded = new Set<number>();
    part.devices.forEach(({ kind, strut, x }, at) => {
      const path = part.pathOf('Devices', at);
      if (strut !== undefined && strut < part.struts.length && !loaded.has(strut)) {
        loaded.add(strut);
        devices.push({ kind, strut: firstStrut + strut });
      } else if (strut === undefined && x !== undefined)
        devices.push({ kind, team: part.team ?? NEUTRAL_TEAM, x });
      else faults.push({ path, message: 'a device needs a strut of its own to stand on' });
    });
  }
  return { scenario: { nodes, struts, devices }, nodePaths, faults };
}

/** Each joint's team. A joint with no Team takes the team of the structure that it is joined to. */
function spreadTeams({ nodes, struts, team: owner }: Part) {
  const teams = nodes.map((node) => node.team ?? owner);
  const neighbours = nodes.map((): number[] => []);
  for (const { a, b } of struts.filter((strut) => Math.max(strut.a, strut.b) < nodes.length)) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const reached = [...nodes.keys()].filter((node) => teams[node] !== undefined);
  for (const node of reached) {
    for (const neighbour of neighbours[node].filter((other) => teams[other] === undefined)) {
      teams[neighbour] = teams[node];
      reached.push(neighbour);
    }
  }
  return teams.map((found) => found ?? NEUTRAL_TEAM);
}

function describeBadStrut(a: Joint, b: Joint, joined: Set<string>, pair: string): string | undefined {
  const strut = `the strut from "${a.name}" to "${b.name}"`;
  const length = hypot(b.x - a.x, b.y - a.y) / METRE;
  if (length < MIN_STRUT_METRES || length > MAX_STRUT_METRES)
    return `${strut} is ${length.toFixed(2)} m long; expected ${MIN_STRUT_METRES} to ${MAX_STRUT_METRES} m`;
  if (a.team !== b.team) return `${strut} joins two teams`;
  if (joined.has(pair)) return `${strut} is there twice`;
  joined.add(pair);
  return undefined;
}
