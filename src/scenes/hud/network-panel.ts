import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { ACCENT, BAD, GOOD } from '../../view/palette';
import type { Rect } from '../../view/space';
import { formatCount } from '../../match/format-count';
import type { NetworkStatus } from '../context';
import { EDGE, FAINT, type Sheet } from './sheet';

const SYNC_WORDS = {
  waiting: 'Connecting',
  running: 'In sync',
  stalled: 'Waiting',
  paused: 'Paused',
  recovering: 'Mending',
  desynced: 'Out of sync',
};
const ROUTE_WORDS: Record<string, string> = { direct: 'direct', turn: 'relayed', server: 'via server' };

/** Each bar of the signal is lit while the ping is under this. */
const BAR_PINGS_MS = [Infinity, 250, 150, 80];
const REPAINT_MS = 250;

const formatMs = (ticks: Ticks) => `${Math.round((1000 * ticks) / TICKS_PER_SECOND)} ms`;

export function drawNetwork(sheet: Sheet, status: NetworkStatus, rect: Rect): void {
  const { sync, pingMs, route, rollbacks, lastRollbackTicks, deepestRollbackTicks } = status;
  sheet.panel({ ...rect, name: 'network' });
  const lit = sync === 'running' ? GOOD : sync === 'desynced' ? BAD : ACCENT;
  BAR_PINGS_MS.forEach((limitMs, at) => {
    const height = 9 + 6 * at;
    const bar = { x: rect.x + 11 + 7 * at, y: rect.y + 44 - height, width: 5, height };
    sheet.fill(bar, (pingMs ?? Number.MAX_VALUE) < limitMs ? lit : EDGE);
  });
  const lines = [
    [SYNC_WORDS[sync ?? 'waiting'], route && ROUTE_WORDS[route]].filter(Boolean).join(', '),
    `Ping ${pingMs === null ? '–' : Math.round(pingMs)} ms, ${formatCount(rollbacks, 'rollback')}`,
    `Depth ${formatMs(lastRollbackTicks)}, deepest ${formatMs(deepestRollbackTicks)}`,
  ];
  lines.forEach((words, at) => {
    const style = at === 0 ? { isBold: true, size: 12 } : { size: 11, colour: FAINT, restMs: REPAINT_MS };
    const place = { x: rect.x + 47, y: rect.y + 15 + at * 16 };
    sheet.text(`network ${at}`, words, place, { ...style, maxWidth: rect.width - 55 });
  });
  sheet.explain(rect, () => ({
    title: 'Connection',
    text: 'Your orders take effect at once. When your opponent’s arrive late, the game rolls back and puts them in their place. Depth is how far it last went back.',
  }));
}
