import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app';
import { recoverLocalStorageWrites } from './browser/crash-safe-storage';
import { ignoreDoubleClicks, ignoreImeKeys } from './browser/input-guards';
import { requestPersistenceIfDue } from './browser/storage';
import { mountMatchCanvas } from './mount-match-canvas';
import { describeError } from './errors';
import { startRouter } from './router';
import { CurrentScreen } from './screens/current-screen';
import { exposeStatusOnWindow } from './status';
import './style.css';

ignoreImeKeys();
ignoreDoubleClicks();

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
effect(() => mountMatchCanvas(app, document.querySelector('#stage')!));
exposeStatusOnWindow(app);

const ticker = new Worker(new URL('./workers/ticker.ts', import.meta.url), { type: 'module' });
ticker.addEventListener('message', () => {
  ticker.postMessage(null, []);
  app.update();
});

async function resumeAtMenu() {
  await recoverLocalStorageWrites();
  if (app.screen === 'menu') await app.rejoinMatch();
}

// After an uncaught error the world may be halfway through a tick, or the drawing stopped, so the match is left.
addEventListener('error', ({ error, filename }) => {
  const isOurs = error && filename.startsWith(location.origin) && filename !== location.href;
  if (isOurs) app.leave(describeError(error));
});

startRouter(app);
// Leaving tells the peer at once that this page has gone, instead of after seconds of silence.
addEventListener('pagehide', () => app.leave());
addEventListener('pageshow', ({ persisted }) => persisted && resumeAtMenu());
// Under `npm run dev`, saving a file of data/ or mods/ starts the sandbox or skirmish again with it.
import.meta.hot?.on('strutfall:content-saved', () => app.soloOptions && app.playSolo(app.soloOptions));
render(<CurrentScreen app={app} />, document.querySelector('#screens')!);
void resumeAtMenu().then(() =>
  effect(() => {
    if (app.screen === 'menu' || app.screen === 'page') requestPersistenceIfDue();
  }),
);
