import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { version } from '../../../package.json';
import { Bot } from '../../bot';
import { OfflineMatch } from '../../match/offline-match';
import { ReplayRecorder, type OfflineSeats, type Replay, type ReplayHeader } from '../../match/replay';
import { botDisplayName } from '../../match/replay/header';
import type { GameContent } from '../../match/setup';
import { otherPlayer, type MatchOptions } from '../../sim';
import type { App, OfflineMatchProps, OfflineMatchLauncher } from '../app';
import { requestPersistentStorage } from '../browser/storage';
import { AlertMessage } from '../widgets/alert';
import { deleteRecording } from './database';
import { downloadReplay, withReplayErrorNotice, STORAGE_FAILED_TEXT } from './files';
import { autosaveRecording, newRecordingId, readRecording, storeAsSavedGame } from './store';
import { randomSeed } from '../browser/seed';
import type { RecordingSummary } from './summary';

const NOT_SAVED = `The game was not saved. ${STORAGE_FAILED_TEXT} "Download" in the menu saves it as a file.`;

export function offlineReplayHeader(
  content: GameContent,
  options: MatchOptions,
  seats: OfflineSeats,
): ReplayHeader {
  const other = seats.opponent ? botDisplayName(seats.opponent) : 'Nobody';
  const names: ReplayHeader['names'] = seats.side === 0 ? ['Player', other] : [other, 'Player'];
  return { content, options, seats, names, version, startedAtMs: Date.now() };
}

/**
 * An offline match that is stored in the browser as it is played. `begin` makes the recorder for each start, except
 * that the first start uses `resumed` if given. Once a start is safely stored, it replaces the stored match
 * `resumedId`, and any unfinished match that it restarted.
 */
export function createAutosavedOfflinePlay(
  begin: () => ReplayRecorder,
  resumed?: ReplayRecorder,
  resumedId?: string,
): OfflineMatchLauncher {
  let last: { readonly id: string; readonly match: OfflineMatch } | undefined;
  const replacedIds = resumedId ? [resumedId] : [];
  /** Why the match is not being stored. Undefined while storing works. */
  const failure = signal<string>();
  const show = (notice?: string) => (failure.value = notice);
  /** Once dismissed, the alert stays away however often the match is restarted. */
  const isDismissed = signal(false);
  const dismiss = { label: 'Dismiss', apply: () => void (isDismissed.value = true) };
  return {
    start() {
      const recorder = resumed && !last ? resumed : begin();
      const { content, options, seats } = recorder.header;
      const level = seats?.opponent;
      const bot = level ? new Bot(content.rules, otherPlayer(seats.side), level, options.seed) : undefined;
      if (last && !last.match.isOver) replacedIds.push(last.id);
      const id = newRecordingId('offline');
      void autosaveRecording(id, recorder, show, () => {
        if (id !== last?.id) return;
        show();
        for (const replacedId of replacedIds.splice(0)) deleteRecording(replacedId).catch(() => {});
      });
      last = { id, match: new OfflineMatch(content.rules, options, () => performance.now(), bot, recorder) };
      return last.match;
    },
    Controls: () =>
      failure.value && !isDismissed.value ? <AlertMessage text={failure.value} action={dismiss} /> : null,
    Actions,
  };
}

function Actions({ app, match }: OfflineMatchProps) {
  const [isSaved, setSaved] = useState(false);
  const { recorder } = match as OfflineMatch;
  if (!recorder) return null;
  const save = () =>
    storeAsSavedGame(recorder).then(
      () => {
        setSaved(true);
        requestPersistentStorage();
        // Storage works, so any alert that says otherwise has to go.
        if (app.alert === NOT_SAVED) app.showAlert(undefined);
        recorder.flush();
      },
      () => {
        // Close the menu, which would hide the alert.
        app.showDialog(undefined);
        app.showAlert(NOT_SAVED);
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

/** Continues a replay from its end. A restart keeps its settings. Throws a ReplayError if its last state is damaged. */
export function resumePlayFromReplay(replay: Replay, replacedId?: string): OfflineMatchLauncher {
  const { content, options, seats } = replay.header;
  const begin = () =>
    new ReplayRecorder(offlineReplayHeader(content, { ...options, seed: randomSeed() }, seats!));
  return createAutosavedOfflinePlay(begin, new ReplayRecorder(replay.header, replay), replacedId);
}

/** The stored match that a resumed game replaces. A saved game is never replaced. */
export const recordingIdReplacedOnResume = ({ id, isSaved }: RecordingSummary) => (isSaved ? undefined : id);

export function resumeSavedOfflineMatch(app: App, summary: RecordingSummary): Promise<void> {
  return app.playOffline('Raising the forts…', () =>
    withReplayErrorNotice('This game', async () =>
      resumePlayFromReplay(await readRecording(summary.id), recordingIdReplacedOnResume(summary)),
    ),
  );
}
