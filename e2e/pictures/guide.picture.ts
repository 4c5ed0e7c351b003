import path from 'node:path';
import { expect, test } from '../support/fixtures';
import { Player } from '../support/player';
import { obey, readScreen } from '../support/pupil';
import { DOCS, nextFrames } from './camera';

test("the guide's pictures, from the tutorial", async ({ browser, serve }) => {
  const player = await Player.open(browser, (await serve()).localUrl, {
    deviceScaleFactor: 1,
    isPainted: true,
  });
  const { page } = player;
  const save = async (name: string, x: number, y: number, width = 560, height = 230) => {
    await nextFrames(page);
    const style = '.overlay { visibility: hidden }';
    await page.screenshot({ path: path.join(DOCS, name), clip: { x, y, width, height }, quality: 85, style });
  };
  const followUntil = async (words: RegExp) => {
    while (!words.test((await readScreen(page)).words)) await obey(page);
    await player.sees(({ camera }) => !camera.isGliding);
    await nextFrames(page);
    return readScreen(page);
  };
  const holdDrag = async ({ at, to }) => {
    await page.mouse.move(at.x, at.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
  };
  await player.button('Tutorial').click();

  await holdDrag(await followUntil(/middle of this strut/));
  await player.reads(/Highest load/);
  await save('building.jpg', 290, 215);
  await page.mouse.up();

  await followUntil(/breaks the scrap/);
  await player.sees(({ props }) => props[0]?.hitsLeft < 6);
  await save('sapper.jpg', 230, 175);

  await holdDrag(await followUntil(/Drag from the cannon/));
  await save('aiming.jpg', 70, 180, 940, 230);
  expect(player.errors).toEqual([]);
});
