import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App } from '../app';
import { MenuBackgroundDuel } from '../backdrop/backdrop';
import { useSampledValue, watchValue } from '../clock';
import { fetchPageConfig, loadingProgress } from '../loading';
import { CONNECT_FAILURE_TEXTS, RELAY_ONLY_TEXT } from '../errors';
import { AlertMessage } from '../widgets/alert';
import { useAsyncResult } from '../widgets/hooks';
import './front.css';
import { MatchOverlay } from './match-overlay';
import { MenuScreen } from './menu-screen';
import { LazyOnlineComponent, MatchTips } from './slots';
import { MenuBackgroundArt } from './background-art';
import { GameLogo } from './logo';

/** For a browser that has no WebRTC: tells the player what that means on this site. */
function NoWebRtcNote() {
  // If the server does not answer, whatever the player does next reports it.
  const config = useAsyncResult(fetchPageConfig);
  if (!config) return null;
  return (
    <p role="note" class="note">
      {config.relayUrl ? RELAY_ONLY_TEXT : CONNECT_FAILURE_TEXTS['no-webrtc']}
    </p>
  );
}

const PROGRESS_SAMPLE_MS = 80;

/** What is being loaded, and how far the load has got. */
function Progress({ text, onCancel }: { text: string; onCancel?: () => void }) {
  // One download may call for another, and the bar must not run backwards for that.
  const share = useSampledValue<number>((last = 0) => Math.max(last, loadingProgress()), PROGRESS_SAMPLE_MS);
  return (
    <section class="card waiting">
      <p role="status">{text}</p>
      <progress aria-label="Loading" value={share} />
      {onCancel && <button onClick={onCancel}>Cancel</button>}
    </section>
  );
}

/**
 * Sets the keyboard focus on a new screen. In the menu it goes to the button by which the player last left the
 * menu. Elsewhere it goes to the screen's top, from where Tab reaches the first control.
 */
function useFocusOnArrival(screen: unknown) {
  const menuExitLabel = useRef<string>(undefined);
  useLayoutEffect(() => {
    const isMenu = screen === 'menu';
    const buttons = [...document.querySelectorAll<HTMLElement>('main button')];
    const exit = isMenu && buttons.find(({ textContent }) => textContent === menuExitLabel.current);
    const top = document.querySelector('main');
    top?.setAttribute('tabindex', '-1');
    (exit || top)?.focus({ preventScroll: true });
    const noteExit = ({ target }: Event) => {
      if (isMenu) menuExitLabel.current = (target as Element).closest('button')?.textContent;
    };
    addEventListener('click', noteExit, true);
    return () => removeEventListener('click', noteExit, true);
  }, [screen]);
}

export function CurrentScreen({ app }: { app: App }) {
  const { location, match, connection, screen, stage } = app;
  useFocusOnArrival(screen);
  const alert = app.alert && <AlertMessage text={app.alert} action={app.alertAction} />;
  const waitingText = () => {
    if (location.kind === 'loading') return location.text;
    return connection?.lobby.mainLink ? 'Receiving the rules…' : 'Waiting for the host…';
  };
  return (
    <>
      {!stage && <MenuBackgroundArt />}
      {screen === 'menu' && <MenuBackgroundDuel />}
      {match ? (
        <>
          {!stage && !app.isMatchOver && (
            <div class="overlay raising">
              <Progress text="Raising the forts…" />
            </div>
          )}
          <MatchOverlay app={app} match={match} alert={alert} />
          <div class="overlay">
            <MatchTips app={app} />
          </div>
        </>
      ) : location.kind === 'page' ? (
        <>
          <location.Page app={app} />
          <div class="overlay">{alert}</div>
        </>
      ) : (
        <main class={`front at-${screen}`}>
          <header>
            <GameLogo />
            <p>Build a fort. Arm it. Bring down their reactor.</p>
          </header>
          {alert}
          {screen === 'waiting' && <Progress text={watchValue(waitingText)} onCancel={() => app.quit()} />}
          {screen === 'lobby' && <LazyOnlineComponent app={app} part="LobbyScreen" />}
          {screen === 'menu' && <MenuScreen app={app} />}
          {screen !== 'waiting' && !globalThis.RTCPeerConnection && <NoWebRtcNote />}
        </main>
      )}
    </>
  );
}
