import { formatHash } from '../fixed';
import { TEAM_NAMES } from '../sim';
import type { App } from './app';

export function appStatusForScripts(app: App) {
  const { connection, match } = app;
  const winner = match?.ending?.reason === 'unconfirmed' ? undefined : match?.outcome?.winner;
  const lobby = connection?.lobby;
  const session = match?.session;
  const place = match ? (match.isOver ? 'over' : 'playing') : lobby?.isLoaded ? 'lobby' : 'menu';
  return {
    phase: connection?.isReconnecting && place !== 'over' ? 'reconnecting' : place,
    role: connection && lobby?.isLoaded ? connection.role : null,
    route: connection?.route ?? null,
    tick: session?.tick ?? 0,
    confirmedTick: session?.confirmedTick ?? 0,
    rollbacks: session?.stats.rollbacks ?? 0,
    desyncs: session?.stats.desyncs ?? 0,
    sync: session?.state ?? null,
    pingMs: lobby?.mainLink?.pingMs ?? null,
    lastRollbackTicks: session?.stats.lastRollbackTicks ?? 0,
    deepestRollbackTicks: session?.stats.deepestRollbackTicks ?? 0,
    winner: winner === undefined ? null : winner === null ? 'draw' : TEAM_NAMES[winner],
  } as const;
}

/** Defines `window.strutfall`, a read-only view of the game for scripts and tests. CONTRIBUTING.md describes it. */
export function exposeStatusOnWindow(app: App): void {
  const value = Object.freeze({
    status: () => appStatusForScripts(app),
    hashAt(tick: number) {
      const hash = app.match?.session.hashAt(tick);
      return hash === undefined ? undefined : formatHash(hash);
    },
    scene: () => app.stage?.describe(),
  });
  Object.defineProperty(window, 'strutfall', { value });
}
