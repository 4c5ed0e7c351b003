// Paints the terrain's textures. Each is a power of two in size, so that it can repeat.
import { SeededRandom } from '../../fixed';
import { circleShape, paintShapes } from '../art/shapes';
import { ACCENT, cssColour, INK, mixColours, WHITE } from '../palette';
import type { TerrainMaterial } from './materials';
import { SURFACE_KINDS, type TerrainLayer } from './mesh';

type Context = CanvasRenderingContext2D;
type Painter = (ctx: Context, material: TerrainMaterial, random: () => number) => void;

const TURN = 2 * Math.PI;

/** Fills from `top` down to a wavy line. Whole numbers of waves fit the width, so that it tiles. */
function band(ctx: Context, colour: string, top: number, bottom: number, swing: number, waves: number) {
  const { width } = ctx.canvas;
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.moveTo(0, top);
  for (let x = 0; x <= width; x += 2) {
    const phase = (TURN * waves * x) / width;
    ctx.lineTo(x, bottom + swing * (Math.sin(phase + bottom) + 0.4 * Math.sin(3 * phase)));
  }
  ctx.lineTo(width, top);
  ctx.fill();
}

/** Paints a pebble, clear of the texture's edges, where it would be cut in two. */
function pebble(ctx: Context, colour: number, y: number, size: number, random: () => number) {
  const x = size + random() * (ctx.canvas.width - 2 * size);
  ctx.fillStyle = cssColour(colour);
  ctx.beginPath();
  for (let corner = 0; corner < 6; corner++) {
    const [angle, reach] = [((corner + random() * 0.6) * TURN) / 6, size * (0.7 + 0.3 * random())];
    ctx.lineTo(x + reach * Math.cos(angle), y + 0.7 * reach * Math.sin(angle));
  }
  ctx.fill();
  ctx.save();
  ctx.clip();
  ctx.fillStyle = '#fff2';
  ctx.fillRect(x - size, y - size, 2 * size, 0.85 * size);
  ctx.restore();
}

function fade(ctx: Context, [x, y]: readonly [number, number], ...colours: string[]) {
  const gradient = ctx.createLinearGradient(0, 0, x, y);
  colours.forEach((colour, at) => gradient.addColorStop(at / (colours.length - 1), colour));
  ctx.fillStyle = gradient;
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

const earth: Painter = (ctx, { soils, isChequered }, random) => {
  if (isChequered) {
    for (let cell = 0; cell < 64; cell++) {
      ctx.fillStyle = (cell + (cell >> 3)) % 2 ? '#d12fb0' : '#2a1630';
      ctx.fillRect((cell % 8) * 64, (cell >> 3) * 64, 64, 64);
    }
    return;
  }
  [600, 470, 380, 290, 170, 60].forEach((bottom, at) =>
    band(ctx, cssColour(mixColours(soils[2], INK, [0, 0.1, 0, 0.1, 0.05, 0][at])), 0, bottom, 9, 1),
  );
  for (let count = 0; count < 80; count++) {
    const colour = mixColours(soils[2], count % 3 ? INK : 0xb0a8a0, 0.22);
    pebble(ctx, colour, 14 + random() * 484, 2 + random() ** 4 * 12, random);
  }
};

const topsoil: Painter = (ctx, { soils, isChequered }, random) => {
  if (isChequered) return;
  band(ctx, cssColour(soils[1]), 0, 196, 14, 2);
  band(ctx, cssColour(soils[0]), 0, 74, 7, 3);
  for (let count = 0; count < 220; count++) {
    const colour = mixColours(soils[1], count % 3 ? INK : 0xd8d0c4, 0.2);
    pebble(ctx, colour, 26 + random() * 150, 1.5 + random() ** 5 * 9, random);
  }
  ctx.strokeStyle = cssColour(mixColours(soils[0], INK, 0.3));
  ctx.lineWidth = 1.3;
  for (let root = 0; root < 26; root++) {
    const [x, deep] = [20 + random() * 984, 14 + random() * 22];
    const lean = (root % 2 ? 1 : -1) * (4 + 6 * random());
    const path = `M${x} 10q${lean} ${deep / 2} 0 ${deep}m0 0q${-lean / 2} 6 ${lean} 12m${-lean} -14l${-lean} 8`;
    ctx.stroke(new Path2D(path));
  }
};

/** Paints slabs on a jittered grid that tiles. */
const rock: Painter = (ctx, material, random) => {
  const [columns, rows] = [5, 8];
  const jitters = Array.from({ length: columns * rows }, () => [random() - 0.5, random() - 0.5, random()]);
  const jitterOf = (column: number, row: number) =>
    jitters[((row + rows) % rows) * columns + ((column + columns) % columns)];
  ctx.strokeStyle = cssColour(mixColours(material.rock, INK, 0.5));
  ctx.lineWidth = 3;
  for (let row = -1; row <= rows; row++) {
    for (let column = -1; column <= columns; column++) {
      ctx.beginPath();
      for (const corner of [0, 1, 3, 2]) {
        const [across, down] = [column + (corner & 1), row + (corner >> 1)];
        const [dx, dy] = jitterOf(across, down);
        ctx.lineTo(((across + 0.8 * dx) * 512) / columns, ((down + 0.6 * dy) * 512) / rows);
      }
      ctx.closePath();
      ctx.fillStyle = cssColour(mixColours(material.rock, INK, 0.08 + 0.2 * jitterOf(column, row)[2]));
      ctx.fill();
      ctx.stroke();
    }
  }
};

/** Paints a shadow that is darker to the right, and fades downwards. */
const shadow: Painter = (ctx) => {
  fade(ctx, [64, 0], '#120c1424', '#120c14a0');
  ctx.globalCompositeOperation = 'destination-in';
  fade(ctx, [0, 60], '#000', '#0005', '#0000');
};

const crust: Painter = (ctx, material, random) => {
  const colours = {
    turf: material.turf,
    bare: mixColours(material.soils[0], WHITE, 0.12),
    sand: material.sand,
    rock: mixColours(material.rock, WHITE, 0.25),
  };
  SURFACE_KINDS.forEach((name, row) => {
    const ground = row * 64 + 24;
    const depth = name === 'turf' || name === 'sand' ? 17 : 9;
    ctx.strokeStyle = cssColour(material.tufts);
    ctx.lineWidth = 2;
    for (let tuft = 0; tuft < (name === 'turf' ? 12 : 0); tuft++) {
      const [x, tall] = [8 + random() * 496, 7 + random() * 9];
      const blade = (lean: number) => `M${x} ${ground}q0 ${-tall / 2} ${lean} ${Math.abs(lean) - tall - 3}`;
      ctx.stroke(new Path2D(blade(-5) + blade(1) + blade(6)));
    }
    for (const petal of name === 'turf' ? (material.flowers ?? []) : []) {
      const [x, top] = [8 + random() * 496, ground - 9 - random() * 8];
      ctx.stroke(new Path2D(`M${x} ${ground}V${top}`));
      paintShapes(ctx, [circleShape(x, top, 3.4, petal, 0), circleShape(x, top, 1.3, ACCENT, 0)]);
    }
    band(ctx, cssColour(mixColours(colours[name], INK, 0.45)), ground, ground + depth + 7, 1.6, 9);
    band(ctx, cssColour(colours[name]), ground - 2, ground + depth, 1.6, 11);
  });
};

const water: Painter = (ctx) => fade(ctx, [0, 64], '#5fc0dd', '#2f86bd', '#1b4f8a');

const waves: Painter = (ctx) => {
  band(ctx, '#9fe0f0', 0, 36, 3, 3);
  band(ctx, '#f0fbff', 0, 24, 4, 2);
  ctx.globalCompositeOperation = 'destination-out';
  band(ctx, '#000', 0, 17.7, 4, 2);
};

const PAINTERS: Record<TerrainLayer, readonly [width: number, height: number, Painter]> = {
  water: [4, 64, water],
  earth: [512, 512, earth],
  topsoil: [1024, 256, topsoil],
  rock: [512, 512, rock],
  shadow: [64, 64, shadow],
  crust: [512, 256, crust],
  waves: [256, 64, waves],
};

export function paintTerrainTexture(layer: TerrainLayer, material: TerrainMaterial): HTMLCanvasElement {
  const [width, height, paint] = PAINTERS[layer];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const rng = new SeededRandom(width);
  paint(canvas.getContext('2d', { willReadFrequently: true })!, material, () => rng.below(1000) / 1000);
  return canvas;
}
