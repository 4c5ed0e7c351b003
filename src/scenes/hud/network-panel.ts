import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { ACCENT, BAD_RED, GOOD_GREEN } from '../../view/palette';
import type { Rect } from '../../view/space';
import { formatCount } from '../../match/format-count';
import type { HudNetworkStats } from '../context';
import { BORDER_COLOUR, FAINT_COLOUR, type HudLayer } from './layer';

const SYNC_LABELS = {
  waiting: 'Connecting',
  running: 'In sync',
  stalled: 'Waiting',
  paused: 'Paused',
  recovering: 'Resyncing',
  desynced: 'Out of sync',
};
const ROUTE_LABELS: Record<string, string> = { direct: 'direct', turn: 'relayed', server: 'via server' };

/** Each bar of the signal icon is lit while the ping is under its limit. */
const BAR_PINGS_MS = [Infinity, 250, 150, 80];
const REPAINT_MS = 250;

const formatMs = (ticks: Ticks) => `${Math.round((1000 * ticks) / TICKS_PER_SECOND)} ms`;

export function drawNetworkPanel(layer: HudLayer, status: HudNetworkStats, rect: Rect): void {
  const { sync, pingMs, route, rollbacks, lastRollbackTicks, deepestRollbackTicks } = status;
  layer.panel({ ...rect, name: 'network' });
  const lit = sync === 'running' ? GOOD_GREEN : sync === 'desynced' ? BAD_RED : ACCENT;
  BAR_PINGS_MS.forEach((limitMs, at) => {
    const height = 9 + 6 * at;
    const bar = { x: rect.x + 11 + 7 * at, y: rect.y + 44 - height, width: 5, height };
    layer.fill(bar, (pingMs ?? Number.MAX_VALUE) < limitMs ? lit : BORDER_COLOUR);
  });
  const lines = [
    [SYNC_LABELS[sync ?? 'waiting'], route && ROUTE_LABELS[route]].filter(Boolean).join(', '),
    `Ping ${pingMs === null ? '–' : Math.round(pingMs)} ms, ${formatCount(rollbacks, 'rollback')}`,
    `Depth ${formatMs(lastRollbackTicks)}, deepest ${formatMs(deepestRollbackTicks)}`,
  ];
  lines.forEach((text, at) => {
    const style =
      at === 0 ? { isBold: true, size: 12 } : { size: 11, colour: FAINT_COLOUR, repaintMs: REPAINT_MS };
    const place = { x: rect.x + 47, y: rect.y + 15 + at * 16 };
    layer.text(`network ${at}`, text, place, { ...style, maxWidth: rect.width - 55 });
  });
  layer.offerTooltip(rect, () => ({
    title: 'Connection',
    text: 'Your orders take effect at once. When your opponent’s arrive late, the game rolls back and puts them in their place. Depth is how far it last went back.',
  }));
}
