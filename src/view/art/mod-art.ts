// The pictures that mods bring. Whoever sent them, one that cannot be decoded only leaves our own art in place.
import type { ModPicture as Png } from '../../sim';
import type { Fit } from './shapes';

export async function decodePng({ base64 }: Png): Promise<ImageBitmap | undefined> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return createImageBitmap(new Blob([bytes], { type: 'image/png' })).catch(() => undefined);
}

export function paintPng(context: CanvasRenderingContext2D, image: ImageBitmap, fit: Fit): void {
  const scale = Math.min(fit.width / image.width, fit.height / image.height);
  const { width, height } =
    fit.mode === 'stretch' ? fit : { width: image.width * scale, height: image.height * scale };
  // Small pictures are pixel art, which smoothing would smear.
  context.imageSmoothingEnabled = width < 2 * image.width;
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    image,
    -width / 2,
    fit.mode === 'floor' ? fit.height / 2 - height : -height / 2,
    width,
    height,
  );
}
