import { useState } from 'preact/hooks';
import { LEVELS, type Level } from '../../bot';
import { branchAt } from '../../match/replay/branch';
import { computerName } from '../../match/replay/header';
import type { ReplayMatch } from '../../match/replay/replay-match';
import { duelTeamOf, PLAYERS, matchResultOf, type Player } from '../../sim';
import { SIDE_NAMES } from '../../view/palette';
import type { App } from '../app';
import { watch } from '../clock';
import { offlineHeader, recordedPlay } from './recorded-play';

/** Turns the tick on show into a match against the computer. */
export function TakeOver({ app, match }: { app: App; match: ReplayMatch }) {
  const { replay, session } = match;
  const [isOpen, setOpen] = useState(false);
  const [opponent, setOpponent] = useState<Level>(replay.header.seats?.opponent ?? 'normal');
  const isPossible = watch(() => !match.result && !matchResultOf(match.world) && !session.damage);
  const toggle = () => {
    session.isPaused ||= !isOpen;
    setOpen(!isOpen);
  };
  const takeOver = (player: Player) => {
    const { tick } = session;
    const { content, options } = replay.header;
    const begin = () => branchAt(replay, tick, offlineHeader(content, options, { side: player, opponent }));
    void app.playOffline('Taking over…', async () => recordedPlay(begin));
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
            <select
              value={opponent}
              onInput={({ currentTarget }) => setOpponent(currentTarget.value as Level)}
            >
              {LEVELS.map((level) => (
                <option key={level} value={level}>
                  {computerName(level)}
                </option>
              ))}
            </select>
          </label>
          <div class="row">
            {PLAYERS.map((player) => (
              <button key={player} class={`side-${player}`} onClick={() => takeOver(player)}>
                Play as {SIDE_NAMES[duelTeamOf(player)]}
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
