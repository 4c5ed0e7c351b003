import { expect } from '@playwright/test';
import type { Player } from './player';

/**
 * Gives a page a clock that `fastForward` can push on. It is pushed only while the match keeps up,
 * so that a slow moment is not taken for a long silence; and nothing is drawn meanwhile.
 */
export function withWarp(page) {
  return page.addInitScript(() => {
    const warp = (window.warp = { aheadMs: 0, untilTick: 0 });
    const now = performance.now.bind(performance);
    performance.now = () => now() + warp.aheadMs;
    const isWarping = () => warp.untilTick > (window.strutfall?.status().tick ?? 0);
    const draw = requestAnimationFrame;
    window.requestAnimationFrame = function wait(frame) {
      return isWarping() ? setTimeout(wait, 100, frame) : draw(frame);
    };
    setInterval(() => {
      const { sync, tick, confirmedTick } = window.strutfall?.status() ?? {};
      if (isWarping() && sync === 'running' && tick - confirmedTick < 20) warp.aheadMs += 200;
    }, 4);
  });
}

export async function fastForward(players: Player[], tick: number) {
  for (const { page } of players) await page.evaluate((to) => (window.warp.untilTick = to), tick);
  for (const player of players)
    await expect
      .poll(async () => (await player.status()).tick, { timeout: 240_000, intervals: [500] })
      .toBeGreaterThanOrEqual(tick);
}
