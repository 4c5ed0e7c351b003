import { deviceOf, priceOfShot, type RefusalReason } from '../../sim';
import { ACCENT, BAD, GOOD, WHITE } from '../../view/palette';
import type { Rect, Vec } from '../../view/space';
import { describeRefusal, formatAmount, formatPrice } from '../../view/words';
import type { StageContext } from '../context';
import { keyLabel } from '../input/bindings';
import { readinessOf } from './readiness';
import { BUTTON, FAINT, PANEL, RAISED, type Sheet } from './sheet';
import { drawDeviceIcon } from './tools';
import type { Fact, Tooltip } from './tooltip';

const [WIDTH, HEIGHT, GAP, PADDING] = [44, 50, 4, 5];
const PER_ROW = 12;

const WAIT_COLOURS: Partial<Record<RefusalReason, number>> = {
  unfinished: FAINT,
  truce: FAINT,
  reloading: ACCENT,
};

function describeGun(
  { match, controller }: StageContext,
  row: number,
  refusal: RefusalReason | undefined,
): Tooltip {
  const { name, weapon, hitPoints } = deviceOf(match.world, match.rules, row);
  const price = weapon && priceOfShot(weapon);
  const keepsFiring = match.world.devices.keepsFiring[row] !== 0;
  const keys: Fact[] = [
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
    facts: [
      ['Hit points', `${formatAmount(match.world.devices.hp[row])} of ${formatAmount(hitPoints)}`],
      ['Each shot', (price && formatPrice(price)) || 'Free'],
      ...(controller.isTouch ? [] : keys),
    ],
  };
}

/** The player's guns, to select without looking for them. `foot` is the list's bottom left corner. */
export function drawGunList(sheet: Sheet, context: StageContext, foot: Vec): void {
  const guns = context.controller.crew.allGuns;
  if (guns.length === 0) return;
  const span = (count: number, size: number) => count * (size + GAP) - GAP + 2 * PADDING;
  const height = span(Math.ceil(guns.length / PER_ROW), HEIGHT);
  const width = span(Math.min(guns.length, PER_ROW), WIDTH);
  sheet.panel({ name: 'guns', x: foot.x, y: foot.y - height, width, height });
  const selected = context.controller.crew.rows;
  const next = guns[(guns.indexOf(selected[0]) + 1) % guns.length];
  guns.forEach((row, at) => {
    const x = foot.x + PADDING + (at % PER_ROW) * (WIDTH + GAP);
    const y = foot.y - PADDING - HEIGHT - Math.floor(at / PER_ROW) * (HEIGHT + GAP);
    drawGun(
      sheet,
      context,
      row,
      `gun ${at + 1}`,
      { x, y, width: WIDTH, height: HEIGHT },
      selected.includes(row),
    );
    if (row === next) sheet.keyCap('next gun', keyLabel('next-gun'), { x: x + 2, y: y + 2 }, WIDTH - 16);
  });
}

function drawGun(
  sheet: Sheet,
  context: StageContext,
  row: number,
  name: string,
  rect: Rect,
  isSelected: boolean,
): void {
  const { match, controller } = context;
  const { devices } = match.world;
  const { crew } = controller;
  const { x, y } = rect;
  const id = devices.id[row];
  const { refusal, label, part } = readinessOf(match, row);
  const colour = refusal ? (WAIT_COLOURS[refusal] ?? BAD) : GOOD;
  const press = (isShiftDown: boolean) =>
    controller.pickGuns(() => (isShiftDown ? crew.toggle(id) : crew.selectOnly(id)));
  sheet.button(
    { ...rect, name, press },
    () => describeGun(context, row, refusal),
    refusal ? RAISED : BUTTON,
    isSelected,
  );

  const device = deviceOf(match.world, match.rules, row);
  const alpha = refusal === 'unfinished' ? 0.4 : 1;
  drawDeviceIcon(sheet, device, devices.kind[row], { x: x + WIDTH / 2 - 2, y: y + 17 }, 12, alpha);
  sheet.rounded({ ...rect, y: y + 32, height: HEIGHT - 32 }, 5, PANEL, 0.6);
  sheet.meter({ x: x + 3, y: y + 33, width: WIDTH - 6, height: 3 }, part, colour);
  const style = { size: 10, align: 0.5, colour: part < 1 ? WHITE : colour, maxWidth: WIDTH - 4 };
  // A quick gun says the same few things over and over, so each keeps its painted text.
  const key = !refusal || /^\d s$/.test(label) ? `${name} ${label}` : name;
  sheet.text(key, label, { x: x + WIDTH / 2, y: y + 43.5 }, style);
  if (devices.keepsFiring[row] !== 0)
    sheet.brush.spot('hud-repeat', { x: x + WIDTH - 8, y: y + 8 }, 13, ACCENT);
}
