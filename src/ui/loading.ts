import * as v from 'valibot';
import { PageConfigSchema, type PageConfig } from '../match/page-config';
import { UserFacingError, SERVER_DOWN_TEXT } from './errors';

const CONFIG_TIMEOUT_MS = 8000;
const USUAL_JOB_MS = 1500;

let jobs: { readonly startedAtMs: number; isDone: boolean }[] = [];

export async function fetchPageConfig(): Promise<PageConfig> {
  try {
    const response = await fetch('config.json', { signal: AbortSignal.timeout(CONFIG_TIMEOUT_MS) });
    return v.parse(PageConfigSchema, await response.json());
  } catch {
    throw new UserFacingError(SERVER_DOWN_TEXT);
  }
}

/** Counts a dynamic import in the progress bar. An import can only fail if the server is gone, so its error says that. */
export function trackModuleLoad<Module>(loading: Promise<Module>): Promise<Module> {
  return trackLoadingProgress(loading.catch(() => Promise.reject(new UserFacingError(SERVER_DOWN_TEXT))));
}

/** Counts a job in `loadingProgress`, from now until `resetLoadingProgress`. */
export function trackLoadingProgress<Result>(work: Promise<Result>): Promise<Result> {
  const job = { startedAtMs: performance.now(), isDone: false };
  jobs.push(job);
  return work.finally(() => (job.isDone = true));
}

export function resetLoadingProgress(): void {
  jobs = [];
}

/**
 * How far the current load has got, from 0 to 1. A browser reports no progress for a module's download, so an
 * unfinished job counts for more the longer it has run, but never fully. The last share is for the first frame.
 */
export function loadingProgress() {
  const shares = jobs.map(({ startedAtMs, isDone }) => {
    const runMs = performance.now() - startedAtMs;
    return isDone ? 1 : runMs / (runMs + USUAL_JOB_MS);
  });
  return shares.reduce((sum, share) => sum + share, 0) / (jobs.length + 1);
}
