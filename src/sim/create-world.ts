import { ONE } from '../fixed';
import { addDevice, devicePositionOnGround, devicePositionOnStrut } from './devices/devices';
import { createField } from './field/step-field';
import {
  addRow,
  ID_ROLE_OFFSETS,
  packEntityId,
  NEUTRAL_TEAM,
  ALL_PLAYERS,
  SCENARIO_ID_ISSUER,
  TEAM_NAMES,
  World,
} from './model';
import type { MatchOptions, Rules } from './model';
import { addStrut } from './structure';

export const DEFAULT_MATCH_OPTIONS: MatchOptions = {
  seed: 0,
  truceTicks: 0,
  timeLimitTicks: 0,
  incomeShares: [ONE, ONE],
};

/** The world at tick 0. */
export function createWorld(rules: Rules, options: MatchOptions = DEFAULT_MATCH_OPTIONS): World {
  const world = new World();
  const { scenario, constants } = rules;
  addRow(world.match, {
    seed: options.seed,
    truceEndTick: options.truceTicks,
    timeLimitTick: options.timeLimitTicks,
  });
  // A duel: each player has the fort of the same number, and each fort the team.
  for (const fort of ALL_PLAYERS.keys()) addRow(world.players, { fort });
  options.incomeShares.forEach((incomeShare, team) => {
    addRow(world.forts, { team, metal: constants.startMetal, energy: constants.startEnergy, incomeShare });
  });
  addRow(world.forts, { team: NEUTRAL_TEAM });
  while (world.teams.count < TEAM_NAMES.length) addRow(world.teams, {});

  scenario.nodes.forEach(({ team, x, y, foundation, load }, at) => {
    const id = packEntityId(SCENARIO_ID_ISSUER, at, ID_ROLE_OFFSETS.joint);
    addRow(world.nodes, { id, fort: world.firstFortOf(team), x, y, foundation: Number(foundation), load });
  });
  scenario.struts.forEach((strut, at) => {
    addStrut(world, rules, {
      ...strut,
      id: packEntityId(SCENARIO_ID_ISSUER, at, ID_ROLE_OFFSETS.strut),
      buildTicks: 0,
    });
  });
  scenario.devices.forEach((device, at) => {
    const { radius } = rules.devices[device.kind];
    const [fort, position] =
      'strut' in device
        ? [world.struts.fort[device.strut], devicePositionOnStrut(world, device.strut, radius)]
        : [world.firstFortOf(device.team), devicePositionOnGround(rules, device.x, radius)];
    const id = packEntityId(SCENARIO_ID_ISSUER, at, ID_ROLE_OFFSETS.device);
    addDevice(world, rules, { id, fort, kind: device.kind, position, buildTicks: 0 });
  });
  createField(world, rules);
  return world;
}
