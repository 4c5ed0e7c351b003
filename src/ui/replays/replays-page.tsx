import { useEffect, useState } from 'preact/hooks';
import type { App } from '../app';
import { useOtherTabs } from '../widgets/use-other-tabs';
import { deleteRecording, listRecordings } from './database';
import { downloadReplay, explaining, STORAGE_FAILED } from './files';
import { MatchTable, type MatchActions } from './match-table';
import { openFiles } from './open-files';
import './replays.css';
import { replacedIdOf, resume } from './resume';
import { readRecording } from './store';
import { KEPT_MATCHES, type Summary } from './summary';
import { viewerOf } from './viewer';

export default function ReplaysPage({ app }: { app: App }) {
  const [summaries, setSummaries] = useState<Summary[]>();
  const refresh = () =>
    listRecordings().then(setSummaries, () => {
      // The reason that a file was refused matters more.
      if (!app.alert) app.say(`${STORAGE_FAILED} No matches are kept here, but you can open a file.`);
    });
  useEffect(() => void refresh(), []);
  useOtherTabs(refresh);

  const actions: MatchActions = {
    watch: (summary) =>
      app.playOffline('Loading the replay…', () =>
        explaining('This replay', async () =>
          viewerOf(await readRecording(summary.id), replacedIdOf(summary)),
        ),
      ),
    resume: (summary) => resume(app, summary),
    download: ({ id }) =>
      explaining('This match', () => readRecording(id))
        .then(downloadReplay)
        .catch((error: unknown) => app.report(error)),
    remove: ({ id }) => deleteRecording(id).then(refresh, () => app.say(STORAGE_FAILED)),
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
              // Or picking the same file again would do nothing.
              currentTarget.value = '';
            }}
          />
        </label>
      </header>
      {summaries && (
        <>
          <MatchTable
            title="Saved games"
            note={'"Save game" in the menu of an offline match keeps it here until you delete it.'}
            summaries={summaries.filter(({ isSaved }) => isSaved)}
            actions={actions}
          />
          <MatchTable
            title="Recent matches"
            note={`This browser keeps your last ${KEPT_MATCHES} finished and ${KEPT_MATCHES} unfinished matches. Download one to keep it for good.`}
            summaries={summaries.filter(({ isSaved }) => !isSaved)}
            actions={actions}
          />
        </>
      )}
    </main>
  );
}
