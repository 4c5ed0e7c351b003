import { TICKS_PER_SECOND } from '../../src/fixed';
import { teamDirection } from '../../src/sim';
import { expect, test } from '../support/fixtures';
import { Player } from '../support/player';
import { findBusiestMoment } from './busiest-moment';
import { lookAt, nextFrames, savePicture } from './camera';

/** Smoke, trails and wreckage need this long to build up after a seek. */
const RUN_UP_TICKS = 40;

/** The same sparks each time. */
function seedRandom(seed: number) {
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

test("the README's battle", async ({ browser, serve }) => {
  const { file, tick, side } = findBusiestMoment('meadow', 2, ['Blue', 'Orange']);
  const player = await Player.open(browser, `${(await serve()).localUrl}#replays`, {
    viewport: { width: 480, height: 360 },
    deviceScaleFactor: 1,
    isPainted: true,
  });
  const { page } = player;
  const reaches = (wanted) =>
    expect.poll(async () => (await player.status()).tick, { intervals: [20] }).toBe(wanted);
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'battle.strutfall', mimeType: 'application/octet-stream', buffer: file });
  await player.button('Pause').click();
  const second = Math.floor((tick - RUN_UP_TICKS) / TICKS_PER_SECOND);
  await page.getByRole('slider', { name: 'Time' }).fill(String(second));
  await reaches(second * TICKS_PER_SECOND);
  await page.addStyleTag({ content: '.viewer { display: none }' });

  // A tick to a frame, as a fast machine would draw it; and in a small window, for a slow one's sake.
  for (let next = second * TICKS_PER_SECOND + 1; next <= tick; next++) {
    await page.evaluate(seedRandom, (1_000_003 * next) % 2147483647);
    await player.press('.');
    await reaches(next);
    await nextFrames(page);
  }
  await page.setViewportSize({ width: 1200, height: 600 });
  await lookAt(player, { x: -34 * teamDirection(side), y: 5.2 }, 38);
  await savePicture(page, 'screenshot.png');
  expect(player.errors).toEqual([]);
});
