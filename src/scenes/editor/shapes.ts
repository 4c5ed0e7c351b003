// Where each thing is on show, for drawing, picking and framing alike. `pixel` is a screen pixel in metres.
import type { MapDocument } from '../../content/map/document';
import { LEVEL_GROUND } from '../../content/map/terrain';
import { fortOf } from '../../editor/forts';
import { liveTerrain } from '../../editor/measures';
import { MISSING_COLOUR } from '../../editor/site';
import { heightAt, widthOf } from '../../editor/terrain/heights';
import { thingsOf, xOf, type PointThing, type SpanThing, type Thing } from '../../editor/things';
import { METRE } from '../../fixed';
import { isCover, type Rules } from '../../sim';
import { SCENERY_SHAPES } from '../../sim/scenery';
import type { PropLook } from '../../view/field/draw-places';
import { SIDE_NAMES } from '../../view/palette';
import { contains, type Rect, type Vec } from '../../view/space';
import { capitalised } from './tools';
import type { Selection, Workbench } from './workbench';

const MARKER_METRES = { spawn: [2, 1.5], trough: [2, 1], pier: [2.5, 1.5], outpost: [2, 3] } as const;
/** A span is a ribbon this far under the ground, or for the sailing limit under the water's surface. */
const RIBBON_DEPTH_PX = { zone: 30, scatter: 46, sailing: -26 };
const GRAB_PX = 8;

export const sideIndex = ({ side }: { side: string }) => (side === 'left' ? 0 : 1);

export function propOf({ field }: Rules, kind: string): PropLook & { name: string } {
  const prop = field.props.find(({ saveName }) => saveName === kind);
  return prop
    ? { ...prop, radius: prop.radius / METRE, isCover: isCover(prop) }
    : { name: kind, colour: MISSING_COLOUR, radius: 1, isCover: true };
}

export function nameOf(rules: Rules, thing: Thing): string {
  if ('side' in thing) {
    const what = { zone: 'build zone', spawn: 'spawn point', fort: 'fort' }[thing.type];
    return `${SIDE_NAMES[sideIndex(thing)]} ${what}`;
  }
  if (thing.type === 'scatter') return thing.coverFree ? 'Cover-free zone' : 'Scatter zone';
  if (thing.type === 'sailing') return 'Sailing limit';
  if (thing.type === 'prop') return propOf(rules, thing.kind).name;
  return capitalised(thing.type === 'scenery' ? thing.kind : thing.type);
}

export function ribbonAt(map: MapDocument, { type }: SpanThing, x: number, pixel: number): Vec {
  const surface = type === 'sailing' ? (map.waterLevel ?? heightAt(map, x)) : heightAt(map, x);
  return { x, y: surface - RIBBON_DEPTH_PX[type] * pixel };
}

function around(points: readonly Vec[], margin: number): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function boxOf({ document: map, workshop }: Workbench, thing: PointThing): Rect {
  const standing = (width: number, height: number, sunk = 0.1) => ({
    x: thing.x - width / 2,
    y: heightAt(map, thing.x) - sunk,
    width,
    height,
  });
  switch (thing.type) {
    case 'fort':
      return around(fortOf(map, thing.side)?.nodes ?? [{ x: thing.x, y: 0 }], 0.3);
    case 'scenery': {
      const { width, height } = SCENERY_SHAPES[thing.kind];
      return around([thing], Math.max(width, height) / METRE / 2);
    }
    case 'prop': {
      const { radius } = propOf(workshop.rules, thing.kind);
      return standing(2 * radius, 1.25 * radius, 0.25 * radius);
    }
    case 'ore':
      return standing(1.6, 1.5, 1.2);
    default:
      return standing(MARKER_METRES[thing.type][0], MARKER_METRES[thing.type][1]);
  }
}

/** With no selection, the whole map. */
export function boundsOf(bench: Workbench, selection: Selection | undefined): Rect {
  if (selection && selection.type !== 'terrain' && 'x' in selection) return boxOf(bench, selection);
  const { terrain = LEVEL_GROUND } = bench.document;
  const { from, to } =
    selection && 'from' in selection
      ? selection
      : { from: terrain.left, to: terrain.left + widthOf(terrain) };
  const xs = Array.from({ length: 201 }, (_, at) => from + ((to - from) * at) / 200);
  return around(
    xs.map((x) => ({ x, y: heightAt(bench.document, x) })),
    2,
  );
}

export interface Pick {
  readonly selection: Selection;
  /** Of a span, the end that is under the cursor. */
  readonly end?: 'from' | 'to';
}

/** The end of a span, else the smallest thing there, else a span's ribbon, else the chunk. */
export function pickAt(bench: Workbench, at: Vec): Pick | undefined {
  const { document: map } = bench;
  const pixel = 1 / bench.rig.pixelsPerMetre;
  const reach = GRAB_PX * bench.reachFactor * pixel;
  const things = thingsOf(map);
  const spans = things.filter((thing) => 'from' in thing);
  const isOnRibbon = (span: SpanThing, x: number) =>
    Math.abs(x - at.x) < reach && Math.abs(ribbonAt(map, span, x, pixel).y - at.y) < reach;
  for (const end of ['from', 'to'] as const) {
    const selection = spans.find((span) => isOnRibbon(span, span[end]));
    if (selection) return { selection, end };
  }

  const isUnder = (thing: PointThing) => {
    const { x, y, width, height } = boxOf(bench, thing);
    return contains({ x: x - reach / 2, y: y - reach / 2, width: width + reach, height: height + reach }, at);
  };
  const remoteness = (thing: Thing) => (thing.type === 'fort' ? 1000 : Math.abs(xOf(thing) - at.x));
  const [point] = things
    .filter((thing) => 'x' in thing && isUnder(thing))
    .toSorted((a, b) => remoteness(a) - remoteness(b));
  const selection =
    point ?? spans.find((span) => at.x > span.from && at.x < span.to && isOnRibbon(span, at.x));
  if (selection) return { selection };
  const isInGround = liveTerrain(map) && at.y < heightAt(map, at.x) + reach / 2;
  return isInGround ? { selection: { type: 'terrain', x: at.x } } : undefined;
}

export function frame(
  { rig }: Workbench,
  { x, y, width, height }: Rect,
  how: 'glideTo' | 'cutTo' = 'glideTo',
): void {
  const pixelsPerMetre = Math.min(
    rig.size.width / Math.max(width * 1.04, 16),
    rig.size.height / Math.max(height * 1.6, 10),
  );
  // Of the room to spare, most goes to the sky.
  const spare = rig.size.height / pixelsPerMetre - height;
  rig[how]({ centre: { x: x + width / 2, y: y + height / 2 + spare / 6 }, pixelsPerMetre });
}
