import type { KeyAction } from '../../scenes/input/bindings';
import type { InputController } from '../../scenes/input/controller';
import { Viewpoint } from '../../sim';
import type { Vec } from '../../view/space';

/** A point in the world, in metres. With `to`, a drag from `at` to there. */
export interface AdviceWorldMark {
  readonly at: Vec;
  readonly to?: Vec;
}

/** What a piece of advice points at: a point in the world, or a HUD region by its name. */
export type AdviceMark = AdviceWorldMark | { readonly region: string };

/** One instruction to the player, and where to carry it out. */
export interface CoachAdvice {
  /** `{key}` stands for the key that `key` is bound to. */
  readonly text: string;
  readonly key?: KeyAction;
  readonly mark?: AdviceMark;
}

/** The player's current mode, tool and selection, and whether they use touch. */
export type PlayerToolSelection = Pick<InputController, 'mode' | 'material' | 'device' | 'guns' | 'isTouch'>;

export const clickOrTap = ({ isTouch }: PlayerToolSelection) => (isTouch ? 'Tap' : 'Click');

/** A piece of advice that is shown once, the first time that it applies. */
export interface Tip {
  /** The name under which the tip is stored as seen. */
  readonly name: string;
  readonly title: string;
  /** Whether the tutorial teaches this too, in which case a player who finished it is not told again. */
  readonly isBasic?: boolean;
  /** Whether the tip stays up longer than most, if the player does not act on it. */
  readonly staysLonger?: boolean;
  /** Returns the advice if the tip applies now. */
  advise(view: Viewpoint, tools: PlayerToolSelection): CoachAdvice | undefined | false;
}
