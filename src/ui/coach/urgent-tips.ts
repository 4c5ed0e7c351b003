import { ONE } from '../../fixed';
import {
  enemyCharge,
  findUnattendedFire,
  isBuiltByPlayer,
  ownStruts,
  strutCentre,
} from '../../scenes/input/own-fort';
import { stressOf, Viewpoint } from '../../sim';
import { toMetres } from '../../view/space';
import type { Advice, ToolState, Tip } from './advice';
import { unbracedStruts } from './sites';

const HIGH_STRESS = 0.7 * ONE;

const repairGesture = ({ isTouch }: ToolState) => (isTouch ? 'With Repair on, tap' : 'Right-click');

function adviceAtStrut(view: Viewpoint, strut: number | undefined, text: string): Advice | false {
  return strut !== undefined && { text, mark: { at: strutCentre(view, strut) } };
}

/** The tips that interrupt any other, the most urgent first. */
export const URGENT_TIPS: readonly Tip[] = [
  {
    name: 'charge',
    title: 'A charge!',
    advise(view, tools) {
      const charge = enemyCharge(view);
      const text = `${repairGesture(tools)} a strut on that foundation to defuse it.`;
      return charge && !charge.isBeingDefused && { text, mark: { at: toMetres(charge) } };
    },
  },
  {
    name: 'fire',
    title: 'Fire spreads',
    advise(view, tools) {
      const text = `${repairGesture(tools)} a burning strut to put it out, or drag over several.`;
      return adviceAtStrut(view, findUnattendedFire(view), text);
    },
  },
  {
    name: 'triangle',
    title: 'Make it a triangle',
    advise: (view) =>
      adviceAtStrut(
        view,
        unbracedStruts(view).find((row) => isBuiltByPlayer(view, view.world.struts.id[row])),
        'This strut is held only while its timer runs. Drag from its end to another joint, or to the ground.',
      ),
  },
  {
    name: 'stress',
    title: 'Overloaded',
    advise: (view) =>
      adviceAtStrut(
        view,
        ownStruts(view).find((row) => Math.abs(stressOf(view.world, view.rules, row)) > HIGH_STRESS),
        'This strut is about to snap. Widen the base, or share its load with another.',
      ),
  },
];
