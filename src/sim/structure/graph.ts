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
export function findBraced(world: World, rules: Rules, { start, struts: sorted }: Adjacency): boolean[] {
  const { nodes, struts } = world;
  const isBraced = Array<boolean>(struts.count).fill(false);
  const isRigid = (strut: number) => !rules.materials[struts.material[strut]].tensionOnly;
  /** While `node` is looked at, `joinedTo[n] === node` says that a rigid strut joins them. */
  const joinedTo = Array<number>(nodes.count).fill(NO_ROW);

  for (let node = 0; node < nodes.count; node++) {
    for (let at = start[node]; at < start[node + 1]; at++) {
      if (isRigid(sorted[at])) joinedTo[farEnd(world, sorted[at], node)] = node;
    }
    const isFoundation = nodes.foundation[node] !== 0;
    for (let at = start[node]; at < start[node + 1]; at++) {
      const first = sorted[at];
      if (isBraced[first] || !isRigid(first)) continue;
      const corner = farEnd(world, first, node);
      for (let next = start[corner]; next < start[corner + 1] && !isBraced[first]; next++) {
        const third = farEnd(world, sorted[next], corner);
        if (third === node || !isRigid(sorted[next])) continue;
        isBraced[first] = joinedTo[third] === node || (isFoundation && nodes.foundation[third] !== 0);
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
