import { ONE } from '../../fixed';
import { ownStruts, type Seat } from '../../scenes/input/picking';
import { chargeOf, issuerOf, NO_ROW, opponentOf, stressOf } from '../../sim';
import { toMetres } from '../../view/space';
import type { Advice, Hand, Tip } from './advice';
import { looseStruts, middleOf } from './sites';

const HIGH_STRESS = 0.7 * ONE;

const repairGesture = ({ isTouch }: Hand) => (isTouch ? 'With Repair on, tap' : 'Right-click');

function atStrut(seat: Seat, strut: number | undefined, words: string): Advice | false {
  return strut !== undefined && { words, mark: { at: middleOf(seat, strut) } };
}

/** The tips that interrupt any other, the most urgent first. */
export const WARNINGS: readonly Tip[] = [
  {
    name: 'charge',
    title: 'A charge!',
    advise({ world, side }, hand) {
      const row = chargeOf(world, opponentOf(side));
      const { x, y, defuseTicks } = world.charges;
      const words = `${repairGesture(hand)} a strut on that foundation to defuse it.`;
      return (
        row !== NO_ROW &&
        defuseTicks[row] === 0 && { words, mark: { at: toMetres({ x: x[row], y: y[row] }) } }
      );
    },
  },
  {
    name: 'fire',
    title: 'Fire spreads',
    advise(seat, hand) {
      const { burnTicks, repairTicks } = seat.world.struts;
      const strut = ownStruts(seat).find((row) => burnTicks[row] > 0 && repairTicks[row] === 0);
      return atStrut(
        seat,
        strut,
        `${repairGesture(hand)} a burning strut to put it out, or drag over several.`,
      );
    },
  },
  {
    name: 'triangle',
    title: 'Make it a triangle',
    advise: (seat) =>
      atStrut(
        seat,
        looseStruts(seat).find((row) => issuerOf(seat.world.struts.id[row]) === seat.side),
        'This strut is held only while its timer runs. Drag from its end to another joint, or to the ground.',
      ),
  },
  {
    name: 'stress',
    title: 'Overloaded',
    advise: (seat) =>
      atStrut(
        seat,
        ownStruts(seat).find((row) => Math.abs(stressOf(seat.world, seat.rules, row)) > HIGH_STRESS),
        'This strut is about to snap. Widen the base, or share its load with another.',
      ),
  },
];
