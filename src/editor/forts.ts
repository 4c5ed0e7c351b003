import type { Fort, MapDocument, SideKey, Span } from '../content/map/document';
import { mean, tidy } from './measures';
import { heightAt } from './terrain/heights';

/** Joints that are joined to each other, and the ground from their first foundation to their last. */
export interface Structure extends Span {
  readonly nodes: readonly number[];
  readonly foundations: readonly number[];
}

/** A brush asks at every dab. */
const knownStructures = new WeakMap<Fort, Structure[]>();

/** Those that have a foundation. */
export function structuresOf(fort: Fort): Structure[] {
  const known = knownStructures.get(fort);
  if (known) return known;
  const neighbours = fort.nodes.map((): number[] => []);
  for (const { a, b } of fort.struts) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const structures: Structure[] = [];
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
  knownStructures.set(fort, structures);
  return structures;
}

/** Lifts each foundation by `riseAt` its x, and all that it carries by the mean of its structure's. */
export function liftFort(fort: Fort, riseAt: (x: number) => number): Fort {
  const rises = fort.nodes.map(() => 0);
  for (const { nodes, foundations } of structuresOf(fort)) {
    for (const node of foundations) rises[node] = riseAt(fort.nodes[node].x);
    const rise = mean(foundations.map((node) => rises[node]));
    for (const node of nodes) if (!fort.nodes[node].foundation) rises[node] = rise;
  }
  if (rises.every((rise) => tidy(rise) === 0)) return fort;
  return { ...fort, nodes: fort.nodes.map((node, at) => ({ ...node, y: tidy(node.y + rises[at]) })) };
}

export function fortOf({ forts }: MapDocument, side: SideKey): Fort | undefined {
  return forts.find(({ team }) => team === side);
}

export function middleOf({ nodes }: Fort): number {
  const xs = nodes.map(({ x }) => x);
  return tidy((Math.min(...xs) + Math.max(...xs)) / 2);
}

/** In place of its side's fort. The left one is listed first, and an empty one not at all. */
export function withFort(map: MapDocument, fort: Fort): MapDocument {
  const others = map.forts.filter(({ team }) => team !== fort.team);
  const own = fort.nodes.length + fort.devices.length > 0 ? [fort] : [];
  return { ...map, forts: fort.team === 'left' ? [...own, ...others] : [...others, ...own] };
}

/** A fort that stood on the ground of `source`, set down that much further right on this map. Its mines stay. */
function setDown(map: MapDocument, fort: Fort, byMetres: number, source = map): Fort {
  const shifted = { ...fort, nodes: fort.nodes.map((node) => ({ ...node, x: tidy(node.x + byMetres) })) };
  return liftFort(shifted, (x) => heightAt(map, x) - heightAt(source, x - byMetres));
}

export function moveFort(map: MapDocument, side: SideKey, byMetres: number): MapDocument {
  const fort = fortOf(map, side);
  return fort ? withFort(map, setDown(map, fort, byMetres)) : map;
}

/** A copy of another map's fort with its middle at x. What stood on ore there goes on the nearest in the zone. */
export function borrowFort(
  map: MapDocument,
  source: MapDocument,
  side: SideKey,
  x: number,
): Fort | undefined {
  const fort = fortOf(source, side);
  if (!fort) return undefined;
  const { from, to } = map.zones[side];
  const ore = map.ore
    .filter((at) => at >= from && at <= to)
    .toSorted((a, b) => Math.abs(b - x) - Math.abs(a - x));
  const devices = fort.devices.flatMap((device) => {
    if (device.strut !== undefined) return device;
    return ore.length > 0 ? { ...device, x: ore.pop() } : [];
  });
  return { ...setDown(map, fort, x - middleOf(fort), source), devices };
}
