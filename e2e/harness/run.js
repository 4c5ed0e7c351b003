// node e2e/harness/run.js [playwright arguments]: runs the browser tests, cut off from every other host.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { ensureChromium, isolationPrefix, PLAYWRIGHT_CLI } from './chromium.js';

const CONFIG = path.join(import.meta.dirname, '../playwright.config.ts');

try {
  ensureChromium();
  const playwright = [process.execPath, PLAYWRIGHT_CLI, 'test', '--config', CONFIG, ...process.argv.slice(2)];
  const [command, ...args] = [...isolationPrefix(), ...playwright];
  process.exitCode = spawnSync(command, args, { stdio: 'inherit' }).status ?? 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
