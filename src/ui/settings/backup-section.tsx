import { useState } from 'preact/hooks';
import type * as Backup from '../backup';
import type { Report } from '../backup/report';
import { pickFiles } from '../browser/files';
import { fetchCode } from '../loading';
import { describeError } from '../notice';

const MOST_PROBLEMS_SHOWN = 5;

/** The last job that was asked for. Each waits for it, even across visits to the page, so that none adds what another is adding. */
let lastJob: Promise<unknown> = Promise.resolve();

export function BackupSection() {
  const [{ news, problems }, setReport] = useState<Report>({ news: '', problems: [] });
  const [isBusy, setBusy] = useState(false);
  const run = async (pending: string, work: (backup: typeof Backup) => Promise<Report>) => {
    setBusy(true);
    setReport({ news: pending, problems: [] });
    const job = lastJob
      .then(() => fetchCode(import('../backup')))
      .then(work)
      .catch((error: unknown) => ({ news: '', problems: [describeError(error)] }));
    lastJob = job;
    setReport(await job);
    setBusy(false);
  };
  const exportAll = () => isBusy || run('Exporting…', (backup) => backup.exportEverything());
  const importAll = async () => {
    const [file] = isBusy ? [] : await pickFiles();
    if (file) await run('Importing…', (backup) => backup.importEverything(file));
  };

  const unshownCount = problems.length - MOST_PROBLEMS_SHOWN;
  return (
    <section class="settings backup" aria-label="Backup" aria-busy={isBusy}>
      <div class="row heading">
        <p>
          Your maps, mods, saves, replays and settings are kept in this browser only, for this address. An
          import replaces nothing.
        </p>
        {/* Not disabled, which would take the keyboard's focus away. */}
        <button aria-disabled={isBusy} onClick={exportAll}>
          Export everything
        </button>
        <button aria-disabled={isBusy} onClick={importAll}>
          Import everything
        </button>
      </div>
      <p role="status">{news}</p>
      {problems.length > 0 && (
        <div role="alert">
          {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem, at) => (
            <p key={at}>{problem}</p>
          ))}
          {unshownCount > 0 && <p>And {unshownCount} more.</p>}
        </div>
      )}
    </section>
  );
}
