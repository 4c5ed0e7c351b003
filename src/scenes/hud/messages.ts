import { clamp } from '../../fixed';
import type { Vec } from '../../view/space';
import { formatSeconds } from '../../view/player-text';
import type { MatchSceneContext } from '../context';
import type { FortAlarm } from '../input/alerts';
import { keyLabel } from '../input/bindings';
import type { CursorCaption } from '../input/field-captions';
import { controlsHint } from './hint';
import { scaleRect } from './layout';
import { PANEL_COLOUR, type HudLayer } from './layer';

const ALARM_COLOUR = 0xa5302a;
const LINE_PX = 19;
const NOTICEABLE_SILENCE_MS = 750;

function drawPill(layer: HudLayer, key: string, text: string, at: Vec, size = 13, colour = PANEL_COLOUR) {
  const maxWidth = layer.size.width - 48;
  const { x, displayWidth: width } = layer.text(key, text, at, { align: 0.5, size, maxWidth });
  const rect = { x: x - 12, y: at.y - size, width: width + 24, height: 2 * size };
  layer.rounded(rect, 7, colour, 0.9);
  return rect;
}

export function drawControlsHint(
  layer: HudLayer,
  { controller }: MatchSceneContext,
  toolbarTop: number,
): void {
  drawPill(layer, 'hint', controlsHint(controller), { x: layer.size.width / 2, y: toolbarTop - 17 }, 12);
}

function describeAlarm({ words: text, fuseTicks }: FortAlarm, isTouch: boolean): string {
  const defuse = isTouch ? 'repair it' : 'right-click it';
  const look = `${isTouch ? 'Tap here' : `Press ${keyLabel('view-alarm')}`} to look`;
  return fuseTicks === undefined
    ? `${text}. ${look}.`
    : `${text}: ${formatSeconds(fuseTicks)}. ${look}, and ${defuse}.`;
}

/** Draws the alarm, and under it the recent events in the field. */
export function drawAlarmBanner(layer: HudLayer, { match, page, controller }: MatchSceneContext): void {
  const at = { x: layer.size.width / 2, y: 100 };
  const { state, silenceMs } = match.session;
  const { alarm, news } = controller.alerts;
  // After a longer silence from the peer, the page's own alert appears here instead.
  const isWaitingForPeer = (state === 'waiting' || state === 'stalled') && silenceMs < NOTICEABLE_SILENCE_MS;
  if (page.network() && isWaitingForPeer) {
    drawPill(layer, 'banner', 'Waiting for your opponent…', at, 15);
  } else if (alarm) {
    const rect = drawPill(layer, 'banner', describeAlarm(alarm, controller.isTouch), at, 15, ALARM_COLOUR);
    layer.addRegion({ ...rect, name: 'alarm', onPress: () => controller.perform('view-alarm') });
  }
  news.forEach((text, line) => drawPill(layer, `news ${line}`, text, { ...at, y: 134 + 29 * line }));
}

/** Draws the captions beside the pointer, on the screen and above `bottom`. Returns their box in CSS pixels. */
export function drawCursorCaptions(layer: HudLayer, captions: readonly CursorCaption[], bottom: number) {
  if (captions.length === 0) return undefined;
  const pointer = layer.pointer ?? { x: layer.size.width / 2, y: bottom };
  const labels = captions.map(({ text, colour }, at) =>
    layer.text(`caption ${at}`, text, pointer, { colour }),
  );
  const width = Math.max(...labels.map((label) => label.width)) + 16;
  const height = labels.length * LINE_PX + 8;
  const x = Math.round(clamp(pointer.x + 22, 4, layer.size.width - width - 4));
  const y = Math.round(clamp(pointer.y - height - 14, 4, bottom - height - 4));
  layer.rounded({ x, y, width, height }, 7, PANEL_COLOUR, 0.92);
  labels.forEach((label, at) => label.setPosition(x + 8, y + 6 + at * LINE_PX));
  return scaleRect({ x, y, width, height }, layer.scale);
}
