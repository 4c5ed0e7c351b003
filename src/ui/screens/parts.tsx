// The slots in which the screens show components from code that is fetched later.
import { useEffect, useState } from 'preact/hooks';
import type { App, RoomScreens } from '../app';
import { watch } from '../clock';
import type * as Tips from '../coach/tip-card';

export function OfflinePart({ app, part }: { app: App; part: 'Controls' | 'Actions' }) {
  const { offline } = app;
  const Part = offline?.play[part];
  return offline && Part ? <Part app={app} match={offline.match} /> : null;
}

export function RoomPart({ app, part }: { app: App; part: keyof RoomScreens }) {
  const { location } = app;
  if (location.kind !== 'online') return null;
  const Part = location.screens[part];
  return <Part app={app} room={location.room} />;
}

/** The tips of a match that is being played. Their code is no part of the menu's download. */
export function TipsPart({ app }: { app: App }) {
  const [tips, setTips] = useState<typeof Tips>();
  // A match goes on well enough without them.
  useEffect(() => void import('../coach/tip-card').then(setTips, () => {}), []);
  const { match, room, stage } = app;
  const isRunning = watch(() => (room?.matchStanding ?? 'running') === 'running');
  const takesCommands = match && !app.isMatchOver && !match.isWatchOnly && isRunning;
  if (!tips || !stage || !takesCommands || app.offline?.play.isLesson) return null;
  return <tips.TipCard key={stage} context={stage.context} />;
}
