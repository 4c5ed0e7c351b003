import type Phaser from 'phaser';
import type { Rules } from '../../sim';
import { devicePictures, overlayPictures } from './device-art';
import { EFFECTS } from './effect-art';
import { hudPictures } from './hud-art';
import { landPictures } from './land-art';
import { decodePng, paintPng } from './mod-art';
import { modPartPictures, partPictures } from './part-art';
import { FLAGS, PLACES } from './place-art';
import { PROPS } from './prop-art';
import { SAPPER } from './sapper-art';
import type { Picture } from './shapes';
import { skyPictures } from './sky-art';
import { strutPictures } from './strut-art';
import { BOAT, HORSE } from './vehicle-art';

/** Every picture is a frame of this one texture, so that a whole fort is drawn in one batch. */
export const ATLAS = 'atlas';

/** Pictures are painted larger than their own units, to stay sharp when zoomed in. */
const DETAIL = 1.5;
/** When mods add more frames than this, they share the same area, so that the texture stays small. */
const MOST_SHARP_FRAMES = 80;
/** Keeps neighbours out of each other's smaller mipmaps. */
const MARGIN_PX = 12;

export function paintAtlas(textures: Phaser.Textures.TextureManager, rules: Rules): void {
  const ofEntries = [...devicePictures(rules.devices), ...modPartPictures(rules)];
  const entryDetail = DETAIL * Math.min(Math.sqrt(MOST_SHARP_FRAMES / ofEntries.length), 1);
  const cutouts = [SAPPER, HORSE, BOAT, PLACES, PROPS, FLAGS.flat(), EFFECTS].flatMap((set) =>
    Object.values<Picture>(set),
  );
  const pictures = [
    ...[
      ...skyPictures(),
      ...landPictures(),
      ...strutPictures(),
      ...overlayPictures(),
      ...partPictures(),
      ...hudPictures(),
      ...cutouts,
    ].map((picture) => ({ picture, detail: DETAIL })),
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
  const centreOn = (frame: (typeof frames)[number]) =>
    context.setTransform(
      frame.detail,
      0,
      0,
      frame.detail,
      frame.x + frame.width / 2,
      frame.y + frame.height / 2,
    );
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
