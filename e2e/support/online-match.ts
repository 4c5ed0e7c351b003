import { expect, type Browser } from '@playwright/test';
import { gridPoint, strutBetween, TestPlayer } from './player';

/** Opens a host's page, creates a lobby, and opens its link in a guest's page. */
export async function meetInLobby(browser: Browser, url: string, options = {}) {
  const host = await TestPlayer.open(browser, url, options);
  const link = await host.createLobby();
  const guest = await TestPlayer.open(browser, link, options);
  await expect(guest.button('Ready')).toBeVisible();
  return { host, guest, link };
}

export async function startMatch(players: TestPlayer[], button = 'Ready') {
  for (const player of players) await player.button(button).click();
  for (const player of players) await expectPhase(player, 'playing');
  for (const player of players) await player.waitFor(() => true);
}

export async function surrender(player: TestPlayer) {
  await player.button('Menu').click();
  await player.button('Surrender').click();
  await player.page
    .getByRole('dialog', { name: 'Give up this match?' })
    .getByRole('button', { name: 'Surrender' })
    .click();
}

export function expectPhase(player: TestPlayer, phase: string, deadline = {}) {
  return expect
    .poll(async () => (await player.status()).phase, { intervals: [100], ...deadline })
    .toBe(phase);
}

/** Asserts that all these pages hold the same hash for each of 120 confirmed ticks, up to at least `tick`. */
export async function expectSameHashes(players: TestPlayer[], tick = 120) {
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

/** Delays every send on the page's real data channels. Setting `window.isNetworkCut` drops them. */
export function withLatency(oneWayMs: number) {
  return (page) =>
    page.addInitScript((delayMs) => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function (data) {
        if (window.isNetworkCut) return;
        setTimeout(() => this.readyState === 'open' && send.call(this, data), delayMs);
      };
    }, oneWayMs);
}

export const withoutWebRtc = (page) =>
  page.addInitScript('delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection');

/** Makes WebRTC connect only through a TURN server, as a strict firewall would. */
export const withoutDirectRoute = (page) =>
  page.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config) {
        super({ ...config, iceTransportPolicy: 'relay' });
      }
    };
  });

export async function expectRoute(players: TestPlayer[], route: string) {
  for (const player of players) await expect.poll(async () => (await player.status()).route).toBe(route);
}

/** Has the guest build a box, and asserts that both pages agree on those ticks, with no error and no alert. */
export async function expectSharedPlay({ host, guest }) {
  await guest.drag(gridPoint(3, 0.5, 'right'), gridPoint(4.2, 0.5, 'right'));
  await guest.waitFor((scene) => strutBetween(scene, gridPoint(4, 0, 'right'), gridPoint(4, 1, 'right')));
  await expectSameHashes([host, guest], Math.max(120, (await guest.status()).tick + 30));
  expect([...host.errors, ...guest.errors]).toEqual([]);
  await guest.expectNoAlert();
}
