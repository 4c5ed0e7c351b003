// A map item is anything that can be selected and dragged in the editor, whichever field of the map holds it.
import { MAP_TEAM_NAMES } from '../content/map/document';
import type { MapDocument, MapXRange, MapTeamName, SceneryPiece } from '../content/map/document';
import { SAPPER_SPAWN_INSET } from '../content/map/file';
import { METRE } from '../fixed';
import { fortCentreX } from './forts';
import { isSameData, mapHalfAt, mirrorAxisX, roundToMm } from './measures';

/** The field that lists each type of item. */
const LIST_FIELDS = {
  scatter: 'scatter',
  scenery: 'scenery',
  prop: 'props',
  ore: 'ore',
  pier: 'piers',
  trough: 'troughs',
  outpost: 'outposts',
} as const;
/** The types of item that a map stores as a bare x. */
const MARKERS = ['ore', 'pier', 'trough', 'outpost'] as const;

export type MapPointItem = Readonly<
  | { type: (typeof MARKERS)[number]; x: number }
  | { type: 'prop'; kind: string; x: number }
  | ({ type: 'scenery' } & SceneryPiece)
  | { type: 'spawn' | 'fort'; team: MapTeamName; x: number }
>;

export type MapXRangeItem = MapXRange &
  Readonly<
    { type: 'scatter'; coverFree?: boolean } | { type: 'zone'; team: MapTeamName } | { type: 'sailing' }
  >;

export type MapItem = MapPointItem | MapXRangeItem;

/** Nearer to the mirror axis than this, an item would overlap its mirror image. */
const AXIS_SNAP_METRES = 1;

export function snapToMirrorAxis(map: MapDocument, x: number): number {
  return map.mirror && Math.abs(x - mirrorAxisX(map)) < AXIS_SNAP_METRES ? mirrorAxisX(map) : roundToMm(x);
}

function spawnsOf({ spawns, zones }: MapDocument): Record<MapTeamName, number> {
  const inset = SAPPER_SPAWN_INSET / METRE;
  return spawns ?? { left: roundToMm(zones.left.to - inset), right: roundToMm(zones.right.from + inset) };
}

export function listMapItems(map: MapDocument): MapItem[] {
  const forts = map.forts.filter(({ nodes }) => nodes.length > 0);
  return [
    ...MAP_TEAM_NAMES.map((team): MapItem => ({ type: 'zone', team, ...map.zones[team] })),
    ...map.scatter.map((zone): MapItem => ({ type: 'scatter', ...zone })),
    ...(map.sailingLimit ? [{ type: 'sailing', ...map.sailingLimit } as const] : []),
    ...forts.map((fort): MapItem => ({ type: 'fort', team: fort.team, x: fortCentreX(fort) })),
    ...map.scenery.map((piece): MapItem => ({ type: 'scenery', ...piece })),
    ...MARKERS.flatMap((type) => map[LIST_FIELDS[type]].map((x) => ({ type, x }))),
    ...map.props.map((prop): MapItem => ({ type: 'prop', ...prop })),
    ...MAP_TEAM_NAMES.map((team): MapItem => ({ type: 'spawn', team, x: spawnsOf(map)[team] })),
  ];
}

export function hasMapItem(map: MapDocument, item: MapItem): boolean {
  return listMapItems(map).some((other) => isSameData(other, item));
}

export function itemCentreX(item: MapItem): number {
  return 'x' in item ? item.x : (item.from + item.to) / 2;
}

/** The half of the map that an edit of `item` is made in. For a span across the axis, that of the end that moved. */
export function editedMapHalf(map: MapDocument, item: MapItem, was?: MapItem): MapTeamName {
  if ('team' in item) return item.team;
  if ('from' in item && was && 'from' in was && mapHalfAt(map, item.from) !== mapHalfAt(map, item.to)) {
    if (item.from === was.from) return mapHalfAt(map, was.to);
    if (item.to === was.to) return mapHalfAt(map, was.from);
  }
  return mapHalfAt(map, itemCentreX(item));
}

/** A map always has its zones and spawn points. */
export function isItemRemovable({ type }: MapItem): boolean {
  return type !== 'zone' && type !== 'spawn';
}

/** An item as its list in the map holds it. */
type ListEntry = number | { x: number } | MapXRange;

function toListEntry({ type, ...entry }: MapItem): ListEntry {
  return 'x' in entry && type !== 'prop' && type !== 'scenery' ? entry.x : entry;
}

const leftEnd = (entry: ListEntry) =>
  typeof entry === 'number' ? entry : 'x' in entry ? entry.x : entry.from;

/** Adds no fort: a `build` edit does that. */
export function addMapItem(map: MapDocument, item: MapItem): MapDocument {
  switch (item.type) {
    case 'fort':
      return map;
    case 'zone':
      return { ...map, zones: { ...map.zones, [item.team]: { from: item.from, to: item.to } } };
    case 'spawn':
      return { ...map, spawns: { ...spawnsOf(map), [item.team]: item.x } };
    case 'sailing':
      return { ...map, sailingLimit: { from: item.from, to: item.to } };
  }
  const field = LIST_FIELDS[item.type];
  return { ...map, [field]: [...map[field], toListEntry(item)].toSorted((a, b) => leftEnd(a) - leftEnd(b)) };
}

/** Removing ore also removes the mines on it, or moves them to `movedTo` if that is given. */
export function removeMapItem(map: MapDocument, item: MapItem, movedTo?: MapItem): MapDocument {
  if (item.type === 'zone' || item.type === 'spawn') return map;
  if (item.type === 'fort') return { ...map, forts: map.forts.filter(({ team }) => team !== item.team) };
  if (item.type === 'sailing') return { ...map, sailingLimit: undefined };
  const field = LIST_FIELDS[item.type];
  const at = map[field].findIndex((entry) => isSameData(entry, toListEntry(item)));
  const rest = at < 0 ? map : { ...map, [field]: map[field].toSpliced(at, 1) };
  return item.type === 'ore' ? moveMines(rest, item.x, movedTo) : rest;
}

function moveMines(map: MapDocument, fromX: number, to?: MapItem): MapDocument {
  if (!map.forts.some(({ devices }) => devices.some(({ x }) => x === fromX))) return map;
  const forts = map.forts.map((fort) => ({
    ...fort,
    devices: fort.devices.flatMap((device) =>
      device.x !== fromX ? device : to ? { ...device, x: itemCentreX(to) } : [],
    ),
  }));
  return { ...map, forts };
}
