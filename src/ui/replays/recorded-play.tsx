import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { version } from '../../../package.json';
import { Bot } from '../../bot';
import type { GameContent } from '../../match/setup';
import { OfflineMatch } from '../../match/offline-match';
import type { Header, Recorder, Seats } from '../../match/replay';
import { otherPlayer, type MatchOptions } from '../../sim';
import type { OfflinePartProps, OfflinePlay } from '../app';
import { askToPersist } from '../browser/persistence';
import { Alert } from '../widgets/alert';
import { deleteRecording } from './database';
import { downloadReplay, STORAGE_FAILED } from './files';
import { keepRecording, newRecordingId, saveRecording } from './store';
import { namesOfSeats } from './words';

const NOT_SAVED = `The game was not saved. ${STORAGE_FAILED} "Download" in the menu saves it as a file.`;

export function offlineHeader(content: GameContent, options: MatchOptions, seats: Seats): Header {
  return { content, options, seats, names: namesOfSeats(seats), version, startedAtMs: Date.now() };
}

/** A match that was begun earlier, and is to go on. */
export interface Resumed {
  readonly recorder: Recorder;
  /** The stored match that its sequel replaces. */
  readonly replacedId?: string;
}

/**
 * An offline match that is kept in the browser as it is played. `begin` gives the recording of each start, but
 * for a first that is `resumed`. A match that is restarted before its end is replaced by the new one, once that is
 * safely stored.
 */
export function recordedPlay(begin: () => Recorder, resumed?: Resumed): OfflinePlay {
  let last: { readonly id: string; readonly match: OfflineMatch } | undefined;
  const replacedIds = resumed?.replacedId ? [resumed.replacedId] : [];
  /** Why the match is not being stored, for as long as it is not. */
  const trouble = signal<string>();
  const show = (notice?: string) => (trouble.value = notice);
  /** Once dismissed, the alert stays away however often the match is restarted. */
  const isDismissed = signal(false);
  const dismiss = { label: 'Dismiss', apply: () => void (isDismissed.value = true) };
  return {
    start() {
      const recorder = resumed && !last ? resumed.recorder : begin();
      const { content, options, seats } = recorder.header;
      const bot = seats?.opponent
        ? new Bot(content.rules, otherPlayer(seats.side), seats.opponent, options.seed)
        : undefined;
      if (last && !last.match.isOver) replacedIds.push(last.id);
      const id = newRecordingId('offline');
      void keepRecording(id, recorder, show, () => {
        if (id !== last?.id) return;
        show();
        for (const replacedId of replacedIds.splice(0)) deleteRecording(replacedId).catch(() => {});
      });
      last = { id, match: new OfflineMatch(content.rules, options, () => performance.now(), bot, recorder) };
      return last.match;
    },
    Controls: () =>
      trouble.value && !isDismissed.value ? <Alert words={trouble.value} remedy={dismiss} /> : null,
    Actions,
  };
}

function Actions({ app, match }: OfflinePartProps) {
  const [isSaved, setSaved] = useState(false);
  const { recorder } = match as OfflineMatch;
  if (!recorder) return null;
  const save = () =>
    saveRecording(recorder).then(
      () => {
        setSaved(true);
        askToPersist();
        // Storage works, so any alert that says otherwise has to go.
        if (app.alert === NOT_SAVED) app.say(undefined);
        recorder.flush();
      },
      () => {
        // Otherwise the menu would hide the alert.
        app.ask(undefined);
        app.say(NOT_SAVED);
      },
    );
  return (
    <>
      {app.isMatchOver ? (
        <button onClick={() => app.watchReplay(() => recorder.toReplay())}>Watch replay</button>
      ) : (
        <button onClick={save} aria-live="polite">
          {isSaved ? 'Saved' : 'Save game'}
        </button>
      )}
      <button onClick={() => downloadReplay(recorder.toReplay())}>Download</button>
    </>
  );
}
