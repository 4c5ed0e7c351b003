import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from '@playwright/test';

export const PLAYWRIGHT_CLI = createRequire(import.meta.url).resolve('@playwright/test/cli');

/** The path goes through the project's root, so that the script is also found from a bundle in dist/. */
const ISOLATE = path.join(import.meta.dirname, '../../e2e/harness/isolate.sh');

const NAMES_ON_PATH = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

/** The Chromium to test with: STRUTFALL_CHROMIUM, else one on PATH, else Playwright's own. Undefined if none. */
export function findChromium() {
  const configured = process.env.STRUTFALL_CHROMIUM;
  if (configured && !existsSync(configured))
    throw new Error(`STRUTFALL_CHROMIUM is ${configured}, which does not exist.`);
  return (
    configured || findOnPath(NAMES_ON_PATH) || [chromium.executablePath()].find((file) => existsSync(file))
  );
}

/** The path of Chromium's headless shell, if installed. It saves about a second for each browser context. */
export function findHeadlessShell() {
  return process.env.STRUTFALL_CHROMIUM ? undefined : findOnPath(['chromium-headless-shell']);
}

export function launchOptions(executablePath = findChromium()) {
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-domain-reliability',
      '--no-pings',
      '--no-proxy-server',
    ],
  };
}

/** The first of these programs that is on PATH. */
export function findOnPath(names) {
  // Debian leaves nft's folder off an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(path.delimiter).filter(Boolean), '/usr/sbin'];
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

export function ensureChromium() {
  if (findChromium()) return;
  console.log('The browser tests need Chromium, so it is being installed.');
  installChromium();
  if (!findChromium())
    throw new Error('Chromium was not found. Install it, or set STRUTFALL_CHROMIUM to its path.');
}

/** The prefix that runs a command in a network namespace. Empty if the system cannot make one. */
export function isolationPrefix() {
  if (process.platform !== 'linux') return [];
  const attempt = spawnSync('bash', [ISOLATE, 'true'], { encoding: 'utf8' });
  if (attempt.status === 0) return ['bash', ISOLATE];

  const problem = `No network namespace could be made (${attempt.error?.message ?? attempt.stderr.trim()}).`;
  if (process.env.CI === 'true') throw new Error(`${problem} CI runs no browser without one.`);
  console.warn(`${problem} The browser tests will run on this machine's own network.`);
  return [];
}

function installChromium() {
  if (isRootOnDebian()) {
    // Most likely a container, which lacks the system libraries that Playwright's download needs.
    run('apt-get', ['update']);
    const packages = ['chromium', 'chromium-headless-shell', 'iproute2'];
    run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages]);
  } else {
    run(process.execPath, [PLAYWRIGHT_CLI, 'install', 'chromium']);
  }
}

/** False on Ubuntu, whose chromium package only points to a snap. */
function isRootOnDebian() {
  const isRoot = process.getuid?.() === 0;
  return (
    isRoot && existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

function run(command, args) {
  execFileSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
