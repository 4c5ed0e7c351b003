// The components that an offline game or a room adds to the screens.
import type { App, RoomScreens } from '../app';
import { useSampled } from '../clock';

export function OfflinePart({ app, part }: { app: App; part: 'Controls' | 'Actions' }) {
  const { offline } = app;
  const Part = offline?.play[part];
  return offline && Part ? <Part app={app} match={offline.match} /> : null;
}

export function RoomPart({ app, part }: { app: App; part: keyof RoomScreens }) {
  const { location } = app;
  const sample = useSampled(() => ({ sample: {} }), 50);
  if (location.kind !== 'online') return null;
  const Part = location.screens[part];
  return <Part app={app} room={location.room} {...sample} />;
}
