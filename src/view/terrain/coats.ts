// Paints the land's textures. Each is a power of two in size, so that it repeats.
import { SeededRandom } from '../../fixed';
import { disc, paintShapes } from '../art/shapes';
import { ACCENT, css, INK, mix, WHITE } from '../palette';
import type { TerrainMaterial } from './materials';
import { CRUSTS, type Coat } from './mesh';

type Pen = CanvasRenderingContext2D;
type Painter = (pen: Pen, material: TerrainMaterial, unit: () => number) => void;

const TURN = 2 * Math.PI;

/** Fills from `top` down to a wavy line. Whole numbers of waves fit the width, so that it tiles. */
function band(pen: Pen, colour: string, top: number, bottom: number, swing: number, waves: number) {
  const { width } = pen.canvas;
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(0, top);
  for (let x = 0; x <= width; x += 2) {
    const phase = (TURN * waves * x) / width;
    pen.lineTo(x, bottom + swing * (Math.sin(phase + bottom) + 0.4 * Math.sin(3 * phase)));
  }
  pen.lineTo(width, top);
  pen.fill();
}

/** Clear of the texture's edges, where it would be cut in two. */
function pebble(pen: Pen, colour: number, y: number, size: number, unit: () => number) {
  const x = size + unit() * (pen.canvas.width - 2 * size);
  pen.fillStyle = css(colour);
  pen.beginPath();
  for (let corner = 0; corner < 6; corner++) {
    const [angle, reach] = [((corner + unit() * 0.6) * TURN) / 6, size * (0.7 + 0.3 * unit())];
    pen.lineTo(x + reach * Math.cos(angle), y + 0.7 * reach * Math.sin(angle));
  }
  pen.fill();
  pen.save();
  pen.clip();
  pen.fillStyle = '#fff2';
  pen.fillRect(x - size, y - size, 2 * size, 0.85 * size);
  pen.restore();
}

function fade(pen: Pen, [x, y]: readonly [number, number], ...colours: string[]) {
  const gradient = pen.createLinearGradient(0, 0, x, y);
  colours.forEach((colour, at) => gradient.addColorStop(at / (colours.length - 1), colour));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

const earth: Painter = (pen, { soils, isChequered }, unit) => {
  if (isChequered) {
    for (let cell = 0; cell < 64; cell++) {
      pen.fillStyle = (cell + (cell >> 3)) % 2 ? '#d12fb0' : '#2a1630';
      pen.fillRect((cell % 8) * 64, (cell >> 3) * 64, 64, 64);
    }
    return;
  }
  [600, 470, 380, 290, 170, 60].forEach((bottom, at) =>
    band(pen, css(mix(soils[2], INK, [0, 0.1, 0, 0.1, 0.05, 0][at])), 0, bottom, 9, 1),
  );
  for (let count = 0; count < 80; count++) {
    const colour = mix(soils[2], count % 3 ? INK : 0xb0a8a0, 0.22);
    pebble(pen, colour, 14 + unit() * 484, 2 + unit() ** 4 * 12, unit);
  }
};

const topsoil: Painter = (pen, { soils, isChequered }, unit) => {
  if (isChequered) return;
  band(pen, css(soils[1]), 0, 196, 14, 2);
  band(pen, css(soils[0]), 0, 74, 7, 3);
  for (let count = 0; count < 220; count++) {
    const colour = mix(soils[1], count % 3 ? INK : 0xd8d0c4, 0.2);
    pebble(pen, colour, 26 + unit() * 150, 1.5 + unit() ** 5 * 9, unit);
  }
  pen.strokeStyle = css(mix(soils[0], INK, 0.3));
  pen.lineWidth = 1.3;
  for (let root = 0; root < 26; root++) {
    const [x, deep, lean] = [20 + unit() * 984, 14 + unit() * 22, (root % 2 ? 1 : -1) * (4 + 6 * unit())];
    const path = `M${x} 10q${lean} ${deep / 2} 0 ${deep}m0 0q${-lean / 2} 6 ${lean} 12m${-lean} -14l${-lean} 8`;
    pen.stroke(new Path2D(path));
  }
};

/** Slabs on a shaken grid that wraps round. */
const rock: Painter = (pen, material, unit) => {
  const [columns, rows] = [5, 8];
  const shakes = Array.from({ length: columns * rows }, () => [unit() - 0.5, unit() - 0.5, unit()]);
  const shakeOf = (column: number, row: number) =>
    shakes[((row + rows) % rows) * columns + ((column + columns) % columns)];
  pen.strokeStyle = css(mix(material.rock, INK, 0.5));
  pen.lineWidth = 3;
  for (let row = -1; row <= rows; row++) {
    for (let column = -1; column <= columns; column++) {
      pen.beginPath();
      for (const corner of [0, 1, 3, 2]) {
        const [across, down] = [column + (corner & 1), row + (corner >> 1)];
        const [dx, dy] = shakeOf(across, down);
        pen.lineTo(((across + 0.8 * dx) * 512) / columns, ((down + 0.6 * dy) * 512) / rows);
      }
      pen.closePath();
      pen.fillStyle = css(mix(material.rock, INK, 0.08 + 0.2 * shakeOf(column, row)[2]));
      pen.fill();
      pen.stroke();
    }
  }
};

/** Darker to the right, and fading downwards. */
const shadow: Painter = (pen) => {
  fade(pen, [64, 0], '#120c1424', '#120c14a0');
  pen.globalCompositeOperation = 'destination-in';
  fade(pen, [0, 60], '#000', '#0005', '#0000');
};

const crust: Painter = (pen, material, unit) => {
  const colours = {
    turf: material.turf,
    bare: mix(material.soils[0], WHITE, 0.12),
    sand: material.sand,
    rock: mix(material.rock, WHITE, 0.25),
  };
  CRUSTS.forEach((name, row) => {
    const ground = row * 64 + 24;
    const depth = name === 'turf' || name === 'sand' ? 17 : 9;
    pen.strokeStyle = css(material.tufts);
    pen.lineWidth = 2;
    for (let tuft = 0; tuft < (name === 'turf' ? 12 : 0); tuft++) {
      const [x, tall] = [8 + unit() * 496, 7 + unit() * 9];
      const blade = (lean: number) => `M${x} ${ground}q0 ${-tall / 2} ${lean} ${Math.abs(lean) - tall - 3}`;
      pen.stroke(new Path2D(blade(-5) + blade(1) + blade(6)));
    }
    for (const petal of name === 'turf' ? (material.flowers ?? []) : []) {
      const [x, top] = [8 + unit() * 496, ground - 9 - unit() * 8];
      pen.stroke(new Path2D(`M${x} ${ground}V${top}`));
      paintShapes(pen, [disc(x, top, 3.4, petal, 0), disc(x, top, 1.3, ACCENT, 0)]);
    }
    band(pen, css(mix(colours[name], INK, 0.45)), ground, ground + depth + 7, 1.6, 9);
    band(pen, css(colours[name]), ground - 2, ground + depth, 1.6, 11);
  });
};

const water: Painter = (pen) => fade(pen, [0, 64], '#5fc0dd', '#2f86bd', '#1b4f8a');

const waves: Painter = (pen) => {
  band(pen, '#9fe0f0', 0, 36, 3, 3);
  band(pen, '#f0fbff', 0, 24, 4, 2);
  pen.globalCompositeOperation = 'destination-out';
  band(pen, '#000', 0, 17.7, 4, 2);
};

const PAINTERS: Record<Coat, readonly [width: number, height: number, Painter]> = {
  water: [4, 64, water],
  earth: [512, 512, earth],
  topsoil: [1024, 256, topsoil],
  rock: [512, 512, rock],
  shadow: [64, 64, shadow],
  crust: [512, 256, crust],
  waves: [256, 64, waves],
};

export function paintCoat(coat: Coat, material: TerrainMaterial): HTMLCanvasElement {
  const [width, height, paint] = PAINTERS[coat];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const random = new SeededRandom(width);
  paint(canvas.getContext('2d', { willReadFrequently: true })!, material, () => random.below(1000) / 1000);
  return canvas;
}
