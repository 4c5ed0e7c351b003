// node e2e/harness/run.js [playwright arguments]: runs the browser tests, cut off from every other host.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { findChromium, installChromium, PLAYWRIGHT_CLI } from './chromium.js';

const ISOLATE = path.join(import.meta.dirname, 'isolate.sh');
const CONFIG = path.join(import.meta.dirname, '../playwright.config.ts');

function ensureChromium() {
  if (findChromium()) return;
  console.log('The browser tests need Chromium, so it is being installed.');
  installChromium();
  if (!findChromium())
    throw new Error('Chromium was not found. Install it, or set STRUTFALL_CHROMIUM to its path.');
}

/** The words that put a command in a network namespace, where there is such a thing. */
function isolation() {
  if (process.platform !== 'linux') return [];
  const trial = spawnSync('bash', [ISOLATE, 'true'], { encoding: 'utf8' });
  if (trial.status === 0) return ['bash', ISOLATE];

  const problem = `No network namespace could be made (${trial.error?.message ?? trial.stderr.trim()}).`;
  if (process.env.CI === 'true') throw new Error(`${problem} CI runs no browser without one.`);
  console.warn(`${problem} The browser tests will run on this machine's own network.`);
  return [];
}

try {
  ensureChromium();
  const playwright = [process.execPath, PLAYWRIGHT_CLI, 'test', '--config', CONFIG, ...process.argv.slice(2)];
  const [command, ...args] = [...isolation(), ...playwright];
  process.exitCode = spawnSync(command, args, { stdio: 'inherit' }).status ?? 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
