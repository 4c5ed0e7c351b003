import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { clamp } from '../../src/fixed';
import type { TestPlayer } from '../support/player';

export const DOCS_FOLDER = path.join(import.meta.dirname, '../../docs');
/** The largest wheel delta that the page accepts from one pinch event. */
const MAX_PINCH_DELTA = 30;

export const waitTwoFrames = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Pinches and swipes until the view is centred on that place, in metres. */
export async function moveCameraTo(player: TestPlayer, centre, pixelsPerMetre: number) {
  const { mouse, keyboard } = player.page;
  const settled = async () => {
    await waitTwoFrames(player.page);
    return (await player.scene()).camera;
  };
  let camera = await settled();
  await mouse.move(camera.width / 2, camera.height / 2);
  await keyboard.down('Control');
  for (
    let pinch;
    Math.abs((pinch = 100 * Math.log(camera.pixelsPerMetre / pixelsPerMetre))) > 0.1;
    camera = await settled()
  )
    await mouse.wheel(0, clamp(pinch, -MAX_PINCH_DELTA, MAX_PINCH_DELTA));
  await keyboard.up('Control');
  await mouse.wheel(
    (centre.x - camera.centre.x) * pixelsPerMetre,
    (camera.centre.y - centre.y) * pixelsPerMetre,
  );
  await settled();
}

export async function savePicture(page: Page, name: string) {
  writeFileSync(path.join(DOCS_FOLDER, name), await page.screenshot());
}
