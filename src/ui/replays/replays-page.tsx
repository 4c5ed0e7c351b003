import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../match/format-count';
import { decodeReplay, checkReplaySize, type Replay } from '../../match/replay';
import type { App } from '../app';
import { requestPersistentStorage } from '../browser/storage';
import { describeError } from '../errors';
import { useOnTabFocus } from '../widgets/hooks';
import { deleteRecording, listRecordings } from './database';
import { downloadReplay, withReplayErrorNotice, STORAGE_FAILED_TEXT } from './files';
import { StoredMatchListView, type StoredMatchActions } from './match-table';
import './replays.css';
import { recordingIdReplacedOnResume, resumeSavedOfflineMatch } from './recorded-play';
import { addRecording, readRecording } from './store';
import { MAX_RECENT_MATCHES, type RecordingSummary } from './summary';
import { createReplayViewer } from './viewer';

export default function ReplaysPage({ app }: { app: App }) {
  const [summaries, setSummaries] = useState<RecordingSummary[]>();
  const refresh = () =>
    listRecordings().then(setSummaries, () => {
      // Do not replace an alert that says why a file was refused.
      if (!app.alert)
        app.showAlert(`${STORAGE_FAILED_TEXT} No matches are kept here, but you can open a file.`);
    });
  useEffect(() => void refresh(), []);
  useOnTabFocus(refresh);

  const actions: StoredMatchActions = {
    watch: (summary) =>
      app.playOffline('Loading the replay…', () =>
        withReplayErrorNotice('This replay', async () =>
          createReplayViewer(await readRecording(summary.id), recordingIdReplacedOnResume(summary)),
        ),
      ),
    resume: (summary) => resumeSavedOfflineMatch(app, summary),
    download: ({ id }) =>
      withReplayErrorNotice('This match', () => readRecording(id))
        .then(downloadReplay)
        .catch((error: unknown) => app.showError(error)),
    remove: ({ id }) => deleteRecording(id).then(refresh, () => app.showAlert(STORAGE_FAILED_TEXT)),
  };
  const open = (files: FileList | null | undefined) =>
    files?.length && openFiles(app, [...files]).then(refresh);
  const drop = (event: DragEvent) => {
    event.preventDefault();
    void open(event.dataTransfer?.files);
  };
  return (
    <main class="replays" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <header class="row">
        <button onClick={() => app.closePage()}>Back</button>
        <h1>Replays and saves</h1>
        <label>
          <span>Open a file, or drop one here</span>
          <input
            type="file"
            multiple
            onChange={({ currentTarget }) => {
              void open(currentTarget.files);
              // Otherwise picking the same file again would do nothing.
              currentTarget.value = '';
            }}
          />
        </label>
      </header>
      {summaries && (
        <>
          <StoredMatchListView
            title="Saved games"
            note={'"Save game" in the menu of an offline match keeps it here until you delete it.'}
            summaries={summaries.filter(({ isSaved }) => isSaved)}
            actions={actions}
          />
          <StoredMatchListView
            title="Recent matches"
            note={`This browser keeps your last ${MAX_RECENT_MATCHES} finished and ${MAX_RECENT_MATCHES} unfinished matches. Download one to keep it for good.`}
            summaries={summaries.filter(({ isSaved }) => !isSaved)}
            actions={actions}
          />
        </>
      )}
    </main>
  );
}

const readFile = (file: File) =>
  withReplayErrorNotice(file.name, async () => {
    checkReplaySize(file.size);
    const replay = decodeReplay(new Uint8Array(await file.arrayBuffer()));
    return { replay, viewer: createReplayViewer(replay) };
  });

/** Plays a single valid file, or adds several to the saved games. Each invalid file is named and skipped. */
async function openFiles(app: App, files: readonly File[]) {
  const { home } = app;
  const readings = await Promise.allSettled(files.map(readFile));
  if (app.location !== home) return;
  const good = readings.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  const lines = readings.flatMap((each) => (each.status === 'rejected' ? [describeError(each.reason)] : []));
  if (good.length === 1) await app.playOffline('Loading the replay…', async () => good[0].viewer);
  else if (good.length > 1) lines.unshift(await addToSavedGames(good.map(({ replay }) => replay)));
  if (lines.length > 0) app.showAlert(lines.join('\n'));
}

/** Returns a message for the player. */
async function addToSavedGames(replays: readonly Replay[]) {
  let addedCount = 0;
  const added = () => `Added ${formatCount(addedCount, 'file')} to Saved games.`;
  try {
    for (const replay of replays) {
      // oxlint-disable-next-line no-await-in-loop -- each is compared with those before it
      if (await addRecording(replay, { isSaved: true, writtenAtMs: Date.now() })) addedCount++;
    }
  } catch (error) {
    return `${added()} ${describeError(error)}`;
  }
  requestPersistentStorage();
  const knownCount = replays.length - addedCount;
  return knownCount > 0 ? `${added()} It had ${knownCount} already.` : added();
}
