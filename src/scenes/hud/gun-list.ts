import { deviceKindOf, priceOfShot, type RefusalReason } from '../../sim';
import { ACCENT, BAD_RED, GOOD_GREEN, WHITE } from '../../view/palette';
import type { Vec } from '../../view/space';
import { describeRefusal, formatAmount, formatPrice } from '../../view/player-text';
import type { MatchSceneContext } from '../context';
import { keyLabel } from '../input/bindings';
import { ownGunRows } from '../input/own-fort';
import { gunReadiness } from './readiness';
import { BUTTON_COLOUR, FAINT_COLOUR, PANEL_COLOUR, RAISED_PANEL_COLOUR } from './layer';
import type { HudLayer, Tooltip, TooltipRow } from './layer';
import { drawDeviceIcon } from './toolbar';

const [WIDTH, HEIGHT, GAP, PADDING] = [44, 50, 4, 5];
const PER_ROW = 12;

const WAIT_COLOURS: Partial<Record<RefusalReason, number>> = {
  unfinished: FAINT_COLOUR,
  truce: FAINT_COLOUR,
  reloading: ACCENT,
};

function describeGun(
  { match, controller }: MatchSceneContext,
  row: number,
  refusal?: RefusalReason,
): Tooltip {
  const { name, weapon, hitPoints } = deviceKindOf(match.world, match.rules, row);
  const price = priceOfShot(weapon!);
  const keepsFiring = match.world.devices.keepsFiring[row] !== 0;
  const keys: TooltipRow[] = [
    ['Fire again', keyLabel('fire-again')],
    [keepsFiring ? 'Stop firing' : 'Keep firing', keyLabel('keep-firing')],
    ['Group its kind', keyLabel('group')],
    ['Next gun', keyLabel('next-gun')],
  ];
  return {
    title: name,
    text: controller.isTouch
      ? 'Tap to aim it. Hold to add it to a group.'
      : 'Click to aim it. Shift-click adds it to a group.',
    warning: describeRefusal(match, { refusal, price }),
    rows: [
      ['Hit points', `${formatAmount(match.world.devices.hp[row])} of ${formatAmount(hitPoints)}`],
      ['Each shot', formatPrice(price) || 'Free'],
      ...(controller.isTouch ? [] : keys),
    ],
  };
}

/** Draws a button for each of the player's guns. `foot` is the list's bottom left corner. */
export function drawGunList(layer: HudLayer, context: MatchSceneContext, foot: Vec): void {
  const { match, controller } = context;
  const { guns } = controller;
  const { devices } = match.world;
  const rows = ownGunRows(match);
  if (rows.length === 0) return;
  const span = (count: number, size: number) => count * (size + GAP) - GAP + 2 * PADDING;
  const height = span(Math.ceil(rows.length / PER_ROW), HEIGHT);
  const width = span(Math.min(rows.length, PER_ROW), WIDTH);
  layer.panel({ name: 'guns', x: foot.x, y: foot.y - height, width, height });
  const { rows: selected, nextRow } = guns;
  rows.forEach((row, at) => {
    const x = foot.x + PADDING + (at % PER_ROW) * (WIDTH + GAP);
    const y = foot.y - PADDING - HEIGHT - Math.floor(at / PER_ROW) * (HEIGHT + GAP);
    const rect = { x, y, width: WIDTH, height: HEIGHT };
    const name = `gun ${at + 1}`;
    const id = devices.id[row];
    const { refusal, label, part } = gunReadiness(match, row);
    const colour = refusal ? (WAIT_COLOURS[refusal] ?? BAD_RED) : GOOD_GREEN;
    const onPress = (isShiftDown: boolean) => {
      controller.pickMode('aiming');
      if (isShiftDown) guns.toggle(id);
      else guns.selectOnly(id);
    };
    const tooltip = () => describeGun(context, row, refusal);
    const fill = refusal ? RAISED_PANEL_COLOUR : BUTTON_COLOUR;
    layer.button({ ...rect, name, onPress }, tooltip, fill, selected.includes(row));

    const alpha = refusal === 'unfinished' ? 0.4 : 1;
    drawDeviceIcon(layer, match.rules, devices.kind[row], { x: x + WIDTH / 2 - 2, y: y + 17 }, 12, alpha);
    layer.rounded({ ...rect, y: y + 32, height: HEIGHT - 32 }, 5, PANEL_COLOUR, 0.6);
    layer.meter({ x: x + 3, y: y + 33, width: WIDTH - 6, height: 3 }, part, colour);
    const style = { size: 10, align: 0.5, colour: part < 1 ? WHITE : colour, maxWidth: WIDTH - 4 };
    // A fast gun cycles through the same few labels, so each has its own key and is painted only once.
    const key = !refusal || /^\d s$/.test(label) ? `${name} ${label}` : name;
    layer.text(key, label, { x: x + WIDTH / 2, y: y + 43.5 }, style);
    if (devices.keepsFiring[row]) layer.brush.spot('hud-repeat', { x: x + WIDTH - 8, y: y + 8 }, 13, ACCENT);
    if (row === nextRow) layer.keyCap('next gun', keyLabel('next-gun'), { x: x + 2, y: y + 2 }, WIDTH - 16);
  });
}
