// A server for transport.page.ts, and helpers that drive that page.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { startServer } from '../../src/cli/server';
import type { Probe } from '../transport.page.ts';
import { test as base } from './hosting';

declare const probe: Probe;

export const UNKNOWN_LOBBY_ID = '0'.repeat(32);

export const probeHost = (page: Page, keys?) => page.evaluate((hostKeys) => probe.host(hostKeys), keys);
export const probeJoin = (page: Page, id: string, options?) =>
  page.evaluate((args) => probe.join(...args), [id, options]);
export const probeEvents = (page: Page) => page.evaluate(() => probe.seen);
export const probeRoute = (page: Page) => page.evaluate(() => probe.route());

export const withoutIceCandidates = (page: Page) =>
  page.addInitScript('RTCPeerConnection.prototype.addIceCandidate = async () => {}');

export const test = base.extend({
  pageDir: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const outDir = mkdtempSync(path.join(tmpdir(), 'strutfall-'));
      const entry = path.join(import.meta.dirname, '../transport.page.ts');
      const lib = { entry, formats: ['es'], fileName: () => 'probe.js' };
      await build({ configFile: false, publicDir: false, logLevel: 'error', build: { outDir, lib } });
      writeFileSync(path.join(outDir, 'index.html'), '<script type="module" src="probe.js"></script>');
      await use(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],

  async server({ pageDir }, use) {
    const serve = (port: number) => startServer({ port, pageDir, mods: [], stunUrl: 'none' });
    let running = await serve(0);
    const restart = async () => (running = await serve(Number(new URL(running.localUrl).port)));
    await use({ ...running, restart });
    await running.close();
  },

  /** `address` is relative to the server's: `?relay` gives the page a relay, and `?broker=URL` another broker. */
  visit: ({ browser, server }, use) =>
    use(async (address = '', prepare?: (page: Page) => Promise<unknown>) => {
      const page = await browser.newPage();
      await prepare?.(page);
      await page.goto(new URL(address, server.localUrl).href);
      return page;
    }),
});

/** Makes the page's WebSockets go silent without closing, so that servers think the page is still there. */
export const silenceSockets = (page) =>
  page.evaluate(() => {
    WebSocket.prototype.send = WebSocket.prototype.close = () => {};
    window.WebSocket = class extends EventTarget {};
  });
