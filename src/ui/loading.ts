import * as v from 'valibot';

import { PageConfigSchema, type PageConfig } from '../match/page-config';
import { Notice, SERVER_SILENT } from './notice';

const CONFIG_TIMEOUT_MS = 8000;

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
  return loading.catch(() => Promise.reject(new Notice(SERVER_SILENT)));
}
