import { expect, type Browser } from '@playwright/test';
import { Player } from './player';

/** A host on localhost, and a guest who has opened their link. */
export async function meetInLobby(browser: Browser, url: string, options = {}) {
  const host = await Player.open(browser, url, options);
  const link = await host.createLobby();
  const guest = await Player.open(browser, link, options);
  await expect(guest.button('Ready')).toBeVisible();
  return { host, guest, link };
}

export async function startMatch(players: Player[], button = 'Ready') {
  for (const player of players) await player.button(button).click();
  for (const player of players) await expectPhase(player, 'playing');
  for (const player of players) await player.sees(() => true);
}

export async function surrender(player: Player) {
  await player.button('Menu').click();
  await player.button('Surrender').click();
  await player.page
    .getByRole('dialog', { name: 'Give up this match?' })
    .getByRole('button', { name: 'Surrender' })
    .click();
}

export function expectPhase(player: Player, phase: string, deadline = {}) {
  return expect
    .poll(async () => (await player.status()).phase, { intervals: [100], ...deadline })
    .toBe(phase);
}

/** All these pages hold the same hash for each of 120 confirmed ticks, up to at least `tick`. */
export async function expectSameHashes(players: Player[], tick = 120) {
  const confirmed = async () =>
    Math.min(...(await Promise.all(players.map(async (p) => (await p.status()).confirmedTick))));
  await expect.poll(confirmed, { intervals: [100] }).toBeGreaterThanOrEqual(tick);
  const last = await confirmed();
  const [first, ...others] = await Promise.all(
    players.map(({ page }) =>
      page.evaluate((to) => Array.from({ length: 120 }, (_, at) => window.strutfall.hashAt(to - at)), last),
    ),
  );
  expect(new Set(first).size).toBe(120);
  expect(first).not.toContain(undefined);
  for (const other of others) expect(other).toEqual(first);
}

/** The real data channels, with every send held back as a long line would. */
export function withLatency(oneWayMs: number) {
  return (page) =>
    page.addInitScript((delayMs) => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function (data) {
        if (window.isLineCut) return;
        setTimeout(() => this.readyState === 'open' && send.call(this, data), delayMs);
      };
    }, oneWayMs);
}

export const withoutWebRtc = (page) =>
  page.addInitScript('delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection');

/** As behind a firewall that lets nothing through but to a TURN server. */
export const withoutDirectRoute = (page) =>
  page.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config) {
        super({ ...config, iceTransportPolicy: 'relay' });
      }
    };
  });
