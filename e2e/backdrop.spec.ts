import { expect, test } from './support/fixtures';
import { disablePainting } from './support/cheap-drawing';

/** Makes the page believe that it has a graphics card, and that each frame took `window.frameMs`. */
function pretendToBeFast() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    if (options?.failIfMajorPerformanceCaveat) context.getParameter = () => 'A graphics card';
    return context;
  };
  window.frameMs = 40;
  const draw = requestAnimationFrame;
  let [realMs, fakeMs] = [0, 0];
  window.requestAnimationFrame = (frame) =>
    draw((nowMs) => {
      if (nowMs !== realMs) [realMs, fakeMs] = [nowMs, fakeMs + window.frameMs];
      frame(fakeMs);
    });
}

test.use({ viewport: { width: 1024, height: 600 }, deviceScaleFactor: 0.5 });

test('a duel plays behind the menu, and stops for other screens, reduced motion and slow frames', async ({
  page,
  serve,
}) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(disablePainting);
  await page.addInitScript(pretendToBeFast);
  await page.goto((await serve()).localUrl);
  const canvas = page.locator('canvas');
  await expect(page.locator('.backdrop.playing canvas')).toBeAttached({ timeout: 80_000 });
  expect(await page.evaluate(() => window.strutfall.status())).toMatchObject({ phase: 'menu', tick: 0 });
  expect(await page.evaluate(() => window.strutfall.scene())).toBeUndefined();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(canvas).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(canvas).toBeAttached();

  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(canvas).toHaveCount(0);
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(canvas).toBeAttached();

  await page.evaluate(() => (window.frameMs = 100));
  await expect(canvas).toHaveCount(0);
  expect(errors).toEqual([]);
});
