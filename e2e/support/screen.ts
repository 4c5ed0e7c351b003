/** Where a place in the world is on the screen, in CSS pixels. */
export function worldToPixels({ centre, pixelsPerMetre, width, height }, { x, y }) {
  return { x: width / 2 + (x - centre.x) * pixelsPerMetre, y: height / 2 - (y - centre.y) * pixelsPerMetre };
}

export function waitForStillCamera(player) {
  return player.waitFor(({ camera }) => !camera.isGliding && camera);
}

/** Runs in the page: the middle of the top of the patch of that colour in a PNG, as shares of its width and height. */
export async function findColourPatch([base64, colour]) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const box = { left: Infinity, right: -Infinity, top: Infinity };
  for (let at = 0; at < width * height; at++) {
    if (colour.some((value, channel) => Math.abs(data[4 * at + channel] - value) > 60)) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      right: Math.max(box.right, x + 1),
      top: Math.min(box.top, y),
    });
  }
  return { x: (box.left + box.right) / 2 / width, y: box.top / height };
}
