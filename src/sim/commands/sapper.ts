import { isInsideWorld } from '../limits';
import type { Player } from '../owners';
import type { Rules } from '../rules';
import { NO_ID } from '../state/ids';
import type { World } from '../state/world';
import { DEEDS, type CommandOf, type Deed } from './command';
import { planPick, planPlant } from './deeds';
import { planFeed, planGetOff, planGetOn, planHire, planRide } from './livery';
import type { Plan } from './plan';

/** Taken from a dead sapper too, so that the world always knows which keys are down. */
export function planSteer(
  { sappers }: World,
  _: Rules,
  player: Player,
  { direction, gallop }: CommandOf<'steer'>,
): Plan {
  if (Math.abs(direction) > 1) return { refusal: 'unknown' };
  return {
    carryOut() {
      sappers.heldDirection[player] = direction;
      sappers.heldGallop[player] = Number(gallop !== 0);
      if (direction !== 0) sappers.isSent[player] = 0;
    },
  };
}

export function planSend({ sappers }: World, _: Rules, player: Player, { x }: CommandOf<'send'>): Plan {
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

type DeedPlanner = (world: World, rules: Rules, player: Player) => Plan | undefined;

/** Each gives no plan where there is nothing at hand to do it to. */
const DEED_PLANNERS: Record<Exclude<Deed, 'obvious'>, DeedPlanner> = {
  pick: planPick,
  plant: planPlant,
  mount: planGetOn,
  dismount: planGetOff,
  hire: planHire,
  feed: planFeed,
};

export function planAct(world: World, rules: Rules, player: Player, command: CommandOf<'act'>): Plan {
  const deed: Deed | undefined = DEEDS[command.deed];
  if (deed === undefined) return { refusal: 'unknown' };
  if (world.sappers.hp[player] === 0) return { refusal: 'sapper-dead' };
  const plan =
    deed === 'obvious' ? planObvious(world, rules, player) : DEED_PLANNERS[deed](world, rules, player);
  return plan ?? { refusal: 'nothing-in-reach' };
}

function planObvious(world: World, rules: Rules, player: Player): Plan | undefined {
  const meal = planFeed(world, rules, player);
  if (meal?.deed?.isUrgent) return meal;
  const atHand = planGetOff(world, rules, player) ?? planPlant(world, rules, player);
  if (atHand && atHand.refusal !== 'charge-planted') return atHand;

  const pick = planPick(world, rules, player);
  const ride = planRide(world, rules, player);
  const gap = ({ deed }: Plan) => Math.abs((deed?.at.x ?? 0) - world.sappers.x[player]);
  return (pick && ride && gap(ride) < gap(pick) ? ride : (pick ?? ride)) ?? atHand;
}
