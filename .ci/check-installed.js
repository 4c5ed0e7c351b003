// Run in a folder where the game is installed: checks that `npx strutfall` simulates and serves.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';

const PACKAGE = 'node_modules/strutfall';
/** With --no, npx never falls back on a registry's package of the same name. */
const STRUTFALL = ['--no', '--', 'strutfall'];

function checkSim() {
  const args = ['sim', '--ticks', '60', '--mod', `${PACKAGE}/mods/enemy-fort`, '--json'];
  const { tick, struts } = JSON.parse(execFileSync('npx', [...STRUTFALL, ...args], { encoding: 'utf8' }));
  assert(tick === 60 && struts.length > 0, 'sim left nothing standing.');
}

async function localUrlFrom(output) {
  for await (const line of createInterface(output)) {
    const url = /Local:\s+(\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('serve ended without printing an address.');
}

async function checkPage(pageUrl) {
  async function download(name) {
    const url = new URL(name, pageUrl);
    assert.equal(url.origin, new URL(pageUrl).origin, `The page needs another host: ${name}`);
    const response = await fetch(url);
    assert.equal(response.status, 200, `${name} is not served.`);
    return Buffer.from(await response.arrayBuffer());
  }

  const html = String(await download('/'));
  const named = [...html.matchAll(/\b(?:src|href)="(?!data:)([^"]+)"/g)].map(([, name]) => name);
  assert(
    named.some((name) => name.endsWith('.js')),
    'The page names no script.',
  );
  await Promise.all(named.map(download));

  // Scripts name further files, so all that was built must be served too.
  const pageDir = path.join(PACKAGE, 'dist/page');
  for (const name of readdirSync(pageDir, { recursive: true })) {
    const file = path.join(pageDir, name);
    // The built one is for static hosts; serve makes its own.
    if (name === 'config.json') continue;
    // `fetch` unpacks a compressed copy, which must then be its original.
    if (statSync(file).isFile())
      assert(readFileSync(file.replace(/\.gz$/, '')).equals(await download(name)), `${name} differs.`);
  }
  assert(JSON.parse(await download('config.json')).relayUrl, 'config.json names no relay.');
  console.log(`The page, its ${named.length} named files and config.json are served.`);
}

checkSim();
// In a process group of its own, since npx does not pass a signal on.
const server = spawn('npx', [...STRUTFALL, '--host', '127.0.0.1', '--port', '0'], {
  detached: true,
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  await checkPage(await localUrlFrom(server.stdout));
} finally {
  if (server.exitCode === null) process.kill(-server.pid);
}
