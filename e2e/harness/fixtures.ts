import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { test as base } from '@playwright/test';

export { expect } from '@playwright/test';

/** The `strutfall` binary under test. .ci/check-install sets STRUTFALL_BINARY to an installed copy. */
const BINARY = process.env.STRUTFALL_BINARY ?? path.join(import.meta.dirname, '../../dist/cli/strutfall.js');

export interface ServeProcess {
  localUrl: string;
  readonly pid: number;
  /** The first LAN address printed. There is none when bound to loopback or offline. */
  readonly lanUrl: string | undefined;
  stop(): Promise<void>;
}

/** Runs the built `strutfall serve` on a free port and with no STUN server, unless `args` say otherwise. */
export async function startServe(...args: string[]): Promise<ServeProcess> {
  const child = spawn(process.execPath, [BINARY, 'serve', '--port', '0', '--stun', 'none', ...args]);
  const exited = once(child, 'close');
  let output = '';
  const printedUrl = (label: string) =>
    new RegExp(`${label}:\\s+(http://\\S+/)`).exec(stripVTControlCharacters(output))?.[1];

  const localUrl = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      output += text;
      const url = printedUrl('Local');
      if (url) resolve(url);
    });
    void exited.then(() => reject(new Error(`strutfall serve ended before it served:\n${output}`)), reject);
  });
  // The lines after Local may come in another chunk, but they are written before any request is answered.
  await fetch(localUrl, { method: 'HEAD' });

  return {
    localUrl,
    pid: child.pid!,
    get lanUrl() {
      return printedUrl('Network');
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

export const test = base.extend<{ serve: typeof startServe }>({
  /** `await serve('--mod', folder)` starts a server that is stopped when the test ends. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const started: ServeProcess[] = [];
    await use(async (...args) => {
      const served = await startServe(...args);
      started.push(served);
      return served;
    });
    await Promise.all(started.map((served) => served.stop()));
  },
});
