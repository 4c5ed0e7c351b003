// All that can be picked up in the editor, in one shape whichever field of the map holds it.
import {
  SIDE_KEYS,
  type MapDocument,
  type SceneryPiece,
  type SideKey,
  type Span,
} from '../content/map/document';
import { SPAWN_INSET } from '../content/map/file';
import { METRE } from '../fixed';
import { middleOf } from './forts';
import { axisOf, isSame, sideAt, tidy } from './measures';

/** The things that are only an x, and the list that each is in. */
const LISTS = { ore: 'ore', pier: 'piers', trough: 'troughs', outpost: 'outposts' } as const;
type Marker = keyof typeof LISTS;

export type PointThing =
  | { readonly type: Marker; readonly x: number }
  | { readonly type: 'prop'; readonly kind: string; readonly x: number }
  | ({ readonly type: 'scenery' } & SceneryPiece)
  | { readonly type: 'spawn' | 'fort'; readonly side: SideKey; readonly x: number };

export type SpanThing = Span &
  (
    | { readonly type: 'scatter'; readonly coverFree?: boolean }
    | { readonly type: 'zone'; readonly side: SideKey }
    | { readonly type: 'sailing' }
  );

export type Thing = PointThing | SpanThing;

/** Nearer the middle than this, a thing would overlap its twin. */
const AXIS_PULL_METRES = 1;

export function snapToAxis(map: MapDocument, x: number): number {
  return map.mirror && Math.abs(x - axisOf(map)) < AXIS_PULL_METRES ? axisOf(map) : tidy(x);
}

function spawnsOf({ spawns, zones }: MapDocument): Record<SideKey, number> {
  const inset = SPAWN_INSET / METRE;
  return spawns ?? { left: tidy(zones.left.to - inset), right: tidy(zones.right.from + inset) };
}

export function thingsOf(map: MapDocument): Thing[] {
  const forts = map.forts.filter(({ nodes }) => nodes.length > 0);
  return [
    ...SIDE_KEYS.map((side): Thing => ({ type: 'zone', side, ...map.zones[side] })),
    ...map.scatter.map((zone): Thing => ({ type: 'scatter', ...zone })),
    ...(map.sailingLimit ? [{ type: 'sailing', ...map.sailingLimit } as const] : []),
    ...forts.map((fort): Thing => ({ type: 'fort', side: fort.team, x: middleOf(fort) })),
    ...map.scenery.map((piece): Thing => ({ type: 'scenery', ...piece })),
    ...(Object.keys(LISTS) as Marker[]).flatMap((type) => map[LISTS[type]].map((x): Thing => ({ type, x }))),
    ...map.props.map((prop): Thing => ({ type: 'prop', ...prop })),
    ...SIDE_KEYS.map((side): Thing => ({ type: 'spawn', side, x: spawnsOf(map)[side] })),
  ];
}

export function xOf(thing: Thing): number {
  return 'x' in thing ? thing.x : (thing.from + thing.to) / 2;
}

/** The half that a change to a thing is made in. Of a span across the middle, that of the end that moved. */
export function sideOf(map: MapDocument, thing: Thing, was?: Thing): SideKey {
  if ('side' in thing) return thing.side;
  if ('from' in thing && was && 'from' in was && sideAt(map, thing.from) !== sideAt(map, thing.to)) {
    if (thing.from === was.from) return sideAt(map, was.to);
    if (thing.to === was.to) return sideAt(map, was.from);
  }
  return sideAt(map, xOf(thing));
}

/** A map always has its zones and spawn points. */
export function isRemovable({ type }: Thing): boolean {
  return type !== 'zone' && type !== 'spawn';
}

/** A fort is built instead. */
export function addThing(map: MapDocument, thing: Thing): MapDocument {
  const inOrder = <Item>(list: readonly Item[], item: Item, xOfItem: (item: Item) => number) =>
    [...list, item].toSorted((a, b) => xOfItem(a) - xOfItem(b));
  switch (thing.type) {
    case 'fort':
      return map;
    case 'zone':
      return { ...map, zones: { ...map.zones, [thing.side]: { from: thing.from, to: thing.to } } };
    case 'spawn':
      return { ...map, spawns: { ...spawnsOf(map), [thing.side]: thing.x } };
    case 'sailing':
      return { ...map, sailingLimit: asStored(thing) };
    case 'scatter':
      return { ...map, scatter: inOrder(map.scatter, asStored(thing), ({ from }) => from) };
    case 'prop':
      return { ...map, props: inOrder(map.props, asStored(thing), ({ x }) => x) };
    case 'scenery':
      return { ...map, scenery: inOrder(map.scenery, asStored(thing), ({ x }) => x) };
    default:
      return { ...map, [LISTS[thing.type]]: inOrder(map[LISTS[thing.type]], thing.x, (x) => x) };
  }
}

export function removeThing(map: MapDocument, thing: Thing): MapDocument {
  const without = <Item>(list: readonly Item[], item: unknown) => {
    const at = list.findIndex((each) => isSame(each, item));
    return at < 0 ? list : list.toSpliced(at, 1);
  };
  switch (thing.type) {
    case 'zone':
    case 'spawn':
      return map;
    case 'fort':
      return { ...map, forts: map.forts.filter(({ team }) => team !== thing.side) };
    case 'sailing':
      return { ...map, sailingLimit: undefined };
    case 'scatter':
      return { ...map, scatter: without(map.scatter, asStored(thing)) };
    case 'prop':
      return { ...map, props: without(map.props, asStored(thing)) };
    case 'scenery':
      return { ...map, scenery: without(map.scenery, asStored(thing)) };
    default:
      return { ...map, [LISTS[thing.type]]: without(map[LISTS[thing.type]], thing.x) };
  }
}

function asStored<Each extends Thing>({ type: _type, ...stored }: Each): Omit<Each, 'type'> {
  return stored;
}

/** A mine goes where its ore does, or goes with it. Any other thing carries none. */
export function carryMines(map: MapDocument, thing: Thing, to?: Thing): MapDocument {
  const isOnIt = ({ x }: { x?: number }) => thing.type === 'ore' && x === thing.x;
  if (!map.forts.some(({ devices }) => devices.some(isOnIt))) return map;
  const forts = map.forts.map((fort) => ({
    ...fort,
    devices: fort.devices.flatMap((device) =>
      !isOnIt(device) ? device : to ? { ...device, x: xOf(to) } : [],
    ),
  }));
  return { ...map, forts };
}
