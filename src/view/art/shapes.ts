// Pictures are lists of SVG paths, painted in order.
import { css, INK } from '../palette';

export interface Shape {
  readonly path: string;
  readonly fill?: number;
  /** The outline is ink unless told otherwise. */
  readonly stroke?: number;
  readonly strokeWidth?: number;
}

export function shape(path: string, fill: number, strokeWidth = 3): Shape {
  return { path, fill, strokeWidth };
}

export function line(path: string, stroke = INK, strokeWidth = 3): Shape {
  return { path, stroke, strokeWidth };
}

export function box(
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
  return shape(
    `M${x + round} ${y}h${w}${turn(1, 1)}v${h}${turn(-1, 1)}h${-w}${turn(-1, -1)}v${-h}${turn(1, -1)}z`,
    fill,
    outline,
  );
}

export function disc(x: number, y: number, radius: number, fill: number, outline = 3): Shape {
  return box(x - radius, y - radius, 2 * radius, 2 * radius, fill, radius, outline);
}

export function paintShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  context.lineJoin = context.lineCap = 'round';
  for (const { path, fill, stroke = INK, strokeWidth = 0 } of shapes) {
    const outline = new Path2D(path);
    if (fill !== undefined) {
      context.fillStyle = css(fill);
      context.fill(outline);
    }
    if (strokeWidth === 0) continue;
    context.strokeStyle = css(stroke);
    context.lineWidth = strokeWidth;
    context.stroke(outline);
  }
}

/** The box round the origin that a PNG is drawn in. Unless stretched it keeps its shape, in the middle or on the floor. */
export interface Fit {
  readonly width: number;
  readonly height: number;
  readonly mode: 'stretch' | 'middle' | 'floor';
}

/** One frame of the atlas. `paint` draws round the origin, which is the frame's centre. */
export interface Picture {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly paint: (context: CanvasRenderingContext2D) => void;
  /** A mod's picture that takes the place of `paint` once it has been decoded. With no `fit`, it blanks the frame. */
  readonly png?: { readonly index: number; readonly fit?: Fit };
}

export function picture(name: string, width: number, height: number, shapes: readonly Shape[]): Picture {
  return { name, width, height, paint: (context) => paintShapes(context, shapes) };
}
