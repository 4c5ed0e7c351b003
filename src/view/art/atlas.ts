import type Phaser from 'phaser';
import type { ModPicture, Rules } from '../../sim';
import { DEVICE_OVERLAY_SPRITES, deviceSprites } from './device-art';
import { modPictureSprites, PARTICLE_SPRITES, SHOT_AND_ICON_SPRITES } from './effect-art';
import { FLAG_SPRITES, PROP_SPRITES, FIELD_BUILDING_SPRITES } from './field-art';
import { HUD_SPRITES } from './hud-art';
import { LAND_SPRITES } from './land-art';
import { SAPPER_ART } from './sapper-art';
import type { ImageFit, Sprite } from './shapes';
import { SKY_SPRITES } from './sky-art';
import { STRUT_SPRITES } from './strut-art';
import { BOAT_ART, HORSE_ART } from './vehicle-art';

/** The key of the one texture that holds every sprite, so that a whole fort is drawn in one batch. */
export const ATLAS_KEY = 'atlas';

/** Sprites are painted at this many pixels per unit, to stay sharp when zoomed in. */
const DETAIL = 1.5;
/** When the rules need more sprites than this, they share the same area, so that the texture stays small. */
const MAX_SHARP_SPRITES = 80;
/** The margin keeps neighbouring sprites out of each other's smaller mipmaps. */
const MARGIN_PX = 12;

const BUILT_IN_SPRITES = [
  SKY_SPRITES,
  LAND_SPRITES,
  STRUT_SPRITES,
  DEVICE_OVERLAY_SPRITES,
  SHOT_AND_ICON_SPRITES,
  HUD_SPRITES,
  SAPPER_ART,
  HORSE_ART,
  BOAT_ART,
  FIELD_BUILDING_SPRITES,
  PROP_SPRITES,
  ...FLAG_SPRITES,
  PARTICLE_SPRITES,
].flatMap(Object.values<Sprite>);

export function paintAtlas(textures: Phaser.Textures.TextureManager, rules: Rules): void {
  const ofRules = [...deviceSprites(rules.devices), ...modPictureSprites(rules)];
  const rulesDetail = DETAIL * Math.min(Math.sqrt(MAX_SHARP_SPRITES / ofRules.length), 1);
  const sprites = [
    ...BUILT_IN_SPRITES.map((sprite) => ({ sprite, detail: DETAIL })),
    ...ofRules.map((sprite) => ({ sprite, detail: rulesDetail })),
  ];
  const atlasWidth = ofRules.length > MAX_SHARP_SPRITES ? 4096 : 2048;
  let [x, y, shelfHeight] = [0, 0, 0];
  const frames = sprites
    .toSorted((a, b) => b.sprite.height * b.detail - a.sprite.height * a.detail)
    .map(({ sprite, detail }) => {
      const [width, height] = [sprite.width, sprite.height].map((size) => Math.ceil(size * detail));
      if (x + width + 2 * MARGIN_PX > atlasWidth) [x, y, shelfHeight] = [0, y + shelfHeight, 0];
      const frame = { sprite, detail, x: x + MARGIN_PX, y: y + MARGIN_PX, width, height };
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
    frame.sprite.paint(context);
  }
  const texture = textures.addCanvas(ATLAS_KEY, canvas)!;
  for (const frame of frames) texture.add(frame.sprite.name, 0, frame.x, frame.y, frame.width, frame.height);

  if (rules.pictures.length === 0) return;
  void Promise.all(rules.pictures.map(decodePng)).then((images) => {
    for (const frame of frames) {
      const { png, width, height } = frame.sprite;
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

function paintPng(context: CanvasRenderingContext2D, image: ImageBitmap, fit: ImageFit) {
  const scale = Math.min(fit.width / image.width, fit.height / image.height);
  const { width, height } =
    fit.mode === 'stretch' ? fit : { width: image.width * scale, height: image.height * scale };
  // Small pictures are pixel art, which smoothing would smear.
  context.imageSmoothingEnabled = width < 2 * image.width;
  context.imageSmoothingQuality = 'high';
  const top = fit.mode === 'floor' ? fit.height / 2 - height : -height / 2;
  context.drawImage(image, -width / 2, top, width, height);
}
