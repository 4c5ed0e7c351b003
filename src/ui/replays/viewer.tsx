import { useEffect, useRef, useState } from 'preact/hooks';
import { BOT_LEVELS, type BotLevel } from '../../bot';
import { TICKS_PER_SECOND } from '../../fixed';
import type { Replay } from '../../match/replay';
import { branchReplayAt } from '../../match/replay/playback';
import { botDisplayName } from '../../match/replay/header';
import { ReplayPlaybackMatch } from '../../match/replay/replay-playback-match';
import { keyCodeOfEvent } from '../../scenes/input/key-names';
import { duelTeamOf, matchResultOf, ALL_PLAYERS, type Player } from '../../sim';
import { TEAM_LABELS } from '../../view/palette';
import { formatClock } from '../../view/player-text';
import type { App, OfflineMatchProps, OfflineMatchLauncher } from '../app';
import { watchValue } from '../clock';
import { AlertMessage } from '../widgets/alert';
import { downloadReplay } from './files';
import { createAutosavedOfflinePlay, resumePlayFromReplay, offlineReplayHeader } from './recorded-play';
import './replays.css';
import { describeReplayKeys, REPLAY_SPEEDS, skipReplayBy, toggleReplayPause } from './viewer-keys';
import { replayActionForKey } from './viewer-keys';

/** A button and a form that start a match against the computer from the tick that the replay is showing. */
function TakeOver({ app, match }: { app: App; match: ReplayPlaybackMatch }) {
  const { replay, session } = match;
  const [isOpen, setOpen] = useState(false);
  const [opponent, setOpponent] = useState<BotLevel>(replay.header.seats?.opponent ?? 'normal');
  const isPossible = watchValue(() => !match.result && !matchResultOf(match.world) && !session.damage);
  const toggle = () => {
    session.isPaused ||= !isOpen;
    setOpen(!isOpen);
  };
  const takeOver = (player: Player) => {
    const { tick } = session;
    const { content, options } = replay.header;
    const begin = () =>
      branchReplayAt(replay, tick, offlineReplayHeader(content, options, { side: player, opponent }));
    void app.playOffline('Taking over…', async () => createAutosavedOfflinePlay(begin));
  };
  return (
    <>
      <button disabled={!isPossible} aria-expanded={isOpen && isPossible} onClick={toggle}>
        Take over from here
      </button>
      {isOpen && isPossible && (
        <div class="card take-over" role="group" aria-label="Take over">
          <label>
            <span>Opponent</span>
            <select value={opponent} onInput={(event) => setOpponent(event.currentTarget.value as BotLevel)}>
              {BOT_LEVELS.map((level) => (
                <option key={level} value={level}>
                  {botDisplayName(level)}
                </option>
              ))}
            </select>
          </label>
          <div class="row">
            {ALL_PLAYERS.map((player) => (
              <button key={player} class={`side-${player}`} onClick={() => takeOver(player)}>
                Play as {TEAM_LABELS[duelTeamOf(player)]}
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

const APPROXIMATE =
  'This replay was made by another version of the game, or has been altered. It is exact every 10 s, and the motion between is approximate.';

/**
 * A viewer for a replay. If the player resumes the game, the new match replaces the stored match `replacedId`.
 * Throws a ReplayError if the replay's first or last state is damaged.
 */
export function createReplayViewer(replay: Replay, replacedId?: string): OfflineMatchLauncher {
  const start = () => new ReplayPlaybackMatch(replay, () => performance.now());
  start();
  return {
    start,
    Controls: (props) => <Controls {...props} replacedId={replacedId} />,
    Actions: () => <button onClick={() => downloadReplay(replay)}>Download</button>,
  };
}

function Controls({ app, match: shown, replacedId }: OfflineMatchProps & { replacedId?: string }) {
  const match = shown as ReplayPlaybackMatch;
  const { session } = match;
  const { firstTick, lastTick } = session.playback;

  useEffect(() => {
    const pressKey = (event: KeyboardEvent) => {
      const act = replayActionForKey(keyCodeOfEvent(event));
      const isForBrowserOrDialog = event.altKey || event.ctrlKey || event.metaKey || app.dialog !== undefined;
      const isForButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
      if (!act || isForBrowserOrDialog || isForButton) return;
      event.preventDefault();
      act(session);
    };
    addEventListener('keydown', pressKey);
    return () => removeEventListener('keydown', pressKey);
  }, [match]);

  /** A control that is used with the mouse gives up the focus, so that keys work the replay and the camera again. */
  const isMouseInUse = useRef(false);
  const releaseFocus = ({ type, target }: Event) => {
    // A click on a list only opens it.
    const used = type === 'click' ? 'button, input' : 'select';
    if (isMouseInUse.current && (target as Element).matches(used)) (target as HTMLElement).blur();
  };
  const resumeGame = () =>
    app.playOffline('Raising the forts…', async () => resumePlayFromReplay(match.replay, replacedId));
  const time = `${watchValue(() => formatClock(session.position))} / ${formatClock(lastTick)}`;
  return (
    <section
      class="viewer"
      aria-label="Replay"
      onPointerDown={() => (isMouseInUse.current = true)}
      onKeyDown={() => (isMouseInUse.current = false)}
      onClick={releaseFocus}
      onInput={releaseFocus}
    >
      {watchValue(() => session.damage) && (
        <AlertMessage text="The replay stops here, as this part of it is damaged." />
      )}
      {watchValue(() => match.isApproximate) && <p role="status">{APPROXIMATE}</p>}
      <div class="row">
        <button class="primary" onClick={() => toggleReplayPause(session)}>
          {watchValue(() => session.isPaused || session.isAtEnd) ? 'Play' : 'Pause'}
        </button>
        <button data-repeats aria-label="Back 10 seconds" onClick={() => skipReplayBy(-10)(session)}>
          −10 s
        </button>
        <button data-repeats aria-label="Forward 10 seconds" onClick={() => skipReplayBy(10)(session)}>
          +10 s
        </button>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={time}
          min={Math.floor(firstTick / TICKS_PER_SECOND)}
          max={Math.ceil(lastTick / TICKS_PER_SECOND)}
          value={watchValue(() =>
            Math[session.isAtEnd ? 'ceil' : 'floor'](session.position / TICKS_PER_SECOND),
          )}
          onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber * TICKS_PER_SECOND)}
        />
        <span class="time">{time}</span>
        <select
          aria-label="Speed"
          value={watchValue(() => session.speed)}
          onInput={({ currentTarget }) => (session.speed = Number(currentTarget.value))}
        >
          {REPLAY_SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        {match.isResumable && <button onClick={resumeGame}>Resume game</button>}
        <TakeOver app={app} match={match} />
      </div>
      <p class="keys">{describeReplayKeys()}</p>
    </section>
  );
}
