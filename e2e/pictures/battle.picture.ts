import { TICKS_PER_SECOND } from '../../src/fixed';
import { teamDirection } from '../../src/sim';
import { expect, test } from '../support/fixtures';
import { TestPlayer } from '../support/player';
import { findBusiestMoment } from './busiest-moment';
import { moveCameraTo, savePicture, waitTwoFrames } from './camera';

/** Smoke, trails and wreckage need this long to build up after a seek. */
const RUN_UP_TICKS = 40;

/** Seeds Math.random, so that every run draws the same sparks. */
function seedRandom(seed: number) {
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

test("the README's battle", async ({ browser, serve }) => {
  const { file, tick, fort } = findBusiestMoment('meadow', 2, ['Blue', 'Orange']);
  const player = await TestPlayer.open(browser, `${(await serve()).localUrl}#replays`, {
    viewport: { width: 480, height: 360 },
    deviceScaleFactor: 1,
    isPainted: true,
  });
  const { page } = player;
  const waitForTick = (wanted) =>
    expect.poll(async () => (await player.status()).tick, { intervals: [20] }).toBe(wanted);
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'battle.strutfall', mimeType: 'application/octet-stream', buffer: file });
  await player.button('Pause').click();
  const second = Math.floor((tick - RUN_UP_TICKS) / TICKS_PER_SECOND);
  await page.getByRole('slider', { name: 'Time' }).fill(String(second));
  await waitForTick(second * TICKS_PER_SECOND);
  await page.addStyleTag({ content: '.viewer { display: none }' });

  // Draw one frame for each tick, as a fast machine would. The small window keeps that quick on a slow machine.
  for (let next = second * TICKS_PER_SECOND + 1; next <= tick; next++) {
    await page.evaluate(seedRandom, (1_000_003 * next) % 2147483647);
    await player.press('.');
    await waitForTick(next);
    await waitTwoFrames(page);
  }
  await page.setViewportSize({ width: 1200, height: 600 });
  await moveCameraTo(player, { x: -34 * teamDirection(fort), y: 5.2 }, 38);
  await savePicture(page, 'screenshot.png');
  expect(player.errors).toEqual([]);
});
