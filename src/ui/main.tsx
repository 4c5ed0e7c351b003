import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app';
import { recoverDurable } from './browser/durable';
import { dropSecondClicks, hideImeKeys } from './browser/input-guards';
import { askToPersistIfDue } from './browser/persistence';
import { mountStages } from './mount-stages';
import { describeError } from './notice';
import { startRouter } from './router';
import { Screens } from './screens/screens';
import { exposeStatus } from './status';
import './style.css';

hideImeKeys();
dropSecondClicks();

const app = new App({
  editor: () => import('./editor/editor-page'),
  mods: () => import('./mods/mods-page'),
  replays: () => import('./replays/replays-page'),
  settings: () => import('./settings/settings-page'),
  solo: () => import('./solo'),
  tutorial: () => import('./tutorial'),
  viewer: () => import('./replays/viewer'),
  online: () => import('./online'),
});
mountStages(app, document.querySelector('#stage')!);
exposeStatus(app);

const ticker = new Worker(new URL('./workers/ticker.ts', import.meta.url), { type: 'module' });
ticker.addEventListener('message', () => {
  ticker.postMessage(null, []);
  app.update();
});

async function resumeAtMenu(): Promise<void> {
  await recoverDurable();
  if (app.screen === 'menu') await app.resume();
}

// After a fault the world may be half a tick on, or the drawing stopped, so the match cannot be trusted.
addEventListener('error', ({ error, filename }) => {
  const isOurs = error && filename.startsWith(location.origin) && filename !== location.href;
  if (isOurs) app.leave(describeError(error));
});

startRouter(app);
// The other player hears at once that this page has gone, instead of after seconds of silence.
addEventListener('pagehide', () => app.leave());
addEventListener('pageshow', ({ persisted }) => persisted && resumeAtMenu());
// Under `npm run dev`, saving a file of data/ or mods/ starts the sandbox or skirmish again with it.
import.meta.hot?.on('strutfall:content-saved', () => app.soloChoice && app.playSolo(app.soloChoice));
render(<Screens app={app} />, document.querySelector('#screens')!);
void resumeAtMenu().then(() =>
  effect(() => {
    if (app.screen === 'menu' || app.screen === 'page') askToPersistIfDue();
  }),
);
