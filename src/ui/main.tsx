import { render } from 'preact';
import { App } from './app';
import { lobbyIdIn } from './lobby-link';
import { describeError } from './notice';
import { pageNameIn } from './pages';
import { Screens } from './screens/screens';
import { StageKeeper } from './stage-keeper';
import { exposeStatus } from './status';
import './style.css';

function redraw(): void {
  stageKeeper.follow();
  render(<Screens app={app} />, document.querySelector('#screens')!);
}

const app: App = new App(redraw, () => stageKeeper.stage);
const stageKeeper = new StageKeeper(app, document.querySelector('#stage')!);
exposeStatus(app, () => stageKeeper.stage);

const ticker = new Worker(new URL('./workers/ticker.ts', import.meta.url), { type: 'module' });
ticker.addEventListener('message', () => {
  ticker.postMessage(null, []);
  app.update();
});

function followLink(): void {
  const id = lobbyIdIn(location.href);
  const page = pageNameIn(location.hash);
  if (id !== undefined) void app.join(id);
  else if (page) void app.openPage(page);
  else if (!app.room) void app.resume();
}

// After a fault the world may be half a tick on, or the drawing stopped, so the match cannot be trusted.
addEventListener('error', ({ error, filename }) => {
  const isOurs = error && filename.startsWith(location.origin) && filename !== location.href;
  if (isOurs) app.leave(describeError(error));
});

addEventListener('hashchange', followLink);
// The friend hears of it at once, instead of after seconds of silence.
addEventListener('pagehide', () => app.leave());
addEventListener('pageshow', ({ persisted }) => persisted && followLink());
if (import.meta.hot) void import('./mods/live-reload').then(({ restartOnSave }) => restartOnSave(app));
app.leave();
followLink();
