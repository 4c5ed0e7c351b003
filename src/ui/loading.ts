import * as v from 'valibot';

import { PageConfigSchema, type PageConfig } from '../match/page-config';
import { Notice, SERVER_SILENT } from './notice';

const CONFIG_TIMEOUT_MS = 8000;
const USUAL_JOB_MS = 1500;

let jobs: { readonly startedAtMs: number; isDone: boolean }[] = [];

export async function fetchConfig(): Promise<PageConfig> {
  try {
    const response = await fetch('config.json', { signal: AbortSignal.timeout(CONFIG_TIMEOUT_MS) });
    return v.parse(PageConfigSchema, await response.json());
  } catch {
    throw new Notice(SERVER_SILENT);
  }
}

/** Code that is fetched when first needed can only fail to come if the server is gone. */
export function fetchCode<Module>(loading: Promise<Module>): Promise<Module> {
  return tracked(loading.catch(() => Promise.reject(new Notice(SERVER_SILENT))));
}

/** Counts a job in `loadingProgress`, from now until `resetProgress`. */
export function tracked<Result>(work: Promise<Result>): Promise<Result> {
  const job = { startedAtMs: performance.now(), isDone: false };
  jobs.push(job);
  return work.finally(() => (job.isDone = true));
}

export function resetProgress(): void {
  jobs = [];
}

/**
 * From 0 to 1. A browser tells nothing of a module's download until it is whole, so a job in hand counts
 * for more the longer it has run, and never for all. The last share is for drawing the first frame.
 */
export function loadingProgress(): number {
  const shares = jobs.map(({ startedAtMs, isDone }) => {
    const runMs = performance.now() - startedAtMs;
    return isDone ? 1 : runMs / (runMs + USUAL_JOB_MS);
  });
  return shares.reduce((sum, share) => sum + share, 0) / (jobs.length + 1);
}
