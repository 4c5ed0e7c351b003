// Joins the map's forts and what scenario.lua added into one list of what stands at tick 0.
import * as v from 'valibot';
import { METRE, hypot } from '../fixed';
import { FORT_CAPACITY, NEUTRAL, TEAM_NAMES, type Scenario, type Team } from '../sim';
import { coordinate, flag, kilograms, list, luaTable, name, reference, wholeNumber } from './schema/values';
import type { MapFile } from './map/file';
import type { RulesetFault, RulesetPath } from './problems';
import { LONGEST_REST_METRES, type Names } from './schema/tables';

const team = v.pipe(
  reference(TEAM_NAMES),
  v.transform((index) => index as Team),
);
/** Lua counts from 1. */
const handle = v.pipe(
  wholeNumber(1, TEAM_NAMES.length * FORT_CAPACITY.struts),
  v.transform((luaIndex) => luaIndex - 1),
);

export const scenarioTable = (names: Names) =>
  luaTable({
    RemovedForts: list(team, 100),
    Nodes: list(
      luaTable({
        X: coordinate,
        Y: coordinate,
        Name: v.optional(name),
        Team: v.optional(team),
        Foundation: flag(),
        Load: v.optional(kilograms(0, 1_000_000), 0),
      }),
      TEAM_NAMES.length * FORT_CAPACITY.nodes,
    ),
    Struts: list(
      luaTable({ A: handle, B: handle, Material: reference(names.materials) }),
      TEAM_NAMES.length * FORT_CAPACITY.struts,
    ),
    Devices: list(
      luaTable({ Kind: reference(names.devices), Strut: handle }),
      TEAM_NAMES.length * FORT_CAPACITY.devices,
    ),
  });

type ScenarioTable = v.InferOutput<ReturnType<typeof scenarioTable>>;

/** One fort or script. Its struts and devices count from its own first node and strut. */
interface Part {
  readonly pathOf: (list: 'Nodes' | 'Struts' | 'Devices', at: number) => RulesetPath;
  readonly nodes: readonly {
    x: number;
    y: number;
    foundation: boolean;
    name?: string;
    team?: Team;
    load?: number;
  }[];
  readonly struts: Scenario['struts'];
  readonly devices: readonly { kind: number; strut?: number; x?: number }[];
  readonly team?: Team;
}

export interface Assembly {
  readonly scenario: Scenario;
  /** Where each of its nodes was defined. */
  readonly nodePaths: readonly RulesetPath[];
  readonly faults: readonly RulesetFault[];
}

export function assembleScenario(map: MapFile, script: ScenarioTable): Assembly {
  const forts = map.forts
    .map((fort): Part => ({ ...fort, team: TEAM_NAMES.indexOf(fort.team) as Team, pathOf: () => ['Map'] }))
    .filter((fort) => !script.removedForts.some((removed) => removed === fort.team));
  const parts: Part[] = [...forts, { ...script, pathOf: (key, at) => ['Scenario', key, at] }];

  const nodes: Scenario['nodes'][number][] = [];
  const struts: Scenario['struts'][number][] = [];
  const devices: Scenario['devices'][number][] = [];
  const nodePaths: RulesetPath[] = [];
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
      if (strut !== undefined && strut < part.struts.length && !loaded.has(strut)) {
        loaded.add(strut);
        devices.push({ kind, strut: firstStrut + strut });
      } else if (strut === undefined && x !== undefined) {
        devices.push({ kind, team: part.team ?? NEUTRAL, x });
      } else {
        faults.push({
          path: part.pathOf('Devices', at),
          message: 'a device needs a strut of its own to stand on',
        });
      }
    });
  }
  return { scenario: { nodes, struts, devices }, nodePaths, faults };
}

/** A node with no Team takes that of the structure that it is joined to. */
function spreadTeams({ nodes, struts, team: owner }: Part): Team[] {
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
  return teams.map((found) => found ?? NEUTRAL);
}

const SHORTEST_METRES = 0.01;

function describeBadStrut(
  a: Scenario['nodes'][number],
  b: Scenario['nodes'][number],
  joined: Set<string>,
  pair: string,
): string | undefined {
  const strut = `the strut from "${a.name}" to "${b.name}"`;
  const length = hypot(b.x - a.x, b.y - a.y) / METRE;
  if (length < SHORTEST_METRES || length > LONGEST_REST_METRES) {
    return `${strut} is ${length.toFixed(2)} m long; expected ${SHORTEST_METRES} to ${LONGEST_REST_METRES} m`;
  }
  if (a.team !== b.team) return `${strut} joins two teams`;
  if (joined.has(pair)) return `${strut} is there twice`;
  joined.add(pair);
  return undefined;
}
