import { useState } from 'preact/hooks';
import type { App } from '../app';
import type * as Backup from '../backup';
import { pickFiles } from '../browser/files';
import { trackModuleLoad } from '../loading';
import { describeError } from '../errors';
import { SettingsForm } from './settings-form';

export default function SettingsPage({ app }: { app: App }) {
  return (
    <main class="front settings-page">
      <section class="card">
        <div class="row heading">
          <h2>Settings</h2>
          <button class="primary" onClick={() => app.closePage()}>
            Back
          </button>
        </div>
        <SettingsForm />
        <BackupSection />
      </section>
    </main>
  );
}

const MAX_PROBLEMS_SHOWN = 5;

/** The latest export or import. The next waits for it, even on a later visit to the page, so that no item is added twice. */
let lastJob: Promise<unknown> = Promise.resolve();

function BackupSection() {
  const [{ status, problems }, setReport] = useState<Backup.BrowserBackupReport>({
    status: '',
    problems: [],
  });
  const [isBusy, setBusy] = useState(false);
  const run = async (
    pending: string,
    work: (backup: typeof Backup) => Promise<Backup.BrowserBackupReport>,
  ) => {
    setBusy(true);
    setReport({ status: pending, problems: [] });
    const job = lastJob
      .then(() => trackModuleLoad(import('../backup')))
      .then(work)
      .catch((error: unknown) => ({ status: '', problems: [describeError(error)] }));
    lastJob = job;
    setReport(await job);
    setBusy(false);
  };
  const exportAll = () => isBusy || run('Exporting…', (backup) => backup.exportBrowserBackup());
  const importAll = async () => {
    const [file] = isBusy ? [] : await pickFiles();
    if (file) await run('Importing…', (backup) => backup.importBrowserBackup(file));
  };

  const unshownCount = problems.length - MAX_PROBLEMS_SHOWN;
  return (
    <section class="settings backup" aria-label="Backup" aria-busy={isBusy}>
      <div class="row heading">
        <p>
          Your maps, mods, saves, replays and settings are kept in this browser only, for this address. An
          import replaces nothing.
        </p>
        {/* The buttons avoid `disabled`, which would take the keyboard's focus away. */}
        <button aria-disabled={isBusy} onClick={exportAll}>
          Export everything
        </button>
        <button aria-disabled={isBusy} onClick={importAll}>
          Import everything
        </button>
      </div>
      <p role="status">{status}</p>
      {problems.length > 0 && (
        <div role="alert">
          {problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem, at) => (
            <p key={at}>{problem}</p>
          ))}
          {unshownCount > 0 && <p>And {unshownCount} more.</p>}
        </div>
      )}
    </section>
  );
}
