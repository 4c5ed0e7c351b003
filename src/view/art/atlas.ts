import type Phaser from 'phaser';
import type { ModPicture, Rules } from '../../sim';
import { DEVICE_OVERLAY_SPRITES, devicePictures } from './device-art';
import { EFFECTS, modPartPictures, SHOT_AND_ICON_SPRITES } from './effect-art';
import { FLAGS, PLACES, PROPS } from './field-art';
import { HUD_SPRITES } from './hud-art';
import { LAND_SPRITES } from './land-art';
import { SAPPER } from './sapper-art';
import type { Fit, Picture } from './shapes';
import { SKY_SPRITES } from './sky-art';
import { STRUT_SPRITES } from './strut-art';
import { BOAT, HORSE } from './vehicle-art';

/** Every picture is a frame of this one texture, so that a whole fort is drawn in one batch. */
export const ATLAS = 'atlas';

/** Pictures are painted larger than their own units, to stay sharp when zoomed in. */
const DETAIL = 1.5;
/** When mods add more frames than this, they share the same area, so that the texture stays small. */
const MOST_SHARP_FRAMES = 80;
/** Keeps neighbours out of each other's smaller mipmaps. */
const MARGIN_PX = 12;

const BUILT_IN_SPRITES = [
  SKY_SPRITES,
  LAND_SPRITES,
  STRUT_SPRITES,
  DEVICE_OVERLAY_SPRITES,
  SHOT_AND_ICON_SPRITES,
  HUD_SPRITES,
  SAPPER,
  HORSE,
  BOAT,
  PLACES,
  PROPS,
  ...FLAGS,
  EFFECTS,
].flatMap(Object.values<Picture>);

export function paintAtlas(textures: Phaser.Textures.TextureManager, rules: Rules): void {
  const ofEntries = [...devicePictures(rules.devices), ...modPartPictures(rules)];
  const entryDetail = DETAIL * Math.min(Math.sqrt(MOST_SHARP_FRAMES / ofEntries.length), 1);
  const pictures = [
    ...BUILT_IN_SPRITES.map((picture) => ({ picture, detail: DETAIL })),
    ...ofEntries.map((picture) => ({ picture, detail: entryDetail })),
  ];
  const atlasWidth = ofEntries.length > MOST_SHARP_FRAMES ? 4096 : 2048;
  let [x, y, shelfHeight] = [0, 0, 0];
  const frames = pictures
    .toSorted((a, b) => b.picture.height * b.detail - a.picture.height * a.detail)
    .map(({ picture, detail }) => {
      const [width, height] = [picture.width, picture.height].map((size) => Math.ceil(size * detail));
      if (x + width + 2 * MARGIN_PX > atlasWidth) [x, y, shelfHeight] = [0, y + shelfHeight, 0];
      const frame = { picture, detail, x: x + MARGIN_PX, y: y + MARGIN_PX, width, height };
      x += width + 2 * MARGIN_PX;
      shelfHeight = Math.max(shelfHeight, height + 2 * MARGIN_PX);
      return frame;
    });

  const canvas = document.createElement('canvas');
  canvas.width = atlasWidth;
  // Mipmaps need a power of two.
  canvas.height = 2 ** Math.ceil(Math.log2(y + shelfHeight));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const centreOn = ({ detail, ...box }: (typeof frames)[number]) =>
    context.setTransform(detail, 0, 0, detail, box.x + box.width / 2, box.y + box.height / 2);
  for (const frame of frames) {
    centreOn(frame);
    frame.picture.paint(context);
  }
  const texture = textures.addCanvas(ATLAS, canvas)!;
  for (const frame of frames) texture.add(frame.picture.name, 0, frame.x, frame.y, frame.width, frame.height);

  if (rules.pictures.length === 0) return;
  void Promise.all(rules.pictures.map(decodePng)).then((images) => {
    for (const frame of frames) {
      const { png, width, height } = frame.picture;
      const image = png && images[png.index];
      if (!image) continue;
      centreOn(frame);
      context.clearRect(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4);
      if (png.fit) paintPng(context, image, png.fit);
    }
    for (const image of images) image?.close();
    // The match may have been left meanwhile.
    if (texture.source.length > 0) texture.refresh();
  });
}

/** Undefined for a mod's picture that cannot be decoded, whoever sent it. The built-in art then stays. */
async function decodePng({ base64 }: ModPicture): Promise<ImageBitmap | undefined> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return createImageBitmap(new Blob([bytes], { type: 'image/png' })).catch(() => undefined);
}

function paintPng(context: CanvasRenderingContext2D, image: ImageBitmap, fit: Fit) {
  const scale = Math.min(fit.width / image.width, fit.height / image.height);
  const { width, height } =
    fit.mode === 'stretch' ? fit : { width: image.width * scale, height: image.height * scale };
  // Small pictures are pixel art, which smoothing would smear.
  context.imageSmoothingEnabled = width < 2 * image.width;
  context.imageSmoothingQuality = 'high';
  const top = fit.mode === 'floor' ? fit.height / 2 - height : -height / 2;
  context.drawImage(image, -width / 2, top, width, height);
}
