import { expect } from '@playwright/test';
import type { TestPlayer } from './player';

/**
 * Gives a page a clock that `fastForward` can advance. The clock jumps only while the match keeps up, so that a
 * slow moment is not mistaken for a long silence. Nothing is drawn meanwhile.
 */
export function withFastClock(page) {
  return page.addInitScript(() => {
    const fastClock = (window.fastClock = { aheadMs: 0, untilTick: 0 });
    const now = performance.now.bind(performance);
    performance.now = () => now() + fastClock.aheadMs;
    const isFastForwarding = () => fastClock.untilTick > (window.strutfall?.status().tick ?? 0);
    const draw = requestAnimationFrame;
    window.requestAnimationFrame = function wait(frame) {
      return isFastForwarding() ? setTimeout(wait, 100, frame) : draw(frame);
    };
    setInterval(() => {
      const { sync, tick, confirmedTick } = window.strutfall?.status() ?? {};
      if (isFastForwarding() && sync === 'running' && tick - confirmedTick < 20) fastClock.aheadMs += 200;
    }, 4);
  });
}

export async function fastForward(players: TestPlayer[], tick: number) {
  for (const { page } of players) await page.evaluate((to) => (window.fastClock.untilTick = to), tick);
  for (const player of players)
    await expect
      .poll(async () => (await player.status()).tick, { timeout: 240_000, intervals: [500] })
      .toBeGreaterThanOrEqual(tick);
}
