import { useEffect, useState } from 'preact/hooks';
import type { App } from '../app';
import { watch } from '../clock';
import type * as Tips from './tip-card';

/** The tips of a match that is being played. Their code is no part of the menu's download. */
export function TipsPart({ app }: { app: App }) {
  const [tips, setTips] = useState<typeof Tips>();
  // A match goes on well enough without them.
  useEffect(() => void import('./tip-card').then(setTips, () => {}), []);
  const { match, room, stage } = app;
  const isRunning = watch(() => (room?.matchStanding ?? 'running') === 'running');
  const takesCommands = match && !app.isMatchOver && !match.isWatchOnly && isRunning;
  if (!tips || !stage || !takesCommands || app.offline?.play.isLesson) return null;
  return <tips.TipCard key={stage} context={stage.context} />;
}
