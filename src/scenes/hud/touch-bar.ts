import { WHITE } from '../../view/palette';
import type { StageContext } from '../context';
import { meaningOf, type Action } from '../input/bindings';
import type { Controller } from '../input/controller';
import { BUTTON, FAINT, RAISED, type Sheet } from './sheet';

const [WIDTH, HEIGHT, GAP] = [62, 48, 4];
/** Leaves room for the hint and a row of guns. */
const FOOT_OVER_TOOLBAR = 96;

interface TouchButton {
  readonly name: string;
  readonly meaning: string;
  readonly press: () => void;
  readonly isOn?: boolean;
  readonly isIdle?: boolean;
}

function buttonsFor(controller: Controller): TouchButton[] {
  const { mode, crew, match } = controller;
  const tool = (name: string, its: 'repairing' | 'recycling', action: Action) => ({
    name,
    meaning: meaningOf(action),
    press: () => controller.pickMode(mode === its ? 'building' : its),
    isOn: mode === its,
  });
  const key = (name: string, action: Action, isIdle = false) => ({
    name,
    meaning: meaningOf(action),
    press: () => controller.perform(action),
    isIdle,
  });
  const hasNoGun = crew.rows.length === 0;
  const keepsFiring = crew.rows.some((row) => match.world.devices.keepsFiring[row] !== 0);
  return [
    key('Fire', 'fire-again', hasNoGun),
    { ...key('Auto fire', 'keep-firing', hasNoGun), isOn: keepsFiring },
    key('Group', 'group', hasNoGun),
    key('Undo', 'undo'),
    tool('Repair', 'repairing', 'repair'),
    tool('Recycle', 'recycling', 'recycle'),

    key('Cancel', 'cancel', mode === 'building'),
  ];
}

/** Under the left thumb: all that otherwise takes a key or the right button. */
export function drawTouchBar(sheet: Sheet, { controller }: StageContext, toolbarTop: number): void {
  if (!controller.isTouch) return;
  const buttons = buttonsFor(controller);
  const top = toolbarTop - FOOT_OVER_TOOLBAR - Math.ceil(buttons.length / 2) * (HEIGHT + GAP);
  buttons.forEach(({ name, meaning, press, isOn, isIdle }, at) => {
    const [x, y] = [10 + (at % 2) * (WIDTH + GAP), top + Math.floor(at / 2) * (HEIGHT + GAP)];
    const rect = { x, y, width: WIDTH, height: HEIGHT };
    sheet.button(
      { ...rect, name, press },
      () => ({ title: name, text: meaning }),
      isIdle ? RAISED : BUTTON,
      isOn,
    );
    const style = { size: 12, align: 0.5, colour: isIdle ? FAINT : WHITE };
    sheet.text(`touch ${name}`, name, { x: x + WIDTH / 2, y: y + HEIGHT / 2 }, style);
  });
}
