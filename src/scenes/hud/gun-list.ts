import type { Match } from '../../match/match';
import { deviceOf, priceOfShot, shortageOf, whyGunIsIdle, type Refusal } from '../../sim';
import { ACCENT, BAD, GOOD, WHITE } from '../../view/palette';
import type { Rect, Vec } from '../../view/space';
import { describeRefusal, formatAmount, formatPrice, formatSeconds } from '../../view/words';
import type { StageContext } from '../context';
import { keyLabel } from '../input/bindings';
import { BUTTON, FAINT, PANEL, RAISED, type Sheet } from './sheet';
import { drawDeviceIcon } from './tools';
import type { Fact, Tooltip } from './tooltip';

const [WIDTH, HEIGHT, GAP, PADDING] = [44, 50, 4, 5];
const PER_ROW = 12;

interface Readiness {
  readonly refusal: Refusal | undefined;
  /** A word that fits under its picture. */
  readonly label: string;
  readonly colour: number;
  /** How much of the wait is over. */
  readonly part: number;
}

const SHORT_REFUSALS: Partial<Record<Refusal, string>> = {
  truce: 'Truce',
  tilted: 'Tilted',
  'no-metal': 'Metal',
  'no-energy': 'Energy',
  'no-painted-target': 'Target?',
};

export function readinessOf(
  { world, rules, side }: Pick<Match, 'world' | 'rules' | 'side'>,
  row: number,
): Readiness {
  const { devices, tick } = world;
  const { weapon, buildTicks } = deviceOf(world, rules, row);
  const wait = (refusal: Refusal, endTick: number, ticks: number, colour: number) => {
    const left = endTick - tick;
    return { refusal, colour, label: formatSeconds(left), part: 1 - left / ticks };
  };
  if (tick < devices.readyTick[row]) return wait('unfinished', devices.readyTick[row], buildTicks, FAINT);
  if (tick < devices.disabledEndTick[row]) return { refusal: 'disabled', label: 'EMP', colour: BAD, part: 0 };
  if (weapon && tick < devices.reloadedTick[row])
    return wait('reloading', devices.reloadedTick[row], weapon.reloadTicks, ACCENT);
  const refusal = whyGunIsIdle(world, rules, row) ?? (weapon && shortageOf(world, side, priceOfShot(weapon)));
  if (!refusal) return { refusal, label: 'Ready', colour: GOOD, part: 1 };
  return {
    refusal,
    label: SHORT_REFUSALS[refusal] ?? 'Wait',
    colour: refusal === 'truce' ? FAINT : BAD,
    part: 1,
  };
}

function describeGun(
  { match, controller }: StageContext,
  row: number,
  refusal: Refusal | undefined,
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
  const { refusal, label, colour, part } = readinessOf(match, row);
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
  sheet.text(name, label, { x: x + WIDTH / 2, y: y + 43.5 }, style);
  if (devices.keepsFiring[row] !== 0)
    sheet.brush.spot('hud-repeat', { x: x + WIDTH - 8, y: y + 8 }, 13, ACCENT);
}
