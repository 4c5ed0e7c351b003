import { NO_ROW, type Rules, type World } from '../model';
import type { Adjacency } from './topology-types';

export function otherJointOf({ struts }: World, strut: number, joint: number): number {
  return struts.a[strut] === joint ? struts.b[strut] : struts.a[strut];
}

export function strutsAtJoint({ start, struts }: Adjacency, joint: number): number[] {
  return struts.slice(start[joint], start[joint + 1]);
}

export function strutBetween(world: World, adjacency: Adjacency, a: number, b: number): number {
  return strutsAtJoint(adjacency, a).find((strut) => otherJointOf(world, strut, a) === b) ?? NO_ROW;
}

export function findAdjacency({ nodes, struts: { a, b, count } }: World): Adjacency {
  const start = Array<number>(nodes.count + 1).fill(0);
  for (let strut = 0; strut < count; strut++) {
    start[a[strut] + 1]++;
    start[b[strut] + 1]++;
  }
  for (let joint = 0; joint < nodes.count; joint++) start[joint + 1] += start[joint];
  const next = start.slice();
  const struts = Array<number>(count * 2);
  const farEnds = Array<number>(count * 2);
  for (let strut = 0; strut < count; strut++) {
    const atA = next[a[strut]]++;
    const atB = next[b[strut]]++;
    struts[atA] = struts[atB] = strut;
    farEnds[atA] = b[strut];
    farEnds[atB] = a[strut];
  }
  return { start, struts, farEnds };
}

/** For each joint, whether any chain of struts leads from it to a foundation. */
export function findSupportedJoints({ nodes }: World, { start, farEnds }: Adjacency): boolean[] {
  const isSupported = Array<boolean>(nodes.count);
  const reached: number[] = [];
  for (let joint = 0; joint < nodes.count; joint++) {
    isSupported[joint] = nodes.foundation[joint] !== 0;
    if (isSupported[joint]) reached.push(joint);
  }
  for (const joint of reached) {
    for (let at = start[joint], end = start[joint + 1]; at < end; at++) {
      const neighbour = farEnds[at];
      if (isSupported[neighbour] === true) continue;
      isSupported[neighbour] = true;
      reached.push(neighbour);
    }
  }
  return isSupported;
}

/** For each strut, 1 if it is a side of a triangle. Rope is no side; the ground between foundations is. */
export function findBracedStruts(
  world: World,
  rules: Rules,
  { start, struts, farEnds }: Adjacency,
): Uint8Array {
  const { foundation, count } = world.nodes;
  const { material } = world.struts;
  const isBraced = new Uint8Array(world.struts.count);
  const isRope = Uint8Array.from(rules.materials, ({ tensionOnly }) => Number(tensionOnly));
  /** Each neighbour's place in the adjacency list of the current joint. Lower places are left from earlier joints. */
  const placeOf = new Int32Array(count).fill(NO_ROW);

  for (let joint = 0; joint < count; joint++) {
    const from = start[joint];
    const to = start[joint + 1];
    for (let at = from; at < to; at++) placeOf[farEnds[at]] = at;
    for (let at = from; at < to; at++) {
      const first = struts[at];
      if (isBraced[first] || isRope[material[first]]) continue;
      const corner = farEnds[at];
      for (let next = start[corner], end = start[corner + 1]; next < end; next++) {
        const third = farEnds[next];
        const closing = placeOf[third] >= from ? struts[placeOf[third]] : NO_ROW;
        const isClosed = closing !== NO_ROW && !isRope[material[closing]];
        const isGrounded = foundation[joint] !== 0 && foundation[third] !== 0 && third !== joint;
        if (!(isClosed || isGrounded) || isRope[material[struts[next]]]) continue;
        isBraced[first] = isBraced[struts[next]] = 1;
        if (isClosed) isBraced[closing] = 1;
        break;
      }
    }
  }
  return isBraced;
}

export function findDevicesOnStruts({ struts, devices }: World): number[] {
  const strutDevices = Array<number>(struts.count).fill(NO_ROW);
  for (let row = 0; row < devices.count; row++)
    if (devices.strut[row] >= 0) strutDevices[devices.strut[row]] = row;
  return strutDevices;
}
