import type { MapDocument, MapXRange } from '../content/map/document';
import { roundToMm } from './measures';
import { addMapItem, removeMapItem, snapToMirrorAxis } from './items';

export const GROUND_PAINT_LAYERS = ['soil', 'rock', 'ore'] as const;
export type GroundPaintLayer = (typeof GROUND_PAINT_LAYERS)[number];

/** One application of a painting brush. */
export interface PaintStamp {
  readonly layer: GroundPaintLayer;
  readonly x: number;
  readonly radius: number;
}

/** Deposits are at least this far apart, which leaves room for a mine on each. */
const ORE_GAP_METRES = 2;

/** Soil is the ground that is neither rock nor ore, so painting it takes both away. */
export function paintGroundLayer(map: MapDocument, { layer, x, radius }: PaintStamp): MapDocument {
  const [from, to] = [roundToMm(x - radius), roundToMm(x + radius)];
  if (layer === 'rock') return { ...map, rock: mergeSpans([...map.rock, { from, to }]) };
  if (layer === 'ore') {
    const place = snapToMirrorAxis(map, x);
    const hasRoom = map.ore.every((other) => Math.abs(other - place) >= ORE_GAP_METRES);
    return hasRoom ? addMapItem(map, { type: 'ore', x: place }) : map;
  }
  const rock = map.rock.flatMap((span) =>
    [
      { from: span.from, to: Math.min(span.to, from) },
      { from: Math.max(span.from, to), to: span.to },
    ].filter((rest) => rest.from < rest.to),
  );
  const covered = map.ore.filter((at) => at >= from && at <= to);
  return { ...covered.reduce((rest, at) => removeMapItem(rest, { type: 'ore', x: at }), map), rock };
}

function mergeSpans(spans: readonly MapXRange[]): MapXRange[] {
  const merged: MapXRange[] = [];
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && span.from <= last.to)
      merged[merged.length - 1] = { from: last.from, to: Math.max(last.to, span.to) };
    else merged.push(span);
  }
  return merged;
}
