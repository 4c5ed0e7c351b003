import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from '@playwright/test';

export const PLAYWRIGHT_CLI = createRequire(import.meta.url).resolve('@playwright/test/cli');

const NAMES_ON_PATH = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

/** The Chromium to test with: the setting, else one on PATH, else Playwright's own. Undefined if none. */
export function findChromium() {
  const named = process.env.STRUTFALL_CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`STRUTFALL_CHROMIUM is ${named}, which does not exist.`);
  return named || findOnPath(NAMES_ON_PATH) || [chromium.executablePath()].find((file) => existsSync(file));
}

/** The first of these programs that is on PATH. */
export function findOnPath(names) {
  // Debian leaves nft's folder off an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(path.delimiter).filter(Boolean), '/usr/sbin'];
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

export function installChromium() {
  if (isRootOnDebian()) {
    // Most likely a container, which lacks the system libraries that Playwright's download needs.
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium', 'iproute2']);
  } else {
    run(process.execPath, [PLAYWRIGHT_CLI, 'install', 'chromium']);
  }
}

/** Debian itself: on Ubuntu the package is only a pointer to a snap. */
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
