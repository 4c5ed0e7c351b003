import { clamp } from '../../fixed';
import { deviceOf } from '../../sim';
import type { Vec } from '../../view/space';
import type { StageContext } from '../context';
import type { Caption } from '../input/preview';
import { PANEL, type Sheet } from './sheet';

const ALARM = 0xa5302a;
const LINE_PX = 19;
const NOTICEABLE_SILENCE_MS = 750;

function drawPill(sheet: Sheet, key: string, words: string, at: Vec, colour: number, size = 13): void {
  const { x, width } = sheet.text(key, words, at, { align: 0.5, size });
  sheet.fill({ x: x - 12, y: at.y - size, width: width + 24, height: 2 * size }, colour, 0.88);
}

function hintFor({ match: { world, rules }, controller }: StageContext): string {
  if (controller.device !== undefined) {
    return `${rules.devices[controller.device].name}: click to place. Right-click cancels.`;
  }
  const guns = controller.crew.rows.map((row) => deviceOf(world, rules, row));
  const gunName = guns.length === 1 ? guns[0].name : `${guns.length} guns`;
  if (controller.mode === 'aiming') {
    const hasPower = guns.some(({ weapon }) => weapon?.minSpeed !== weapon?.maxSpeed);
    const tip = hasPower ? 'Further from the gun is more power.' : 'G groups its kind.';
    return `${gunName}: aim, then click or release to fire. ${tip} Right-click cancels.`;
  }
  const { name, tensionOnly } = rules.materials[controller.material];
  const building = tensionOnly
    ? 'drag from a joint to another, or to the ground'
    : 'drag from a joint for a strut, or from a strut for a box';
  const firing = guns.length > 0 ? `${gunName}: Space fires, K keeps firing` : 'Drag from a gun to fire it';
  return `${name}: ${building}. ${firing}.`;
}

/** One line over the toolbar: what the player holds, and what to do with it. */
export function drawHint(sheet: Sheet, context: StageContext, toolbarTop: number): void {
  drawPill(sheet, 'hint', hintFor(context), { x: sheet.size.width / 2, y: toolbarTop - 17 }, PANEL, 12);
}

export function drawBanner(sheet: Sheet, { match, page, controller }: StageContext): void {
  const at = { x: sheet.size.width / 2, y: 100 };
  const { state, silenceMs } = match.session;
  // Past that silence the page's own alert takes this place.
  const isHeldUp = (state === 'waiting' || state === 'stalled') && silenceMs < NOTICEABLE_SILENCE_MS;
  if (page.network() && isHeldUp)
    return drawPill(sheet, 'banner', 'Waiting for your opponent…', at, PANEL, 15);
  const { alarm } = controller.lookout;
  if (alarm) drawPill(sheet, 'banner', `${alarm.words}. Press J to look.`, at, ALARM, 15);
}

/** Lines beside the pointer, kept on the screen and above `bottom`. */
export function drawCaptions(sheet: Sheet, captions: readonly Caption[], bottom: number) {
  if (captions.length === 0) return;
  const pointer = sheet.pointer ?? { x: sheet.size.width / 2, y: bottom };
  const texts = captions.map(({ words, colour }, at) =>
    sheet.text(`caption ${at}`, words, pointer, { colour }),
  );
  const width = Math.max(...texts.map((text) => text.width)) + 16;
  const height = texts.length * LINE_PX + 8;
  const x = Math.round(clamp(pointer.x + 22, 4, sheet.size.width - width - 4));
  const y = Math.round(clamp(pointer.y - height - 14, 4, bottom - height - 4));
  sheet.fill({ x, y, width, height }, PANEL, 0.92);
  texts.forEach((text, at) => text.setPosition(x + 8, y + 6 + at * LINE_PX));
}
