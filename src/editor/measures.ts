import type { MapDocument, SideKey } from '../content/map/document';
import { LEVEL_GROUND, type TerrainDescriptor } from '../content/map/terrain';
import { toInteger } from '../content/schema/values';
import { widthOf } from './terrain/heights';

/** The editor keeps places to the millimetre, so that a saved map is short and reads back the same. */
export function tidy(metres: number): number {
  return toInteger(metres, 1000) / 1000;
}

/** The terrain that shows, if there is one. */
export function liveTerrain({ terrain }: MapDocument): TerrainDescriptor | undefined {
  return terrain?.enabled ? terrain : undefined;
}

/** The x of the line that a map is mirrored in. */
export function axisOf({ terrain = LEVEL_GROUND }: Pick<MapDocument, 'terrain'>): number {
  return tidy(terrain.left + widthOf(terrain) / 2);
}

export function sideAt(map: MapDocument, x: number): SideKey {
  return x <= axisOf(map) ? 'left' : 'right';
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);
}

/** Whether two pieces of a document say the same. A flag that is off is the same as none. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null)
    return (a ?? false) === (b ?? false);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  return Object.keys({ ...a, ...b }).every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}
