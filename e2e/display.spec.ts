import { makePng } from '../tests/content/png';
import { test as base } from './support/fixtures';
import { PICTURE_COLOURS, PICTURE_MOD } from './support/mods';
import { gridPoint, TestPlayer } from './support/player';
import { findColourPatch, waitForStillCamera, worldToPixels } from './support/screen';
import { expect, test } from './support/sandbox';

const CLIP_PX = 100;
const TOTEM_RADIUS = 0.5;

/** How many CSS pixels the totem's top is drawn from where the mouse would find it; NaN if it is not drawn. */
async function totemOffsetPx(player, session) {
  const { camera, devices } = await player.scene();
  const totem = devices.find(({ kind }) => kind === 'totem');
  const { x, y } = worldToPixels(camera, { x: totem.x, y: totem.y + TOTEM_RADIUS });
  const corner = { x: Math.round(x - CLIP_PX / 2), y: Math.round(y - CLIP_PX / 2) };
  const clip = { ...corner, width: CLIP_PX, height: CLIP_PX, scale: 1 };
  const { data } = await session.send('Page.captureScreenshot', { clip });
  const patch = await player.page.evaluate(findColourPatch, [data, PICTURE_COLOURS.totem]);
  return Math.hypot(corner.x + patch.x * CLIP_PX - x, corner.y + patch.y * CLIP_PX - y);
}

/** Runs in the page. With no graphics card a frame of 4K takes seconds, so each is drawn only on `drawFrame`. */
function drawOnDemand() {
  const draw = requestAnimationFrame;
  const waiting = [];
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.drawFrame = () =>
    new Promise((drawn) => draw((time) => drawn(waiting.splice(0).forEach((frame) => frame(time)))));
}

async function withTotem(sandbox) {
  const player = await sandbox(
    { ...PICTURE_MOD, 'pictures/totem.png': makePng(32, 32, PICTURE_COLOURS.totem) },
    { isPainted: true },
  );
  const totem = await player.mount('totem', gridPoint(0.5, 2.35));
  await player.button('Menu').click();
  await player.button('Settings').click();
  await player.page.getByLabel('Show tips').uncheck();
  await player.button('Resume').click();
  await player.page.evaluate(drawOnDemand);
  const drawFrame = () => player.page.evaluate(() => window.drawFrame());
  const afterFrames = (look) => expect.poll(() => drawFrame().then(look), { timeout: 60_000 });
  const session = await player.page.context().newCDPSession(player.page);
  const show = async (width, height, deviceScaleFactor) => {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    const pixels = [width, height].map((size) => Math.round(size * deviceScaleFactor));
    await afterFrames(() =>
      player.page.locator('#stage canvas').evaluate((canvas) => [canvas.width, canvas.height]),
    ).toEqual(pixels);
  };
  const expectInPlace = async () => {
    await afterFrames(() => totemOffsetPx(player, session)).toBeLessThan(1);
    await player.pointAt(totem);
    await afterFrames(async () => (await player.scene()).words.join('\n')).toMatch(/^Totem 50\/50/m);
    await player.page.mouse.move(300, 150);
  };
  return { player, show, afterFrames, expectInPlace };
}

test('the picture is sharp and picking exact at each size and pixel ratio, as they change', async ({
  sandbox,
}) => {
  const { player, show, expectInPlace } = await withTotem(sandbox);
  const canvas = player.page.locator('#stage canvas');
  const ids = ({ struts, devices }) => [...struts, ...devices].map(({ id }) => id);
  const before = ids(await player.scene());

  for (const [width, height, ratio] of [
    [1024, 600, 1],
    [1024, 600, 3],
    [1093, 615, 1.25],
    [3840, 2160, 1],
  ]) {
    await show(width, height, ratio);

    expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width, height });
    await expectInPlace();
    const isInside = (r) => r.x >= 0 && r.y >= 0 && r.x + r.width <= width && r.y + r.height <= height;
    expect((await player.scene()).regions.filter((region) => !isInside(region))).toEqual([]);
  }
  expect(ids(await player.scene())).toEqual(before);
});

test('the match survives a lost WebGL context, whether or not it comes back', async ({ sandbox }) => {
  const { player, show, afterFrames, expectInPlace } = await withTotem(sandbox);
  const { page } = player;
  await show(1024, 600, 1);
  // Move the camera, so that a new stage that reset the view would be noticed.
  await page.mouse.move(300, 150);
  await page.mouse.wheel(60, 0);
  const lose = (isGivenBack) =>
    page.evaluate(async (restores) => {
      const canvas = (window.lostCanvas = document.querySelector('#stage canvas'));
      const extension = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      const after = (type) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      extension.loseContext();
      await after('webglcontextlost');
      if (!restores) return;
      extension.restoreContext();
      await after('webglcontextrestored');
    }, isGivenBack);
  const isSameCanvas = () => page.evaluate(() => window.lostCanvas.isConnected);

  await lose(true);
  await expectInPlace();
  expect(await isSameCanvas()).toBe(true);

  const [camera, { tick }] = [await waitForStillCamera(player), await player.status()];
  await lose(false);
  await expect.poll(isSameCanvas).toBe(false);
  await afterFrames(async () => (await player.scene())?.camera).toEqual(camera);
  await expectInPlace();
  expect((await player.status()).tick).toBeGreaterThan(tick);
});

base('a browser with no WebGL is told so before it starts or joins a match', async ({ browser, serve }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.includes('webgl') ? null : getContext.call(this, kind, options);
      };
    });
  const host = await TestPlayer.open(browser, (await serve()).localUrl);
  const player = await TestPlayer.open(browser, await host.createLobby(), { prepare });
  await expect(player.alert).toContainText('could not start WebGL');
  await expect(player.button('Ready')).toBeHidden();
  for (const button of ['Create lobby', 'Sandbox']) {
    await player.button(button).click();
    await expect(player.alert).toContainText('could not start WebGL');
    expect(await player.status()).toMatchObject({ phase: 'menu', tick: 0 });
  }
});
