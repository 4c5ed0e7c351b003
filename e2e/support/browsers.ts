// Fixtures for what Playwright's Chromium on loopback cannot test: hidden tabs, Firefox and packet loss.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readlinkSync } from 'node:fs';
import { firefox } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { launchOptions } from '../harness/chromium.js';
import { expect, test as base } from './fixtures';
import { TestPlayer } from './player';
import { requireProgram } from './programs';
import { disablePainting, throttleFrames } from './cheap-drawing';

const NO_THROTTLING = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

/** After five minutes hidden, Chromium runs repeating timers once a minute. This script imitates that at once. */
function throttleAtOnce() {
  const { setTimeout, setInterval } = window;
  let isInTimer = false;
  const run = (action, args) => {
    isInTimer = true;
    try {
      action(...args);
    } finally {
      isInTimer = false;
    }
  };
  window.setInterval = (action, ms, ...args) => setInterval(() => document.hidden || run(action, args), ms);
  window.setTimeout = (action, ms, ...args) =>
    setTimeout(() => run(action, args), isInTimer && document.hidden ? 60_000 : ms);
}

/** A player whose tab can be hidden. Puppeteer drives it, as Playwright keeps every page visible. */
class HideablePlayer extends TestPlayer {
  constructor(
    page,
    private readonly otherTab,
  ) {
    super(page);
  }

  override button(name: string) {
    return this.page.locator(`::-p-aria([name="${name}"][role="button"])`);
  }

  override async createLobby() {
    await this.button('Create lobby').click();
    const field = await this.page.waitForSelector('::-p-aria([name="Lobby link"][role="textbox"])');
    return field.evaluate((input) => input.value);
  }

  async setHidden(isHidden: boolean) {
    await (isHidden ? this.otherTab : this.page).bringToFront();
    await expect.poll(() => this.page.evaluate(() => document.hidden)).toBe(isHidden);
  }
}

export const withUdpPortLog = (page) =>
  page.addInitScript(() => {
    window.udpPorts = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config) {
        super(config);
        this.addEventListener('icecandidate', ({ candidate }) => {
          if (candidate?.protocol === 'udp') window.udpPorts.push(candidate.port);
        });
      }
    };
  });

export function isInTestNetwork() {
  const testNetwork = process.env.STRUTFALL_TEST_NETWORK;
  return testNetwork !== undefined && testNetwork === readlinkSync('/proc/self/ns/net');
}

export const test = base.extend({
  /** Opens a page whose tab can really be hidden. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async openHideable({}, use) {
    // Uses the full Chromium, since the headless shell has no tabs.
    const { executablePath, args } = launchOptions();
    const browser = await launch({
      executablePath,
      // Playwright too runs without the sandbox, which root cannot have.
      args: [...args, '--no-sandbox', '--enable-unsafe-swiftshader'],
      ignoreDefaultArgs: NO_THROTTLING,
      defaultViewport: { width: 1024, height: 600, deviceScaleFactor: 0.5 },
    });
    await use(async (url: string) => {
      const otherTab = await browser.newPage();
      const player = new HideablePlayer(await browser.newPage(), otherTab);
      for (const script of [throttleFrames, disablePainting, throttleAtOnce])
        await player.page.evaluateOnNewDocument(script);
      await player.page.goto(url);
      return player;
    });
    await browser.close();
  },

  /** A Firefox on a virtual display, since a headless Firefox has no WebGL. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async firefox({}, use) {
    const executablePath = requireProgram('firefox-esr');
    const xvfb = spawn(requireProgram('Xvfb'), ['-displayfd', '1', '-screen', '0', '1280x800x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    try {
      const [display] = await once(xvfb.stdout, 'data');
      const env = { ...process.env, DISPLAY: `:${parseInt(display)}`, WAYLAND_DISPLAY: undefined };
      const browser = await firefox.launch({
        channel: 'moz-firefox',
        executablePath,
        args: [],
        headless: false,
        env,
      });
      await use(browser);
      await browser.close();
    } finally {
      xvfb.kill();
    }
  },

  /**
   * Has the kernel drop a share of the UDP datagrams for these pages, which were opened `withUdpPortLog`, and
   * for no other test's. Returns the function that counts those dropped.
   */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async dropUdp({}, use) {
    const problem = "this changes the firewall, so it runs only in the tests' own network namespace";
    base.skip(!isInTestNetwork() && process.env.CI !== 'true', problem);
    if (!isInTestNetwork()) throw new Error(problem);
    const program = requireProgram('nft');
    const nft = (command: string) => execFileSync(program, [command], { encoding: 'utf8' });
    nft('add table inet loss; add chain inet loss input { type filter hook input priority 0; }');
    await use(async (players: TestPlayer[], percent: number) => {
      const ports = await Promise.all(players.map(({ page }) => page.evaluate(() => window.udpPorts)));
      for (const ofPage of ports) expect(ofPage).not.toEqual([]);
      nft(
        `add rule inet loss input udp dport { ${ports.flat()} } numgen random mod 100 lt ${percent} counter drop`,
      );
      return () => Number(/packets (\d+)/.exec(nft('list table inet loss'))[1]);
    });
    nft('delete table inet loss');
  },
});
