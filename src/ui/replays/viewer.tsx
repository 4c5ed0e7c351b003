import { useEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../fixed';
import type { Replay } from '../../match/replay';
import { ReplayMatch } from '../../match/replay/replay-match';
import { actionFor, isForWatchers } from '../../scenes/input/bindings';
import { formatClock } from '../../view/words';
import type { OfflinePartProps, OfflinePlay } from '../offline-play';
import { useRedraw } from '../widgets/use-redraw';
import { downloadReplay } from './files';
import './replays.css';
import { resumedPlay } from './resume';
import { TakeOver } from './take-over';
import { KEYS_HINT, SPEEDS, stepBy, togglePause, VIEWER_KEYS } from './viewer-keys';
import { APPROXIMATE } from './words';

const REDRAW_MS = 100;

/** Throws a ReplayError if the replay's first or last state is damaged. */
export function viewerOf(replay: Replay): OfflinePlay {
  const start = () => new ReplayMatch(replay, () => performance.now());
  start();
  return { start, Controls, Actions: () => <button onClick={() => downloadReplay(replay)}>Download</button> };
}

function Controls({ app, match: shown }: OfflinePartProps) {
  const match = shown as ReplayMatch;
  const { session } = match;
  const { firstTick, lastTick } = session.playback;
  const redraw = useRedraw();

  useEffect(() => {
    const pressKey = (event: KeyboardEvent) => {
      const act = VIEWER_KEYS[event.code];
      const isOthers = event.altKey || event.ctrlKey || event.metaKey || app.dialog !== undefined;
      const isControls = (event.target as Element).matches(
        event.code === 'Space' ? 'button, select' : 'select',
      );
      const bound = actionFor('building', event.code);
      const isCameras = bound !== undefined && isForWatchers(bound);
      if (!act || isOthers || isControls || isCameras) return;
      event.preventDefault();
      act(session);
      redraw();
    };
    const timer = setInterval(redraw, REDRAW_MS);
    addEventListener('keydown', pressKey);
    return () => {
      clearInterval(timer);
      removeEventListener('keydown', pressKey);
    };
  }, [match]);

  /** After the mouse has used a control, the keys go back to the replay and the camera. */
  const releaseFocus = ({ target, detail }: MouseEvent) => {
    if (detail > 0 && (target as Element).matches('button, input')) (target as HTMLElement).blur();
    redraw();
  };
  const time = `${formatClock(session.position)} / ${formatClock(lastTick)}`;
  return (
    <section class="viewer" aria-label="Replay" onClick={releaseFocus} onInput={() => redraw()}>
      {session.damage && (
        <p role="alert" class="alert">
          The replay stops here. {session.damage}.
        </p>
      )}
      {match.isApproximate && <p role="status">{APPROXIMATE}</p>}
      <div class="row">
        <button class="primary" onClick={() => togglePause(session)}>
          {session.isPaused || session.isAtEnd ? 'Play' : 'Pause'}
        </button>
        <button aria-label="Back 10 seconds" onClick={() => stepBy(session, -10)}>
          −10 s
        </button>
        <button aria-label="Forward 10 seconds" onClick={() => stepBy(session, 10)}>
          +10 s
        </button>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={time}
          min={Math.floor(firstTick / TICKS_PER_SECOND)}
          max={Math.ceil(lastTick / TICKS_PER_SECOND)}
          value={Math[session.isAtEnd ? 'ceil' : 'floor'](session.position / TICKS_PER_SECOND)}
          onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber * TICKS_PER_SECOND)}
        />
        <span class="time">{time}</span>
        <select
          aria-label="Speed"
          value={session.speed}
          onInput={({ currentTarget }) => (session.speed = Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        {match.isResumable && (
          <button
            onClick={() => app.playOffline('Raising the forts…', async () => resumedPlay(match.replay))}
          >
            Resume game
          </button>
        )}
        <TakeOver app={app} match={match} />
      </div>
      <p class="keys">{KEYS_HINT}</p>
    </section>
  );
}
