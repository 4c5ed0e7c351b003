import { isInsideWorld } from '../limits';
import type { Player } from '../owners';
import type { Rules } from '../rules';
import { NO_ID } from '../state/ids';
import type { World } from '../state/world';
import { SAPPER_ACTIONS, type CommandOf, type SapperAction } from './command';
import { planPickSwing, planChargePlanting } from './sapper-actions';
import {
  planHorseFeeding,
  planDismount,
  planBoarding,
  planVehicleHire,
  planBoardingOrHire,
} from './vehicle-commands';
import type { CommandPlan } from './plan';

/** Taken from a dead sapper too, so that the world always knows which keys are down. */
export function planSapperSteer(
  { sappers }: World,
  _: Rules,
  player: Player,
  { direction, gallop }: CommandOf<'steer'>,
): CommandPlan {
  if (Math.abs(direction) > 1) return { refusal: 'unknown' };
  return {
    carryOut() {
      sappers.heldDirection[player] = direction;
      sappers.heldGallop[player] = Number(gallop !== 0);
      if (direction !== 0) sappers.isSent[player] = 0;
    },
  };
}

export function planSapperSend(
  { sappers }: World,
  _: Rules,
  player: Player,
  { x }: CommandOf<'send'>,
): CommandPlan {
  if (sappers.hp[player] === 0) return { refusal: 'sapper-dead' };
  if (!isInsideWorld(x, 0)) return { refusal: 'unknown' };
  return {
    carryOut() {
      sappers.isSent[player] = Number(sappers.heldDirection[player] === 0);
      sappers.goalX[player] = x;
      sappers.quarry[player] = NO_ID;
    },
  };
}

type DeedPlanner = (world: World, rules: Rules, player: Player) => CommandPlan | undefined;

/** Each gives no plan where there is nothing at hand to do it to. */
const DEED_PLANNERS: Record<Exclude<SapperAction, 'obvious'>, DeedPlanner> = {
  pick: planPickSwing,
  plant: planChargePlanting,
  mount: planBoarding,
  dismount: planDismount,
  hire: planVehicleHire,
  feed: planHorseFeeding,
};

export function planSapperAction(
  world: World,
  rules: Rules,
  player: Player,
  command: CommandOf<'act'>,
): CommandPlan {
  const deed: SapperAction | undefined = SAPPER_ACTIONS[command.deed];
  if (deed === undefined) return { refusal: 'unknown' };
  if (world.sappers.hp[player] === 0) return { refusal: 'sapper-dead' };
  const plan =
    deed === 'obvious' ? planObvious(world, rules, player) : DEED_PLANNERS[deed](world, rules, player);
  return plan ?? { refusal: 'nothing-in-reach' };
}

function planObvious(world: World, rules: Rules, player: Player): CommandPlan | undefined {
  const meal = planHorseFeeding(world, rules, player);
  if (meal?.sapperAction?.isUrgent) return meal;
  const atHand = planDismount(world, rules, player) ?? planChargePlanting(world, rules, player);
  if (atHand && atHand.refusal !== 'charge-planted') return atHand;

  const pick = planPickSwing(world, rules, player);
  const ride = planBoardingOrHire(world, rules, player);
  const gap = ({ sapperAction }: CommandPlan) =>
    Math.abs((sapperAction?.at.x ?? 0) - world.sappers.x[player]);
  return (pick && ride && gap(ride) < gap(pick) ? ride : (pick ?? ride)) ?? atHand;
}
