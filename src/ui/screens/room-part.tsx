import type { App } from '../app';

/** A lobby's screens come with the code for playing online, so the menu does not pay for them. */
export function RoomPart({ app, part }: { app: App; part: keyof NonNullable<App['roomScreens']> }) {
  const Part = app.roomScreens?.[part];
  return Part && app.room ? <Part app={app} room={app.room} /> : null;
}
