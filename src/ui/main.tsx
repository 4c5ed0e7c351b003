import { render } from 'preact';
import { App } from './app';
import { lobbyIdIn } from './lobby-link';
import { Screens } from './screens/screens';
import { StageKeeper } from './stage-keeper';
import { exposeStatus } from './status';
import './style.css';

const app = new App(() => {
  stageKeeper.follow();
  render(<Screens app={app} />, document.querySelector('#screens')!);
});
const stageKeeper = new StageKeeper(app, document.querySelector('#stage')!);
exposeStatus(app, () => stageKeeper.stage);

const ticker = new Worker(new URL('./workers/ticker.ts', import.meta.url), { type: 'module' });
ticker.addEventListener('message', () => {
  ticker.postMessage(null, []);
  app.update();
});

function followLink(): void {
  const id = lobbyIdIn(location.hash);
  if (id !== undefined) void app.join(id);
}

addEventListener('hashchange', followLink);
// The friend hears of it at once, instead of after seconds of silence.
addEventListener('pagehide', () => app.leave());
app.leave();
followLink();
