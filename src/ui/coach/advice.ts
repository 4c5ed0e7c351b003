import type { KeyAction } from '../../scenes/input/bindings';
import type { Controller } from '../../scenes/input/controller';
import { Viewpoint } from '../../sim';
import type { Vec } from '../../view/space';

/** A place in the world, in metres. With `to`, a drag from there. */
export interface Place {
  readonly at: Vec;
  readonly to?: Vec;
}

/** A place in the world, or a part of the HUD by the name of its region. */
export type Mark = Place | { readonly region: string };

/** One thing to do, and where. */
export interface Advice {
  /** `{key}` stands for the key that `key` is bound to. */
  readonly words: string;
  readonly key?: KeyAction;
  readonly mark?: Mark;
}

/** What the player is holding. */
export type Hand = Pick<Controller, 'mode' | 'material' | 'device' | 'crew' | 'isTouch'>;

export const click = ({ isTouch }: Hand) => (isTouch ? 'Tap' : 'Click');

/** What a player is told the first time that it matters. */
export interface Tip {
  /** It is remembered by this. */
  readonly name: string;
  readonly title: string;
  /** The tutorial has taught it. */
  readonly isBasic?: boolean;
  /** It waits longer than most to be acted on. */
  readonly isPatient?: boolean;
  /** Nothing unless it matters now. */
  advise(viewpoint: Viewpoint, hand: Hand): Advice | undefined | false;
}
