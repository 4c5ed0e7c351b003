import { payPrice, shortageOf, stockCapExceededBy, ZERO_PRICE } from '../devices/economy';
import { idIssuerOfPlayer, packEntityId, ALL_PLAYERS } from '../model';
import type {
  Command,
  CommandKind,
  CommandPlan,
  CommandPlanner,
  EventSink,
  Player,
  Rules,
  TickCommands,
  World,
} from '../model';
import { concedeMatch } from '../victory';
import { planBuild, planExtrude } from './build';
import { planAim, planFire, planKeepFiring } from './gunnery';
import { planDevicePlacement } from './place-device';
import { planRecycle, planRepair, planUndo } from './repair-recycle-undo';
import { planSapperAction, planSapperMoveTo, planSapperSteer } from './sapper';
import { planVehicleCall } from './vehicle-commands';

/** Adapts the planner of a command that acts on the player's fort, and is the same whichever player gives it. */
function forFort<Kind extends CommandKind>(plan: CommandPlanner<Kind>): CommandPlanner<Kind, Player> {
  return (world, rules, player, command) => plan(world, rules, world.fortOf(player), command);
}

const PLANNERS: { [Kind in CommandKind]: CommandPlanner<Kind, Player> } = {
  build: forFort(planBuild),
  extrude: forFort(planExtrude),
  mount: forFort(planDevicePlacement),
  aim: forFort(planAim),
  fire: forFort(planFire),
  keepFiring: forFort(planKeepFiring),
  repair: forFort(planRepair),
  recycle: forFort(planRecycle),
  undo: forFort(planUndo),
  surrender: (world, _, player) => ({ carryOut: () => concedeMatch(world, world.teamOfPlayer(player)) }),
  steer: planSapperSteer,
  send: planSapperMoveTo,
  act: planSapperAction,
  call: planVehicleCall,
};

/** Checks and prices a command, for the simulation, the previews and the computer player alike. Changes nothing. */
export function planCommand(world: World, rules: Rules, player: Player, command: Command): CommandPlan {
  if (world.isMatchOver) return { refusal: 'match-over' };
  const plan = PLANNERS[command.kind](world, rules, player, command as never);
  const { refusal, price = ZERO_PRICE } = plan;
  const fort = world.fortOf(player);
  const reason = refusal ?? shortageOf(world, fort, price) ?? stockCapExceededBy(world, rules, fort, price);
  return { ...plan, refusal: reason };
}

export function applyCommands(world: World, rules: Rules, commands: TickCommands, events: EventSink): void {
  for (const player of ALL_PLAYERS) {
    const team = world.teamOfPlayer(player);
    for (const command of commands[player]) {
      const id = packEntityId(idIssuerOfPlayer(player), world.players.commandCount[player]++);
      const { refusal, price = ZERO_PRICE, carryOut } = planCommand(world, rules, player, command);
      if (refusal) {
        events({ kind: 'refused', id, team, player, command, refusal });
        continue;
      }
      payPrice(world, world.fortOf(player), price);
      carryOut?.(id, events);
      events({ kind: 'carried-out', id, team, player, command });
    }
  }
}
