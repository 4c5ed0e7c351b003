import type { ComponentChildren } from 'preact';
import type { App } from '../app';
import { Backdrop } from '../backdrop/backdrop';
import { watch } from '../clock';
import { TipsPart } from '../coach/tips-part';
import { Alert } from '../widgets/alert';
import { useFocusOnArrival } from './focus';
import './front.css';
import { MatchOverlay } from './match-overlay';
import { MenuScreen } from './menu-screen';
import { Progress } from './progress';
import { RoomPart } from './parts';
import { Skyline } from './skyline';
import { Title } from './title';
import { WebRtcNote } from './webrtc-note';

export function Screens({ app }: { app: App }) {
  const { location, match, screen, stage } = app;
  useFocusOnArrival(screen);
  const alert = app.alert && <Alert words={app.alert} remedy={app.remedy} />;
  return (
    <>
      {!stage && <Skyline />}
      {screen === 'menu' && <Backdrop />}
      {match ? (
        <>
          {!stage && !app.isMatchOver && (
            <div class="overlay raising">
              <Progress words="Raising the forts…" />
            </div>
          )}
          <MatchOverlay app={app} match={match} alert={alert} />
          <div class="overlay">
            <TipsPart app={app} />
          </div>
        </>
      ) : location.kind === 'page' ? (
        <>
          <location.Page app={app} />
          <div class="overlay">{alert}</div>
        </>
      ) : (
        <Front app={app} alert={alert} />
      )}
    </>
  );
}

function Front({ app, alert }: { app: App; alert: ComponentChildren }) {
  const { location, room, screen } = app;
  const waitingWords = location.kind === 'loading' ? location.words : watch(() => room?.waitingWords ?? '');
  return (
    <main class={`front at-${screen}`}>
      <header>
        <Title />
        <p>Build a fort. Arm it. Bring down their reactor.</p>
      </header>
      {alert}
      {screen === 'waiting' && <Progress words={waitingWords} onCancel={() => app.quit()} />}
      {screen === 'lobby' && <RoomPart app={app} part="LobbyScreen" />}
      {screen === 'menu' && <MenuScreen app={app} />}
      {screen !== 'waiting' && <WebRtcNote />}
    </main>
  );
}
