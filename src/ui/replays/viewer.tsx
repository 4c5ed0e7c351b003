import { useEffect, useRef } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../fixed';
import type { Replay } from '../../match/replay';
import { ReplayMatch } from '../../match/replay/replay-match';
import { positionOf } from '../../scenes/input/keyboard';
import { formatClock } from '../../view/words';
import type { OfflinePartProps, OfflinePlay } from '../app';
import { watch } from '../clock';
import { Alert } from '../widgets/alert';
import { downloadReplay } from './files';
import './replays.css';
import { resumedPlay } from './resume';
import { TakeOver } from './take-over';
import { describeViewerKeys, SPEEDS, stepBy, togglePause, viewerActionAt } from './viewer-keys';
import { APPROXIMATE } from './words';

/**
 * If the game is resumed, its sequel replaces the stored match `replacedId`. Throws a ReplayError if the replay's
 * first or last state is damaged.
 */
export function viewerOf(replay: Replay, replacedId?: string): OfflinePlay {
  const start = () => new ReplayMatch(replay, () => performance.now());
  start();
  return {
    start,
    Controls: (props) => <Controls {...props} replacedId={replacedId} />,
    Actions: () => <button onClick={() => downloadReplay(replay)}>Download</button>,
  };
}

function Controls({ app, match: shown, replacedId }: OfflinePartProps & { replacedId?: string }) {
  const match = shown as ReplayMatch;
  const { session } = match;
  const { firstTick, lastTick } = session.playback;

  useEffect(() => {
    const pressKey = (event: KeyboardEvent) => {
      const act = viewerActionAt(positionOf(event));
      const isOthers = event.altKey || event.ctrlKey || event.metaKey || app.dialog !== undefined;
      const isButtons = event.code === 'Space' && event.target instanceof HTMLButtonElement;
      if (!act || isOthers || isButtons) return;
      event.preventDefault();
      act(session);
    };
    addEventListener('keydown', pressKey);
    return () => removeEventListener('keydown', pressKey);
  }, [match]);

  /** After the mouse has used a control, the keys go back to the replay and the camera. */
  const isMouseInUse = useRef(false);
  const releaseFocus = ({ type, target }: Event) => {
    // A click on a list only opens it.
    const used = type === 'click' ? 'button, input' : 'select';
    if (isMouseInUse.current && (target as Element).matches(used)) (target as HTMLElement).blur();
  };
  const time = `${watch(() => formatClock(session.position))} / ${formatClock(lastTick)}`;
  return (
    <section
      class="viewer"
      aria-label="Replay"
      onPointerDown={() => (isMouseInUse.current = true)}
      onKeyDown={() => (isMouseInUse.current = false)}
      onClick={releaseFocus}
      onInput={releaseFocus}
    >
      {watch(() => session.damage) && <Alert words="The replay stops here, as this part of it is damaged." />}
      {watch(() => match.isApproximate) && <p role="status">{APPROXIMATE}</p>}
      <div class="row">
        <button class="primary" onClick={() => togglePause(session)}>
          {watch(() => session.isPaused || session.isAtEnd) ? 'Play' : 'Pause'}
        </button>
        <button data-repeats aria-label="Back 10 seconds" onClick={() => stepBy(session, -10)}>
          −10 s
        </button>
        <button data-repeats aria-label="Forward 10 seconds" onClick={() => stepBy(session, 10)}>
          +10 s
        </button>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={time}
          min={Math.floor(firstTick / TICKS_PER_SECOND)}
          max={Math.ceil(lastTick / TICKS_PER_SECOND)}
          value={watch(() => Math[session.isAtEnd ? 'ceil' : 'floor'](session.position / TICKS_PER_SECOND))}
          onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber * TICKS_PER_SECOND)}
        />
        <span class="time">{time}</span>
        <select
          aria-label="Speed"
          value={watch(() => session.speed)}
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
            onClick={() =>
              app.playOffline('Raising the forts…', async () => resumedPlay(match.replay, replacedId))
            }
          >
            Resume game
          </button>
        )}
        <TakeOver app={app} match={match} />
      </div>
      <p class="keys">{describeViewerKeys()}</p>
    </section>
  );
}
