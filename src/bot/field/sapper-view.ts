import { METRE, type Amount, type Distance } from '../../fixed';
import { NO_ROW, SAPPER_ACTIONS, vehicleKindInRow, vehicleRiddenBy } from '../../sim';
import type { Command, SapperAction, VehicleKind } from '../../sim';
import { BotView } from '../bot-view';
import type { SapperNavigationMap } from './sapper-navigation-map';

/** No `send` command is given for a place within this distance of the sapper's current goal. */
const GOAL_TOLERANCE: Distance = METRE / 4;

/** The bot's sapper during one call of `think`, and the commands that it can be given. */
export class BotSapperView extends BotView {
  readonly x: Distance;
  readonly hp: Amount;
  readonly riding: VehicleKind | undefined;

  constructor(
    { world, rules, player, catalogue }: BotView,
    readonly terrain: SapperNavigationMap,
  ) {
    super(world, rules, player, catalogue);
    const ridden = vehicleRiddenBy(world, player);
    this.x = world.sappers.x[player];
    this.hp = world.sappers.hp[player];
    this.riding = ridden === NO_ROW ? undefined : vehicleKindInRow(world, rules, ridden);
  }

  isNear(x: Distance, reach: Distance): boolean {
    return Math.abs(this.x - x) <= reach;
  }

  goTo(x: Distance): Command[] {
    const { isSent, goalX } = this.world.sappers;
    const bound = isSent[this.player] === 0 ? this.x : goalX[this.player];
    return Math.abs(bound - x) < GOAL_TOLERANCE ? [] : [{ kind: 'send', x }];
  }

  /** What the action would do now, or undefined if it would be refused. */
  preview(action: SapperAction) {
    return this.plan(commandFor(action)).sapperAction;
  }

  /** The command for an action, or no command if it would be refused. */
  attempt(action: SapperAction): Command[] {
    return this.allows(commandFor(action)) ? [commandFor(action)] : [];
  }
}

function commandFor(action: SapperAction): Command {
  return { kind: 'act', deed: SAPPER_ACTIONS.indexOf(action) };
}
