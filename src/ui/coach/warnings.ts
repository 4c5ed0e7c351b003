import { ONE } from '../../fixed';
import { ownStruts } from '../../scenes/input/picking';
import { hostileCharges, issuerOfId, issuerOfPlayer, NO_ROW, stressOf, Viewpoint } from '../../sim';
import { toMetres } from '../../view/space';
import type { Advice, Hand, Tip } from './advice';
import { looseStruts, middleOf } from './sites';

const HIGH_STRESS = 0.7 * ONE;

const repairGesture = ({ isTouch }: Hand) => (isTouch ? 'With Repair on, tap' : 'Right-click');

function atStrut(viewpoint: Viewpoint, strut: number | undefined, words: string): Advice | false {
  return strut !== undefined && { words, mark: { at: middleOf(viewpoint, strut) } };
}

/** The tips that interrupt any other, the most urgent first. */
export const WARNINGS: readonly Tip[] = [
  {
    name: 'charge',
    title: 'A charge!',
    advise({ world, fort }, hand) {
      const row = hostileCharges(world, fort).at(0) ?? NO_ROW;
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
    advise(viewpoint, hand) {
      const { burnTicks, repairTicks } = viewpoint.world.struts;
      const strut = ownStruts(viewpoint).find((row) => burnTicks[row] > 0 && repairTicks[row] === 0);
      return atStrut(
        viewpoint,
        strut,
        `${repairGesture(hand)} a burning strut to put it out, or drag over several.`,
      );
    },
  },
  {
    name: 'triangle',
    title: 'Make it a triangle',
    advise: (viewpoint) =>
      atStrut(
        viewpoint,
        looseStruts(viewpoint).find(
          (row) => issuerOfId(viewpoint.world.struts.id[row]) === issuerOfPlayer(viewpoint.player),
        ),
        'This strut is held only while its timer runs. Drag from its end to another joint, or to the ground.',
      ),
  },
  {
    name: 'stress',
    title: 'Overloaded',
    advise: (viewpoint) =>
      atStrut(
        viewpoint,
        ownStruts(viewpoint).find(
          (row) => Math.abs(stressOf(viewpoint.world, viewpoint.rules, row)) > HIGH_STRESS,
        ),
        'This strut is about to snap. Widen the base, or share its load with another.',
      ),
  },
];
