// Checks of a ruleset that involve several fields or entries.
import { KILOGRAM, METRE } from '../../fixed';
import { FORTS_WITH_NEUTRAL, countFortRows, createWorld, PER_FORT_LIMITS, halfKeelLengthOf } from '../../sim';
import {
  isJointMassStable,
  teamBestReactorHealth,
  strutsAtJoint,
  TEAM_NAMES,
  TEAMS,
  topologyOf,
} from '../../sim';
import { weighJoint, type Rules } from '../../sim';
import type { RulesetFaultReporter, RulesetKeyPath } from '../problems';
import { saveNameFieldsOf } from './values';

/** Fewer struts than a joint can hold, so that a player can add some. */
const MAX_STRUTS_AT_JOINT = 100;

/** Each group shares one set of SaveNames. */
const LIST_GROUPS = [['Materials'], ['Devices', 'Weapons'], ['Projectiles'], ['Props'], ['Vehicles']];

/** Checks for non-lists and repeated SaveNames. It runs first, as either would break every field that names an entry. */
export function checkContentListsAndDuplicates(ruleset: unknown, report: RulesetFaultReporter): void {
  for (const group of LIST_GROUPS) {
    const seen = new Set<string>();
    for (const list of group) {
      const entries = (ruleset as Record<string, unknown> | null | undefined)?.[list];
      if (entries && typeof entries === 'object' && !Array.isArray(entries))
        report([list], `${list} is a table; expected a list, so add to it with table.insert(${list}, entry)`);
      saveNameFieldsOf(entries).forEach((saveName, at) => {
        const message = `two entries have the SaveName "${saveName}"; start from a DeepCopy, and give the copy its own`;
        if (saveName && seen.has(saveName)) report([list, at], message);
        seen.add(saveName);
      });
    }
  }
}

/** Checks for fields that contradict each other. In `devices`, the weapons start at the index `firstWeapon`. */
export function checkRelatedFields(rules: Rules, firstWeapon: number, report: RulesetFaultReporter): void {
  const { materials, devices, field, map } = rules;
  const expectOrder = (path: RulesetKeyPath, saveName: string, stem: string, low: number, high: number) => {
    if (low > high) report(path, `${saveName}.Min${stem} is more than its Max${stem}`);
  };
  materials.forEach(({ saveName, minLength, maxLength }, at) =>
    expectOrder(['Materials', at], saveName, 'Length', minLength, maxLength),
  );
  devices.slice(firstWeapon).forEach(({ saveName, weapon }, at) => {
    expectOrder(['Weapons', at], saveName, 'Angle', weapon!.minAngle, weapon!.maxAngle);
    expectOrder(['Weapons', at], saveName, 'Speed', weapon!.minSpeed, weapon!.maxSpeed);
  });

  const kinds = field.props.map(({ saveName }) => saveName);
  map.props.forEach(({ kind }, at) => {
    const message = `props[${at}].kind is "${kind}"; expected one of "${kinds.join('", "')}"`;
    if (!kinds.includes(kind)) report(['Map', 'props', at, 'kind'], message);
  });

  const { sapper } = field;
  field.props.forEach(({ saveName, radius, blocksMovement }, at) => {
    const message = `${saveName} is too wide to dig through: its Radius and the sapper's come to more than Sapper.PickReach, ${(sapper.pickReach / METRE).toFixed(2)} m`;
    if (blocksMovement && radius + sapper.radius > sapper.pickReach) report(['Props', at], message);
  });

  field.vehicles.forEach((vehicle, at) => {
    // A tilted boat is righted by (half keel)² / draught, and toppled by the height of its weight.
    if (vehicle.travels !== 'water') return;
    const halfKeel = halfKeelLengthOf(vehicle);
    const message = `${vehicle.saveName} would capsize: raise its Radius, or lower its Draught or Height`;
    if (halfKeel * halfKeel <= vehicle.draught * vehicle.height) report(['Vehicles', at], message);
  });
}

/** Builds the world of tick 0, and looks for what would keep it from running or from being a match. */
export function checkStartingWorld(
  rules: Rules,
  nodePaths: readonly RulesetKeyPath[],
  report: RulesetFaultReporter,
) {
  const { scenario } = rules;
  const tables = ['nodes', 'struts', 'devices'] as const;
  const tooMany = (table: (typeof tables)[number]) =>
    report(['Scenario'], `a team starts with more than ${PER_FORT_LIMITS[table]} ${table}`);
  const overflowing = tables.find(
    (table) => scenario[table].length > FORTS_WITH_NEUTRAL.length * PER_FORT_LIMITS[table],
  );
  if (overflowing) return tooMany(overflowing);
  const world = createWorld(rules);
  const overfull = tables.find((table) =>
    FORTS_WITH_NEUTRAL.some((fort) => countFortRows(world[table], fort) > PER_FORT_LIMITS[table]),
  );
  if (overfull) return tooMany(overfull);

  const { adjacency } = topologyOf(world, rules);
  const names = new Set<string>();
  scenario.nodes.forEach(({ name, foundation }, node) => {
    const path = nodePaths[node];
    if (names.has(name)) report(path, `two nodes have the Name "${name}"`);
    names.add(name);
    if (strutsAtJoint(adjacency, node).length > MAX_STRUTS_AT_JOINT)
      report(path, `more than ${MAX_STRUTS_AT_JOINT} struts meet at the node "${name}"`);
    const mass = weighJoint(world, rules, adjacency, node);
    if (foundation || isJointMassStable(rules, mass)) return;
    const message =
      `the node "${name}" is too light for its struts, which would shake it apart: it needs ` +
      `${Math.ceil(mass.needed / KILOGRAM)} kg. Lower their Stiffness or Damping, or raise their Mass`;
    // A map's forts are stable in the base game, so the fault lies with whatever changed the materials.
    report(path[0] === 'Map' ? ['Materials'] : path, message);
  });
  for (const team of TEAMS) {
    if (!rules.map.victory || teamBestReactorHealth(world, rules, team) > 0) continue;
    const path = [rules.devices.some(({ reactor }) => reactor) ? 'Scenario' : 'Devices'];
    report(path, `the ${TEAM_NAMES[team]} side starts with no reactor`);
  }
}
