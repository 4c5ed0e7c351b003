import type { MapDocument, MapTeamName } from '../content/map/document';
import { FLAT_TERRAIN, type MapFileTerrain } from '../content/map/terrain';
import { toSimUnits } from '../content/schema/values';
import { terrainWidth } from './terrain/heights';

/** The editor rounds positions to the millimetre, so that a saved map is short and reads back the same. */
export function roundToMm(metres: number): number {
  return toSimUnits(metres, 1000) / 1000;
}

export function mapTerrainIfEnabled({ terrain }: MapDocument): MapFileTerrain | undefined {
  return terrain?.enabled ? terrain : undefined;
}

/** The middle of the terrain, which mirror mode reflects the map about. */
export function mirrorAxisX({ terrain = FLAT_TERRAIN }: Pick<MapDocument, 'terrain'>): number {
  return roundToMm(terrain.left + terrainWidth(terrain) / 2);
}

export function mapHalfAt(map: MapDocument, x: number): MapTeamName {
  return x <= mirrorAxisX(map) ? 'left' : 'right';
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);
}

/** Deep equality for parts of a map document. `false` equals a missing value. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null)
    return (a ?? false) === (b ?? false);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSameData(item, b[at]));
  return Object.keys({ ...a, ...b }).every((key) => isSameData(Reflect.get(a, key), Reflect.get(b, key)));
}
