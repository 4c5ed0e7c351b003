import { ZERO_PRICE, pay, shortageOf, shortageOfStorage } from '../devices/economy';
import type { EventSink } from '../events';
import { PLAYERS, type Fort, type Player } from '../owners';
import type { Rules } from '../rules';
import { issuerOfPlayer, makeId } from '../state/ids';
import { OUTCOME } from '../state/layout';
import type { World } from '../state/world';
import { concede } from '../victory';
import { planBuild, planExtrude } from './build';
import type { Command, CommandKind, CommandOf, TickCommands } from './command';
import { planAim, planFire, planKeepFiring } from './gunnery';
import { planVehicleCall } from './vehicle-commands';
import { planDevicePlacement } from './place-device';
import type { CommandPlan } from './plan';
import { planSapperAction, planSapperSend, planSapperSteer } from './sapper';
import { planRecycle, planRepair, planUndo } from './repair-recycle-undo';

type Planner<Kind extends CommandKind> = (
  world: World,
  rules: Rules,
  player: Player,
  command: CommandOf<Kind>,
) => CommandPlan;

/** A planner of a command that acts on the player's fort, and is the same whoever gives it. */
function forFort<Given>(plan: (world: World, rules: Rules, fort: Fort, command: Given) => CommandPlan) {
  return (world: World, rules: Rules, player: Player, command: Given) =>
    plan(world, rules, world.fortOf(player), command);
}

const PLANNERS: { [Kind in CommandKind]: Planner<Kind> } = {
  build: forFort(planBuild),
  extrude: forFort(planExtrude),
  mount: forFort(planDevicePlacement),
  aim: forFort(planAim),
  fire: forFort(planFire),
  keepFiring: forFort(planKeepFiring),
  repair: forFort(planRepair),
  recycle: forFort(planRecycle),
  undo: forFort(planUndo),
  surrender: (world, _, player) => ({ carryOut: () => concede(world, world.teamOfPlayer(player)) }),
  steer: planSapperSteer,
  send: planSapperSend,
  act: planSapperAction,
  call: planVehicleCall,
};

function planOfKind<Kind extends CommandKind>(
  world: World,
  rules: Rules,
  player: Player,
  command: Command & { kind: Kind },
): CommandPlan {
  return PLANNERS[command.kind](world, rules, player, command as CommandOf<Kind>);
}

/** The one judge of a command, for the simulation, the previews and the computer player. Changes nothing. */
export function planCommand(world: World, rules: Rules, player: Player, command: Command): CommandPlan {
  if (world.match.outcome[0] !== OUTCOME.undecided) return { refusal: 'match-over' };
  const plan = planOfKind(world, rules, player, command);
  const { refusal, price = ZERO_PRICE } = plan;
  const fort = world.fortOf(player);
  return {
    ...plan,
    refusal: refusal ?? shortageOf(world, fort, price) ?? shortageOfStorage(world, rules, fort, price),
  };
}

export function applyCommands(world: World, rules: Rules, commands: TickCommands, events: EventSink): void {
  for (const player of PLAYERS) {
    const team = world.teamOfPlayer(player);
    for (const command of commands[player]) {
      const id = makeId(issuerOfPlayer(player), world.players.commandCount[player]++);
      const { refusal, price = ZERO_PRICE, carryOut } = planCommand(world, rules, player, command);
      if (refusal) {
        events({ kind: 'refused', id, team, player, command, refusal });
        continue;
      }
      pay(world, world.fortOf(player), price);
      carryOut?.(id, events);
      events({ kind: 'carried-out', id, team, player, command });
    }
  }
}
