import { midpoint, ONE } from '../../fixed';
import { stressOf, strutLine } from '../../sim';
import { toMetres, type Vec } from '../../view/space';
import { nearest, ownStruts, type Seat } from './picking';

const DANGEROUS_STRESS = 0.75 * ONE;

export interface Alarm {
  readonly words: string;
  readonly at: Vec;
}

/** The most urgent trouble in the player's own fort: a strut about to snap, or a fire that nobody is fighting. */
export function findAlarm(seat: Seat): Alarm | undefined {
  const { world, rules } = seat;
  const struts = ownStruts(seat);
  const alarm = (words: string, strut: number) => ({
    words,
    at: toMetres(midpoint(strutLine(world, strut))),
  });
  const burning = struts.find(
    (row) => world.struts.burnTicks[row] > 0 && world.struts.repairTicks[row] === 0,
  );
  if (burning !== undefined) return alarm('Your fort is on fire', burning);
  const strained = nearest(struts, (row) => -Math.abs(stressOf(world, rules, row)), -DANGEROUS_STRESS);
  return strained < 0 ? undefined : alarm('A strut is near its limit', strained);
}
