import { METRE, type Amount, type Distance } from '../../fixed';
import { DEEDS, NO_ROW, opponentOf, riddenBy, vehicleOf } from '../../sim';
import type { Command, Deed, Rules, Side, Vehicle, World } from '../../sim';
import type { Sight } from '../sight';
import type { Atlas } from './atlas';

/** An order to go this near to where it is going already is not worth giving. */
const SAME_PLACE: Distance = METRE / 4;

/** A side's sapper during one call of `think`, and the orders that it can be given. */
export class Scout {
  readonly world: World;
  readonly rules: Rules;
  readonly side: Side;
  readonly enemy: Side;
  readonly x: Distance;
  readonly hp: Amount;
  readonly riding: Vehicle | undefined;

  constructor(
    readonly sight: Sight,
    readonly atlas: Atlas,
  ) {
    const { world, rules, side } = sight;
    const ridden = riddenBy(world, side);
    [this.world, this.rules, this.side, this.enemy] = [world, rules, side, opponentOf(side)];
    this.x = world.sappers.x[side];
    this.hp = world.sappers.hp[side];
    this.riding = ridden === NO_ROW ? undefined : vehicleOf(world, rules, ridden);
  }

  isNear(x: Distance, reach: Distance): boolean {
    return Math.abs(this.x - x) <= reach;
  }

  goTo(x: Distance): Command[] {
    const { isSent, goalX } = this.world.sappers;
    const bound = isSent[this.side] === 0 ? this.x : goalX[this.side];
    return Math.abs(bound - x) < SAME_PLACE ? [] : [{ kind: 'send', x }];
  }

  plan(deed: Deed) {
    return this.sight.plan(commandFor(deed));
  }

  /** Nothing, if it would be refused. */
  attempt(deed: Deed): Command[] {
    return this.plan(deed).refusal ? [] : [commandFor(deed)];
  }
}

function commandFor(deed: Deed): Command {
  return { kind: 'act', deed: DEEDS.indexOf(deed) };
}
