import path from 'node:path';
import { expect, test } from '../support/fixtures';
import { TestPlayer } from '../support/player';
import { followTutorialStep, readTutorialStep } from '../support/tutorial';
import { DOCS_FOLDER, waitTwoFrames } from './camera';

test("the guide's pictures, from the tutorial", async ({ browser, serve }) => {
  const player = await TestPlayer.open(browser, (await serve()).localUrl, {
    deviceScaleFactor: 1,
    isPainted: true,
  });
  const { page } = player;
  const save = async (name: string, x: number, y: number, width = 560, height = 230) => {
    await waitTwoFrames(page);
    const style = '.overlay { visibility: hidden }';
    await page.screenshot({
      path: path.join(DOCS_FOLDER, name),
      clip: { x, y, width, height },
      quality: 85,
      style,
    });
  };
  const followUntil = async (words: RegExp) => {
    while (!words.test((await readTutorialStep(page)).words)) await followTutorialStep(page);
    await player.waitFor(({ camera }) => !camera.isGliding);
    await waitTwoFrames(page);
    return readTutorialStep(page);
  };
  const holdDrag = async ({ at, to }) => {
    await page.mouse.move(at.x, at.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
  };
  await player.button('Tutorial').click();

  await holdDrag(await followUntil(/middle of this strut/));
  await player.expectText(/Highest load/);
  await save('building.jpg', 290, 215);
  await page.mouse.up();

  await followUntil(/breaks the scrap/);
  await player.waitFor(({ props }) => props[0]?.hitsLeft < 6);
  await save('sapper.jpg', 230, 175);

  await holdDrag(await followUntil(/Drag from the cannon/));
  await save('aiming.jpg', 70, 180, 940, 230);
  expect(player.errors).toEqual([]);
});
