import type { App } from '../app';

export function OfflinePart({ app, part }: { app: App; part: 'Controls' | 'Actions' }) {
  const Part = app.solo?.play[part];
  return Part && app.solo ? <Part app={app} match={app.solo.match} /> : null;
}
