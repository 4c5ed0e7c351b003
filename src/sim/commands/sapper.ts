// The commands that a player gives to their sapper.
import { hypot } from '../../fixed';
import { plantedChargeOf } from '../field/charges';
import { findPickaxeTarget } from '../field/pick';
import {
  addRow,
  ID_ROLE_OFFSETS,
  isInsideWorld,
  NO_ID,
  NO_ROW,
  positionOfRow,
  SAPPER_ACTIONS,
} from '../model';
import type {
  CommandPlan,
  CommandPlanner,
  Player,
  Rules,
  SapperAction,
  SapperActionPlanner,
  World,
} from '../model';
import {
  planBoarding,
  planBoardingOrHire,
  planDismount,
  planHorseFeeding,
  planVehicleHire,
} from './vehicle-commands';

/** Sets the sapper swinging its pick, until the target is gone or out of reach. */
const planPickSwing: SapperActionPlanner = (world, rules, player) => {
  const { sappers } = world;
  const target = findPickaxeTarget(world, rules, player);
  if (!target) return undefined;
  return {
    sapperAction: { kind: 'pick', at: { x: target.x, y: target.y }, targetId: target.id },
    carryOut() {
      sappers.quarry[player] = target.id;
      sappers.facing[player] = Math.sign(target.x - sappers.x[player]) || sappers.facing[player];
    },
  };
};

const planChargePlanting: SapperActionPlanner = (world, rules, player) => {
  const { nodes, charges, tick } = world;
  const { chargeMetal, chargeEnergy, fuseTicks } = rules.field;
  const joint = nearestEnemyFoundation(world, rules, player);
  if (joint === NO_ROW) return undefined;
  const at = positionOfRow(nodes, joint);
  return {
    sapperAction: { kind: 'plant', at },
    refusal: world.isTruce
      ? 'truce'
      : plantedChargeOf(world, player) === NO_ROW
        ? undefined
        : 'charge-planted',
    price: { metal: chargeMetal, energy: chargeEnergy },
    carryOut(commandId, events) {
      const id = commandId + ID_ROLE_OFFSETS.device;
      addRow(charges, { id, player, joint: nodes.id[joint], ...at, blastTick: tick + fuseTicks });
      events({ kind: 'charge-planted', id, team: world.teamOfPlayer(player), at });
    },
  };
};

function nearestEnemyFoundation(world: World, rules: Rules, player: Player): number {
  const { nodes, sappers } = world;
  let nearest = NO_ROW;
  let least = rules.field.chargeReach + 1;
  for (let joint = 0; joint < nodes.count; joint++) {
    if (nodes.foundation[joint] === 0 || !world.areHostile(nodes.fort[joint], world.fortOf(player))) continue;
    const distance = hypot(nodes.x[joint] - sappers.x[player], nodes.y[joint] - sappers.y[player]);
    if (distance < least) [nearest, least] = [joint, distance];
  }
  return nearest;
}

/** Records which movement keys are down, even while the sapper is dead, so that the world always knows them. */
export const planSapperSteer: CommandPlanner<'steer', Player> = ({ sappers }, _, player, command) => {
  const { direction, gallop } = command;
  if (Math.abs(direction) > 1) return { refusal: 'unknown' };
  return {
    carryOut() {
      sappers.heldDirection[player] = direction;
      sappers.heldGallop[player] = Number(gallop !== 0);
      if (direction !== 0) sappers.isSent[player] = 0;
    },
  };
};

export const planSapperMoveTo: CommandPlanner<'send', Player> = ({ sappers }, _, player, command) => {
  const { x } = command;
  if (sappers.hp[player] === 0) return { refusal: 'sapper-dead' };
  if (!isInsideWorld(x, 0)) return { refusal: 'unknown' };
  return {
    carryOut() {
      sappers.isSent[player] = Number(sappers.heldDirection[player] === 0);
      sappers.goalX[player] = x;
      sappers.quarry[player] = NO_ID;
    },
  };
};

const ACTION_PLANNERS: Record<Exclude<SapperAction, 'obvious'>, SapperActionPlanner> = {
  pick: planPickSwing,
  plant: planChargePlanting,
  mount: planBoarding,
  dismount: planDismount,
  hire: planVehicleHire,
  feed: planHorseFeeding,
};

export const planSapperAction: CommandPlanner<'act', Player> = (world, rules, player, command) => {
  const action: SapperAction | undefined = SAPPER_ACTIONS[command.deed];
  if (action === undefined) return { refusal: 'unknown' };
  if (world.sappers.hp[player] === 0) return { refusal: 'sapper-dead' };
  const plan =
    action === 'obvious'
      ? planObviousAction(world, rules, player)
      : ACTION_PLANNERS[action](world, rules, player);
  return plan ?? { refusal: 'nothing-in-reach' };
};

const planObviousAction: SapperActionPlanner = (world, rules, player) => {
  const feeding = planHorseFeeding(world, rules, player);
  if (feeding?.sapperAction?.isUrgent) return feeding;
  const atHand = planDismount(world, rules, player) ?? planChargePlanting(world, rules, player);
  if (atHand && atHand.refusal !== 'charge-planted') return atHand;

  const pick = planPickSwing(world, rules, player);
  const ride = planBoardingOrHire(world, rules, player);
  const gap = ({ sapperAction }: CommandPlan) =>
    Math.abs((sapperAction?.at.x ?? 0) - world.sappers.x[player]);
  return (pick && ride && gap(ride) < gap(pick) ? ride : (pick ?? ride)) ?? atHand;
};
