import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../app';
import { Backdrop } from '../backdrop/backdrop';
import { useSampled, watch } from '../clock';
import { fetchConfig, loadingProgress } from '../loading';
import { CONNECT_FAILURES, NO_WEBRTC_BUT_RELAY } from '../notice';
import { Alert } from '../widgets/alert';
import './front.css';
import { MatchOverlay } from './match-overlay';
import { MenuScreen } from './menu-screen';
import { RoomPart, TipsPart } from './parts';
import { Skyline } from './skyline';
import { Title } from './title';

/** Tells a browser that has no WebRTC what that means on this site. */
function WebRtcNote() {
  const [words, setWords] = useState<string>();
  useEffect(() => {
    if (globalThis.RTCPeerConnection) return;
    // Whatever the player does next will say that the server is silent.
    fetchConfig().then(
      ({ relayUrl }) => setWords(relayUrl ? NO_WEBRTC_BUT_RELAY : CONNECT_FAILURES['no-webrtc']),
      () => {},
    );
  }, []);
  return words ? (
    <p role="note" class="note">
      {words}
    </p>
  ) : null;
}

const PROGRESS_SAMPLE_MS = 80;

/** What is being loaded, and how far the load has got. */
function Progress({ words, onCancel }: { words: string; onCancel?: () => void }) {
  // One download may call for another, and the bar must not run backwards for that.
  const share = useSampled<number>((last = 0) => Math.max(last, loadingProgress()), PROGRESS_SAMPLE_MS);
  return (
    <section class="card waiting">
      <p role="status">{words}</p>
      <progress aria-label="Loading" value={share} />
      {onCancel && <button onClick={onCancel}>Cancel</button>}
    </section>
  );
}

const buttons = () => [...document.querySelectorAll<HTMLElement>('main button')];

/**
 * A new screen removes whatever had the focus. It goes to the button by which the player last left that
 * screen, or else to the screen's top, from where Tab reaches the first control.
 */
function useFocusOnArrival(screen: unknown): void {
  const exits = useRef(new Map<unknown, string | null>()).current;
  useLayoutEffect(() => {
    const noteExit = ({ target }: Event) =>
      exits.set(screen, (target as Element).closest('button')?.textContent ?? null);
    const exit = screen === 'menu' && buttons().find(({ textContent }) => textContent === exits.get(screen));
    const top = document.querySelector('main');
    top?.setAttribute('tabindex', '-1');
    (exit || top)?.focus({ preventScroll: true });
    addEventListener('click', noteExit, true);
    return () => removeEventListener('click', noteExit, true);
  }, [screen, exits]);
}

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
