import { WHITE } from '../../view/palette';
import type { MatchSceneContext } from '../context';
import { describeInputAction, type InputAction, type SelectableToolMode } from '../input/bindings';
import { BUTTON_COLOUR, FAINT_COLOUR, RAISED_PANEL_COLOUR, type HudLayer } from './layer';

const [WIDTH, HEIGHT, GAP] = [62, 48, 4];
/** The gap above the toolbar, which leaves room for the hint and a row of guns. */
const GAP_OVER_TOOLBAR = 96;

/** Draws buttons, under the left thumb, for everything that otherwise takes a key or the right mouse button. */
export function drawTouchBar(layer: HudLayer, { controller }: MatchSceneContext, toolbarTop: number): void {
  if (!controller.isTouch) return;
  const { mode, guns, match } = controller;
  const hasNoGun = guns.rows.length === 0;
  const keepsFiring = guns.rows.some((row) => match.world.devices.keepsFiring[row] !== 0);
  const buttons: {
    name: string;
    action: InputAction;
    isIdle?: boolean;
    isOn?: boolean;
    toggles?: SelectableToolMode;
  }[] = [
    { name: 'Fire', action: 'fire-again', isIdle: hasNoGun },
    { name: 'Auto fire', action: 'keep-firing', isIdle: hasNoGun, isOn: keepsFiring },
    { name: 'Group', action: 'group', isIdle: hasNoGun },
    { name: 'Undo', action: 'undo' },
    { name: 'Repair', action: 'repair', toggles: 'repairing' },
    { name: 'Recycle', action: 'recycle', toggles: 'recycling' },
    { name: 'Cancel', action: 'cancel', isIdle: mode === 'building' },
  ];
  const top = toolbarTop - GAP_OVER_TOOLBAR - Math.ceil(buttons.length / 2) * (HEIGHT + GAP);
  buttons.forEach(({ name, action, isIdle, toggles, isOn = mode === toggles }, at) => {
    const [x, y] = [10 + (at % 2) * (WIDTH + GAP), top + Math.floor(at / 2) * (HEIGHT + GAP)];
    const onPress = () =>
      toggles ? controller.pickMode(isOn ? 'building' : toggles) : controller.perform(action);
    const tooltip = () => ({ title: name, text: describeInputAction(action) });
    layer.button(
      { x, y, width: WIDTH, height: HEIGHT, name, onPress },
      tooltip,
      isIdle ? RAISED_PANEL_COLOUR : BUTTON_COLOUR,
      isOn,
    );
    const style = { size: 12, align: 0.5, colour: isIdle ? FAINT_COLOUR : WHITE };
    layer.text(`touch ${name}`, name, { x: x + WIDTH / 2, y: y + HEIGHT / 2 }, style);
  });
}
