import { ACCENT, BAD, GOOD } from '../../view/palette';
import type { NetworkStatus } from '../context';
import { FAINT, type Sheet } from './sheet';
import { HEIGHT, TOP } from './status-bar';

/** The room that the page's own Menu button takes, at any scale. */
const MENU_BUTTON_PX = 85;

const SYNC_WORDS = {
  waiting: 'Connecting',
  running: 'In sync',
  stalled: 'Waiting',
  paused: 'Paused',
  recovering: 'Mending',
  desynced: 'Out of sync',
};
const ROUTE_WORDS: Record<string, string> = { direct: 'direct', turn: 'relayed', server: 'via server' };

export function drawNetwork(sheet: Sheet, status: NetworkStatus): void {
  const { sync, pingMs, route, rollbacks, lastRollbackTicks, deepestRollbackTicks } = status;
  const x = sheet.size.width - 205 - MENU_BUTTON_PX / sheet.scale;
  sheet.panel({ name: 'network', x, y: TOP, width: 205, height: HEIGHT });
  sheet.brush.spot(
    'dot',
    { x: x + 14, y: TOP + 14 },
    10,
    sync === 'running' ? GOOD : sync === 'desynced' ? BAD : ACCENT,
  );
  const lines = [
    [SYNC_WORDS[sync ?? 'waiting'], route && ROUTE_WORDS[route]].filter(Boolean).join(', '),
    `Ping ${pingMs === null ? '–' : Math.round(pingMs)} ms, ${rollbacks} rollbacks`,
    `Depth ${lastRollbackTicks}, deepest ${deepestRollbackTicks}`,
  ];
  lines.forEach((words, at) => {
    const style = at === 0 ? { isBold: true, size: 12 } : { size: 11, colour: FAINT };
    sheet.text(`network ${at}`, words, { x: x + (at === 0 ? 25 : 9), y: TOP + 14 + at * 17 }, style);
  });
}
