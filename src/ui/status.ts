import { formatHash } from '../fixed';
import { TEAM_NAMES } from '../sim';
import type { App } from './app';

export function statusOf(app: App) {
  const { room, match } = app;
  const winner =
    match?.ending?.reason === 'unconfirmed' ? undefined : (match?.ending ?? match?.result)?.winner;
  const lobby = room?.lobby;
  const place = match ? (match.isOver ? 'over' : 'playing') : lobby?.isLoaded ? 'lobby' : 'menu';
  return {
    phase: room?.isReconnecting && place !== 'over' ? 'reconnecting' : place,
    role: room && lobby?.isLoaded ? room.role : null,
    route: room?.route ?? null,
    tick: match?.session.tick ?? 0,
    confirmedTick: match?.session.confirmedTick ?? 0,
    rollbacks: match?.session.stats.rollbacks ?? 0,
    desyncs: match?.session.stats.desyncs ?? 0,
    sync: match?.session.state ?? null,
    pingMs: lobby?.mainLink?.pingMs ?? null,
    lastRollbackTicks: match?.session.stats.lastRollbackTicks ?? 0,
    deepestRollbackTicks: match?.session.stats.deepestRollbackTicks ?? 0,
    winner: winner === undefined ? null : winner === null ? 'draw' : TEAM_NAMES[winner],
  } as const;
}

/** `window.strutfall`: read-only, for scripts and tests. CONTRIBUTING.md lists it. */
export function exposeStatus(app: App): void {
  const value = Object.freeze({
    status: () => statusOf(app),
    hashAt(tick: number) {
      const hash = app.match?.session.hashAt(tick);
      return hash === undefined ? undefined : formatHash(hash);
    },
    scene: () => app.stage?.describe(),
  });
  Object.defineProperty(window, 'strutfall', { value });
}
