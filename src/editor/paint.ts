import type { MapDocument, Span } from '../content/map/document';
import { tidy } from './measures';
import { addThing, carryMines, removeThing, snapToAxis } from './things';

export const LAYERS = ['soil', 'rock', 'ore'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Daub {
  readonly layer: Layer;
  readonly x: number;
  readonly radius: number;
}

/** Room for a mine on each deposit. */
const ORE_GAP_METRES = 2;

/** Soil is the ground that is neither rock nor ore, so painting it takes both away. */
export function paint(map: MapDocument, { layer, x, radius }: Daub): MapDocument {
  const [from, to] = [tidy(x - radius), tidy(x + radius)];
  if (layer === 'rock') return { ...map, rock: mergeSpans([...map.rock, { from, to }]) };
  if (layer === 'ore') {
    const place = snapToAxis(map, x);
    const hasRoom = map.ore.every((other) => Math.abs(other - place) >= ORE_GAP_METRES);
    return hasRoom ? addThing(map, { type: 'ore', x: place }) : map;
  }
  const rock = map.rock.flatMap((span) =>
    [
      { from: span.from, to: Math.min(span.to, from) },
      { from: Math.max(span.from, to), to: span.to },
    ].filter((rest) => rest.from < rest.to),
  );
  return map.ore
    .filter((deposit) => deposit >= from && deposit <= to)
    .map((deposit) => ({ type: 'ore', x: deposit }) as const)
    .reduce((rest, ore) => carryMines(removeThing(rest, ore), ore), { ...map, rock } as MapDocument);
}

function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && span.from <= last.to)
      merged[merged.length - 1] = { from: last.from, to: Math.max(last.to, span.to) };
    else merged.push(span);
  }
  return merged;
}
