import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { clamp } from '../../src/fixed';
import type { Player } from '../support/player';

export const DOCS = path.join(import.meta.dirname, '../../docs');
/** The page takes no more than this from one event of a pinch. */
const LARGEST_PINCH = 30;

export const nextFrames = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Pinches and swipes until the view is centred on that place, in metres. */
export async function lookAt(player: Player, centre, pixelsPerMetre: number) {
  const { mouse, keyboard } = player.page;
  const settled = async () => {
    await nextFrames(player.page);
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
    await mouse.wheel(0, clamp(pinch, -LARGEST_PINCH, LARGEST_PINCH));
  await keyboard.up('Control');
  await mouse.wheel(
    (centre.x - camera.centre.x) * pixelsPerMetre,
    (camera.centre.y - centre.y) * pixelsPerMetre,
  );
  await settled();
}

export async function savePicture(page: Page, name: string) {
  writeFileSync(path.join(DOCS, name), await page.screenshot());
}
