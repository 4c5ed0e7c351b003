import { METRE, type Amount, type Distance } from '../../fixed';
import { SAPPER_ACTIONS, NO_ROW, vehicleRiddenBy, vehicleOf, Viewpoint } from '../../sim';
import type { Command, SapperAction, Vehicle } from '../../sim';
import type { Sight } from '../sight';
import type { Atlas } from './atlas';

/** An order to go this near to where it is going already is not worth giving. */
const SAME_PLACE: Distance = METRE / 4;

/** A side's sapper during one call of `think`, and the orders that it can be given. */
export class Scout extends Viewpoint {
  readonly x: Distance;
  readonly hp: Amount;
  readonly riding: Vehicle | undefined;

  constructor(
    readonly sight: Sight,
    readonly atlas: Atlas,
  ) {
    const { world, rules, player } = sight;
    super(world, rules, player);
    const ridden = vehicleRiddenBy(world, player);
    this.x = world.sappers.x[player];
    this.hp = world.sappers.hp[player];
    this.riding = ridden === NO_ROW ? undefined : vehicleOf(world, rules, ridden);
  }

  isNear(x: Distance, reach: Distance): boolean {
    return Math.abs(this.x - x) <= reach;
  }

  goTo(x: Distance): Command[] {
    const { isSent, goalX } = this.world.sappers;
    const bound = isSent[this.player] === 0 ? this.x : goalX[this.player];
    return Math.abs(bound - x) < SAME_PLACE ? [] : [{ kind: 'send', x }];
  }

  plan(deed: SapperAction) {
    return this.sight.plan(commandFor(deed));
  }

  /** Nothing, if it would be refused. */
  attempt(deed: SapperAction): Command[] {
    return this.plan(deed).refusal ? [] : [commandFor(deed)];
  }
}

function commandFor(deed: SapperAction): Command {
  return { kind: 'act', deed: SAPPER_ACTIONS.indexOf(deed) };
}
