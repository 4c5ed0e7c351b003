// Checks that span several fields, made once each field has been read.
import { KILOGRAM } from '../../fixed';
import {
  ALL_FORTS,
  FORT_CAPACITY,
  countOwned,
  createWorld,
  topologyOf,
  isJointMassStable,
  reactorHealth,
  TEAMS,
} from '../../sim';
import { strutsAt, TEAM_NAMES, weighJoint, type Rules } from '../../sim';
import { findFieldFaults } from './field-soundness';
import { saveNamesIn } from './values';
import type { RulesetFault, RulesetPath } from '../problems';

/** Fewer than a joint can hold, so that a player can add some. */
const MOST_STRUTS_AT_A_NODE = 100;

/** Each group shares one set of SaveNames. */
const LIST_GROUPS = [['Materials'], ['Devices', 'Weapons'], ['Projectiles'], ['Props'], ['Vehicles']];

/** Made before any field is read, since each of these would spoil every field that names an entry. */
export function findListFaults(ruleset: unknown): RulesetFault[] {
  const faults: RulesetFault[] = [];
  for (const group of LIST_GROUPS) {
    const seen = new Set<string>();
    for (const list of group) {
      const entries = (ruleset as Record<string, unknown> | null | undefined)?.[list];
      if (entries && typeof entries === 'object' && !Array.isArray(entries)) {
        const message = `${list} is a table; expected a list, so add to it with table.insert(${list}, entry)`;
        faults.push({ path: [list], message });
      }
      saveNamesIn(entries).forEach((saveName, at) => {
        const message = `two entries have the SaveName "${saveName}"; start from a DeepCopy, and give the copy its own`;
        if (saveName && seen.has(saveName)) faults.push({ path: [list, at], message });
        seen.add(saveName);
      });
    }
  }
  return faults;
}

export function findEntryFaults(rules: Rules, plainDeviceCount: number): RulesetFault[] {
  const faults: RulesetFault[] = [];
  const pathOfDevice = (at: number): RulesetPath =>
    at < plainDeviceCount ? ['Devices', at] : ['Weapons', at - plainDeviceCount];

  const expectOrder = (path: RulesetPath, saveName: string, stem: string, low: number, high: number) => {
    if (low > high) faults.push({ path, message: `${saveName}.Min${stem} is more than its Max${stem}` });
  };
  rules.materials.forEach(({ saveName, minLength, maxLength }, at) => {
    expectOrder(['Materials', at], saveName, 'Length', minLength, maxLength);
  });
  rules.devices.forEach(({ saveName, weapon }, at) => {
    if (!weapon) return;
    expectOrder(pathOfDevice(at), saveName, 'Angle', weapon.minAngle, weapon.maxAngle);
    expectOrder(pathOfDevice(at), saveName, 'Speed', weapon.minSpeed, weapon.maxSpeed);
  });
  return [...faults, ...findFieldFaults(rules)];
}

/** Builds the world of tick 0, and looks for what would keep it from running or from being a match. */
export function findWorldFaults(rules: Rules, nodePaths: readonly RulesetPath[]): RulesetFault[] {
  const { scenario } = rules;
  const tables = ['nodes', 'struts', 'devices'] as const;
  const tooMany = (table: (typeof tables)[number]): RulesetFault[] => [
    { path: ['Scenario'], message: `a team starts with more than ${FORT_CAPACITY[table]} ${table}` },
  ];
  const overflowing = tables.find(
    (table) => scenario[table].length > ALL_FORTS.length * FORT_CAPACITY[table],
  );
  if (overflowing) return tooMany(overflowing);
  const world = createWorld(rules);
  const overfull = tables.find((table) =>
    ALL_FORTS.some((fort) => countOwned(world[table], fort) > FORT_CAPACITY[table]),
  );
  if (overfull) return tooMany(overfull);

  const faults: RulesetFault[] = [];
  const { adjacency } = topologyOf(world, rules);
  const names = new Set<string>();
  scenario.nodes.forEach(({ name, foundation }, node) => {
    if (names.has(name)) faults.push({ path: nodePaths[node], message: `two nodes have the Name "${name}"` });
    names.add(name);
    if (strutsAt(adjacency, node).length > MOST_STRUTS_AT_A_NODE) {
      faults.push({
        path: nodePaths[node],
        message: `more than ${MOST_STRUTS_AT_A_NODE} struts meet at the node "${name}"`,
      });
    }
    const mass = weighJoint(world, rules, adjacency, node);
    if (foundation || isJointMassStable(rules, mass)) return;
    const message =
      `the node "${name}" is too light for its struts, which would shake it apart: it needs ` +
      `${Math.ceil(mass.needed / KILOGRAM)} kg. Lower their Stiffness or Damping, or raise their Mass`;
    // A map's forts are sound in the base game, so the blame lies with whatever changed the materials.
    faults.push({ path: nodePaths[node][0] === 'Map' ? ['Materials'] : nodePaths[node], message });
  });
  for (const team of TEAMS) {
    if (!rules.map.victory || reactorHealth(world, rules, team) > 0) continue;
    const path = [rules.devices.some(({ reactor }) => reactor) ? 'Scenario' : 'Devices'];
    faults.push({ path, message: `the ${TEAM_NAMES[team]} side starts with no reactor` });
  }
  return faults;
}
