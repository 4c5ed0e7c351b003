import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer } from '../../src/cli/server';

/** Serves a small page on loopback until the test ends. A file beside the page's folder must never be served. */
export async function startTestServer(options = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'strutfall-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const pageDir = path.join(root, 'page');
  mkdirSync(path.join(pageDir, 'assets'), { recursive: true });
  writeFileSync(path.join(pageDir, 'index.html'), '<title>Page</title>');
  writeFileSync(path.join(pageDir, 'assets/main-a1b2c3.js'), 'void 0');
  writeFileSync(path.join(root, 'page-secret.txt'), 'secret');

  const server = await startServer({ host: '127.0.0.1', port: 0, pageDir, mods: [], ...options });
  onTestFinished(server.close);
  const port = Number(new URL(server.localUrl).port);
  return {
    ...server,
    pageDir,
    port,
    get: (target, init?) => fetch(`http://127.0.0.1:${port}${target}`, init),
  };
}
