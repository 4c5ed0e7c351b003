import { useEffect, useState } from 'preact/hooks';
import { version } from '../../../package.json';
import { Bot } from '../../bot';
import type { GameContent } from '../../match/game-content';
import { OfflineMatch } from '../../match/offline-match';
import type { Header, Recorder, Seats } from '../../match/replay';
import { opponentOf, type MatchOptions } from '../../sim';

import { fetchCode } from '../loading';
import type { OfflinePartProps, OfflinePlay } from '../offline-play';
import { randomSeed } from '../browser/seed';
import { deleteRecording } from './database';
import { downloadReplay, STORAGE_FAILED } from './files';
import { keepRecording, saveRecording } from './store';
import { namesOfSeats } from './words';

const newRecordingId = () => `offline-${Date.now()}-${randomSeed()}`;

export function offlineHeader(content: GameContent, options: MatchOptions, seats: Seats): Header {
  return { content, options, seats, names: namesOfSeats(seats), version, startedAtMs: Date.now() };
}

/**
 * An offline match that is kept in the browser as it is played. `begin` gives the recording to go on from, at
 * each restart too. The stored match `replacedId` is deleted once its sequel is safely stored.
 */
export function recordedPlay(begin: () => Recorder, replacedId?: string): OfflinePlay {
  let playing = new AbortController();
  let report: (notice: string) => void;
  const trouble = new Promise<string>((resolve) => (report = resolve));
  return {
    start() {
      const recorder = begin();
      const { content, options, seats } = recorder.header;
      const bot = seats?.opponent
        ? new Bot(content.rules, opponentOf(seats.side), seats.opponent, options.seed)
        : undefined;
      keepRecording(newRecordingId(), recorder, report)
        .then((isStored) => (isStored && replacedId ? deleteRecording(replacedId) : undefined))
        .catch(() => {});
      // The last event that a closing tab is sure to get.
      playing = new AbortController();
      document.addEventListener('visibilitychange', () => recorder.flush(), { signal: playing.signal });
      return new OfflineMatch(content.rules, options, () => performance.now(), bot, recorder);
    },
    finish(match) {
      playing.abort();
      (match as OfflineMatch).recorder?.flush();
    },
    Controls: () => <Trouble trouble={trouble} />,
    Actions,
  };
}

/** Said once, however often the match is restarted, and in the way only until it has been read. */
function Trouble({ trouble }: { trouble: Promise<string> }) {
  const [notice, setNotice] = useState<string>();
  useEffect(() => void trouble.then(setNotice), [trouble]);
  if (!notice) return null;
  return (
    <p role="alert" class="alert">
      {notice} <button onClick={() => setNotice(undefined)}>Dismiss</button>
    </p>
  );
}

function Actions({ app, match }: OfflinePartProps) {
  const [isSaved, setSaved] = useState(false);
  const { recorder } = match as OfflineMatch;
  if (!recorder) return null;
  const save = () =>
    saveRecording(newRecordingId(), recorder).then(
      () => setSaved(true),
      () => {
        // Otherwise the menu would hide the alert.
        app.ask(undefined);
        app.say(`The game was not saved. ${STORAGE_FAILED} "Download" in the menu saves it as a file.`);
      },
    );
  const watch = () =>
    app.playOffline('Loading the replay…', async () =>
      (await fetchCode(import('./viewer'))).viewerOf(recorder.toReplay()),
    );
  return (
    <>
      {match.isOver ? (
        <button onClick={watch}>Watch replay</button>
      ) : (
        <button onClick={save} aria-live="polite">
          {isSaved ? 'Saved' : 'Save game'}
        </button>
      )}
      <button onClick={() => downloadReplay(recorder.toReplay())}>Download</button>
    </>
  );
}
