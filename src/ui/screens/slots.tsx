// The slots in which the screens show components from code that is fetched later.
import type { App } from '../app';
import { watchValue } from '../clock';
import type { OnlineComponentName } from '../lazy-modules';
import { useAsyncResult } from '../widgets/hooks';

export function LazyOfflineComponent({ app, part }: { app: App; part: 'Controls' | 'Actions' }) {
  const { offline } = app;
  const Part = offline?.play[part];
  return offline && Part ? <Part app={app} match={offline.match} /> : null;
}

export function LazyOnlineComponent({ app, part }: { app: App; part: OnlineComponentName }) {
  const { location } = app;
  if (location.kind !== 'online') return null;
  const Part = location.online[part];
  return <Part app={app} connection={location.connection} />;
}

/** The tips of a match that is being played. Their code is no part of the menu's download. */
export function MatchTips({ app }: { app: App }) {
  // If the tips fail to load, the match goes on without them.
  const tips = useAsyncResult(() => import('../coach/tip-card'));
  const { connection, stage } = app;
  const isRunning = watchValue(() => !connection || connection.runState === 'running');
  if (!tips || !stage || !app.isPlaying || !isRunning || app.offline?.play.isLesson) return null;
  return <tips.TipCard key={stage} context={stage.context} />;
}
