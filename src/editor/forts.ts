import type { MapFort, MapDocument, MapTeamName, MapXRange } from '../content/map/document';
import { mean, roundToMm } from './measures';
import { terrainHeightAt } from './terrain/heights';

/** Joints that struts connect. The span runs from their first foundation to their last. */
interface FortStructure extends MapXRange {
  readonly nodes: readonly number[];
  readonly foundations: readonly number[];
}

/** A cache, since every brush stamp needs each fort's structures. */
const structureCache = new WeakMap<MapFort, FortStructure[]>();

/** The connected parts of a fort that have a foundation. */
export function groundedPartsOfMapFort(fort: MapFort): FortStructure[] {
  const known = structureCache.get(fort);
  if (known) return known;
  const neighbours = fort.nodes.map((): number[] => []);
  for (const { a, b } of fort.struts) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const structures: FortStructure[] = [];
  const seen = new Set<number>();
  fort.nodes.forEach(({ foundation }, start) => {
    if (!foundation || seen.has(start)) return;
    const joined = new Set([start]);
    for (const node of joined) {
      seen.add(node);
      for (const neighbour of neighbours[node]) joined.add(neighbour);
    }
    const foundations = [...joined].filter((node) => fort.nodes[node].foundation);
    const xs = foundations.map((node) => fort.nodes[node].x);
    structures.push({ nodes: [...joined], foundations, from: Math.min(...xs), to: Math.max(...xs) });
  });
  structureCache.set(fort, structures);
  return structures;
}

/** Lifts each foundation by `riseAt` its x, and every other joint by the mean rise of its structure's foundations. */
export function liftFortWithTerrain(fort: MapFort, riseAt: (x: number) => number): MapFort {
  const rises = fort.nodes.map(() => 0);
  for (const { nodes, foundations } of groundedPartsOfMapFort(fort)) {
    for (const node of foundations) rises[node] = riseAt(fort.nodes[node].x);
    const rise = mean(foundations.map((node) => rises[node]));
    for (const node of nodes) if (!fort.nodes[node].foundation) rises[node] = rise;
  }
  if (rises.every((rise) => roundToMm(rise) === 0)) return fort;
  return { ...fort, nodes: fort.nodes.map((node, at) => ({ ...node, y: roundToMm(node.y + rises[at]) })) };
}

export function mapFortOfTeam({ forts }: MapDocument, team: MapTeamName): MapFort | undefined {
  return forts.find((fort) => fort.team === team);
}

export function fortCentreX({ nodes }: MapFort): number {
  const xs = nodes.map(({ x }) => x);
  return roundToMm((Math.min(...xs) + Math.max(...xs)) / 2);
}

/** Replaces the fort of `fort.team`. The left fort is listed first, and an empty one is left out. */
export function withMapFort(map: MapDocument, fort: MapFort): MapDocument {
  const others = map.forts.filter(({ team }) => team !== fort.team);
  const own = fort.nodes.length + fort.devices.length > 0 ? [fort] : [];
  return { ...map, forts: fort.team === 'left' ? [...own, ...others] : [...others, ...own] };
}

/** Moves a fort to the right, from the ground of `source` onto that of `map`. Its mines are not moved. */
function shiftFort(map: MapDocument, fort: MapFort, byMetres: number, source = map): MapFort {
  const nodes = fort.nodes.map((node) => ({ ...node, x: roundToMm(node.x + byMetres) }));
  return liftFortWithTerrain(
    { ...fort, nodes },
    (x) => terrainHeightAt(map, x) - terrainHeightAt(source, x - byMetres),
  );
}

export function moveMapFort(map: MapDocument, team: MapTeamName, byMetres: number): MapDocument {
  const fort = mapFortOfTeam(map, team);
  return fort ? withMapFort(map, shiftFort(map, fort, byMetres)) : map;
}

/** A copy of a team's fort in `source`, centred on `x`. Each mine goes on the nearest free ore in the build zone. */
export function copyFortToMap(map: MapDocument, source: MapDocument, team: MapTeamName, x: number) {
  const fort = mapFortOfTeam(source, team);
  if (!fort) return undefined;
  const { from, to } = map.zones[team];
  const ore = map.ore
    .filter((at) => at >= from && at <= to)
    .toSorted((a, b) => Math.abs(b - x) - Math.abs(a - x));
  const devices = fort.devices.flatMap((device) => {
    if (device.strut !== undefined) return device;
    return ore.length > 0 ? { ...device, x: ore.pop() } : [];
  });
  return { ...shiftFort(map, fort, x - fortCentreX(fort), source), devices };
}
