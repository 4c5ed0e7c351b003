// Sprites are lists of SVG paths, painted in order.
import { cssColour, INK, STEEL_GREY, WHITE } from '../palette';

interface Shape {
  readonly path: string;
  readonly fill?: number;
  /** The outline's colour, INK by default. */
  readonly stroke?: number;
  readonly strokeWidth: number;
}

/** Shapes in painting order, in lists of any depth. */
export type ShapeList = Shape | readonly ShapeList[];

export function filledPathShape(path: string, fill: number, strokeWidth = 3): Shape {
  return { path, fill, strokeWidth };
}

/** A filled path with no outline and no shading. */
export const flatPathShape = (path: string, fill = WHITE) => filledPathShape(path, fill, 0);

export function strokedPathShape(path: string, stroke = INK, strokeWidth = 3): Shape {
  return { path, stroke, strokeWidth };
}

export function boxShape(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: number,
  round = 3,
  outline = 3,
): Shape {
  const [w, h] = [width - 2 * round, height - 2 * round];
  const turn = (dx: number, dy: number) => `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  const sides = `h${w}${turn(1, 1)}v${h}${turn(-1, 1)}h${-w}${turn(-1, -1)}v${-h}${turn(1, -1)}`;
  return filledPathShape(`M${x + round} ${y}${sides}z`, fill, outline);
}

export function circleShape(x: number, y: number, radius: number, fill: number, outline = 3): Shape {
  return boxShape(x - radius, y - radius, 2 * radius, 2 * radius, fill, radius, outline);
}

/** Shades a shape: a lit rim towards the sun, at the upper left, and a dark rim away from it. */
function shadeRim(context: CanvasRenderingContext2D, outline: Path2D, depth: number) {
  context.save();
  context.clip(outline);
  for (const [colour, shift] of [
    ['#24163038', -2],
    ['#fff8e055', 1.3],
  ] as const) {
    const rim = new Path2D('M-999 -999H999V999H-999Z');
    rim.addPath(outline, { e: 0.5 * shift * depth, f: shift * depth });
    context.fillStyle = colour;
    context.fill(rim, 'evenodd');
  }
  context.restore();
}

export function ellipseShape(
  x: number,
  y: number,
  wide: number,
  high: number,
  fill: number,
  outline = 3,
): Shape {
  const half = (span: number) => `a${wide} ${high} 0 0 1 ${span} 0`;
  return filledPathShape(`M${x - wide} ${y}${half(2 * wide)}${half(-2 * wide)}z`, fill, outline);
}

/** A line with an outline: a pole, a pipe or a rope. */
export function rodShape(path: string, colour: number, width: number, outline = 2.5): Shape[] {
  return [strokedPathShape(path, INK, width + 2 * outline), strokedPathShape(path, colour, width)];
}

/** An unfilled circle round the origin. */
export const ringShape = (radius: number, colour: number, width: number) =>
  strokedPathShape(circleShape(0, 0, radius, 0).path, colour, width);

export function hoopShape(x: number, y: number, radius: number, colour: number, width: number): Shape[] {
  return rodShape(circleShape(x, y, radius, colour).path, colour, width);
}

/** A rivet at each crossing of these columns and rows. */
export function rivetShapes(xs: readonly number[], ys: readonly number[], colour = STEEL_GREY): Shape {
  return strokedPathShape(xs.flatMap((x) => ys.map((y) => `M${x} ${y}h0.1`)).join(''), colour, 4);
}

/** The SVG path of a polygon whose corners are at even angles round a centre, and at these distances from it. */
export function starPath(x: number, y: number, radii: readonly number[]): string {
  const corners = radii.map((radius, at) => {
    const angle = (2 * at * Math.PI) / radii.length;
    return `${x + radius * Math.cos(angle)} ${y + radius * Math.sin(angle)}`;
  });
  return `M${corners.join('L')}Z`;
}

export function gearShape(x: number, y: number, radius: number, fill: number, teeth = 8): Shape[] {
  const radii = Array.from({ length: 4 * teeth }, (_, at) => (at % 4 < 2 ? radius : 0.74 * radius));
  return [filledPathShape(starPath(x, y, radii), fill, 2), circleShape(x, y, 0.27 * radius, INK, 0)];
}

const flatten = (shapes: ShapeList): Shape[] => ('path' in shapes ? [shapes] : shapes.flatMap(flatten));

export function paintShapes(context: CanvasRenderingContext2D, shapes: ShapeList): void {
  context.lineJoin = context.lineCap = 'round';
  for (const { path, fill, stroke = INK, strokeWidth } of flatten(shapes)) {
    const outline = new Path2D(path);
    if (fill !== undefined) {
      context.fillStyle = cssColour(fill);
      context.fill(outline);
      if (strokeWidth > 0) shadeRim(context, outline, strokeWidth);
    }
    if (strokeWidth === 0) continue;
    context.strokeStyle = cssColour(stroke);
    context.lineWidth = strokeWidth;
    context.stroke(outline);
  }
}

/** The box round the origin that a PNG is drawn in. Unless stretched, the PNG is centred or stands on the floor. */
export interface ImageFit {
  readonly width: number;
  readonly height: number;
  readonly mode: 'stretch' | 'middle' | 'floor';
}

/** One frame of the atlas. `paint` draws round the origin, which is the frame's centre. */
export interface Sprite {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly paint: (context: CanvasRenderingContext2D) => void;
  /** A mod's picture that takes the place of `paint` once it has been decoded. With no `fit`, it blanks the frame. */
  readonly png?: { readonly index: number; readonly fit?: ImageFit };
}

export function svgSprite(name: string, width: number, height: number, shapes: ShapeList): Sprite {
  return { name, width, height, paint: (context) => paintShapes(context, shapes) };
}

/** A sprite drawn in centimetres round the point that it stands or turns on, which need not be its centre. */
export interface PivotedSprite extends Sprite {
  readonly centre: { readonly x: number; readonly y: number };
}

export function createPivotedSprite(
  name: string,
  left: number,
  top: number,
  right: number,
  bottom: number,
  shapes: ShapeList,
): PivotedSprite {
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const paint = (context: CanvasRenderingContext2D) => {
    context.translate(-centre.x, -centre.y);
    paintShapes(context, shapes);
  };
  return { name, width: right - left, height: bottom - top, centre, paint };
}
