import type { Rules } from '../rules';
import { NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import type { Adjacency } from './frame-types';

export function farEnd({ struts }: World, strut: number, node: number): number {
  return struts.a[strut] === node ? struts.b[strut] : struts.a[strut];
}

export function strutsAt({ start, struts }: Adjacency, node: number): number[] {
  return struts.slice(start[node], start[node + 1]);
}

export function strutBetween(world: World, adjacency: Adjacency, a: number, b: number): number {
  return strutsAt(adjacency, a).find((strut) => farEnd(world, strut, a) === b) ?? NO_ROW;
}

export function findAdjacency({ nodes, struts }: World): Adjacency {
  const start = Array<number>(nodes.count + 1).fill(0);
  for (let strut = 0; strut < struts.count; strut++) {
    start[struts.a[strut] + 1]++;
    start[struts.b[strut] + 1]++;
  }
  for (let node = 0; node < nodes.count; node++) start[node + 1] += start[node];
  const next = start.slice();
  const sorted = Array<number>(struts.count * 2).fill(0);
  for (let strut = 0; strut < struts.count; strut++) {
    sorted[next[struts.a[strut]]++] = strut;
    sorted[next[struts.b[strut]]++] = strut;
  }
  return { start, struts: sorted };
}

/** For each node, whether any chain of struts leads from it to a foundation. */
export function findSupported(world: World, { start, struts }: Adjacency): boolean[] {
  const isSupported: boolean[] = [];
  const reached: number[] = [];
  for (let node = 0; node < world.nodes.count; node++) {
    isSupported.push(world.nodes.foundation[node] !== 0);
    if (isSupported[node]) reached.push(node);
  }
  for (const node of reached) {
    for (let at = start[node]; at < start[node + 1]; at++) {
      const neighbour = farEnd(world, struts[at], node);
      if (isSupported[neighbour]) continue;
      isSupported[neighbour] = true;
      reached.push(neighbour);
    }
  }
  return isSupported;
}

/** For each strut, whether it is a side of a triangle. Rope is no side; the ground between foundations is. */
export function findBraced({ nodes, struts }: World, rules: Rules, adjacency: Adjacency): boolean[] {
  const { start, struts: sorted } = adjacency;
  const { a, b, material } = struts;
  const { foundation } = nodes;
  const isBraced = Array<boolean>(struts.count).fill(false);
  /** Beside `sorted`: the joint at each strut's far end, or NO_ROW for rope. */
  const rigidEnds = sorted.slice();
  for (let node = 0; node < nodes.count; node++) {
    for (let at = start[node]; at < start[node + 1]; at++) {
      const strut = sorted[at];
      rigidEnds[at] = rules.materials[material[strut]].tensionOnly ? NO_ROW : a[strut] + b[strut] - node;
    }
  }
  /** While `node` is looked at, `joinedTo[n] === node` says that a rigid strut joins them. */
  const joinedTo = Array<number>(nodes.count).fill(NO_ROW);

  for (let node = 0; node < nodes.count; node++) {
    for (let at = start[node]; at < start[node + 1]; at++) {
      if (rigidEnds[at] !== NO_ROW) joinedTo[rigidEnds[at]] = node;
    }
    const isFoundation = foundation[node] !== 0;
    for (let at = start[node]; at < start[node + 1]; at++) {
      const corner = rigidEnds[at];
      if (corner === NO_ROW || isBraced[sorted[at]]) continue;
      for (let next = start[corner]; next < start[corner + 1]; next++) {
        const third = rigidEnds[next];
        if (third === node || third === NO_ROW) continue;
        if (joinedTo[third] !== node && !(isFoundation && foundation[third] !== 0)) continue;
        isBraced[sorted[at]] = isBraced[sorted[next]] = true;
        break;
      }
    }
  }
  return isBraced;
}

export function findRiders({ struts, devices }: World): number[] {
  const riders = Array<number>(struts.count).fill(NO_ROW);
  for (let row = 0; row < devices.count; row++) if (devices.strut[row] >= 0) riders[devices.strut[row]] = row;
  return riders;
}
