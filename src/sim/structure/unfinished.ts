// A strut acts as its new material at once, and is refunded if it is taken back before it is finished. So one
// that has served in the meantime is *in use*, and cannot be taken back. Likewise a strut that was opened
// for an unfinished device is put back with it, unless it has served.
import { NO_HIT, sweepSegment, type Segment } from '../../fixed';
import type { MaterialIndex, Rules } from '../rules';
import { STRUT_ATTACKED, STRUT_IN_USE } from '../state/layout';
import { NO_ROW, rowWhere } from '../state/rows';
import type { World } from '../state/world';
import { strutLine } from './struts';

/** What a strut was made of, while its replacement can still be taken back. */
export function formerMaterial({ struts, tick }: World, strut: number): MaterialIndex | undefined {
  const isReplacing = struts.replacing[strut] > 0 && tick < struts.readyTick[strut];
  return isReplacing ? struts.replacing[strut] - 1 : undefined;
}

export function isStrutInUse({ struts, tick }: World, strut: number): boolean {
  return struts.replacing[strut] === STRUT_IN_USE && tick < struts.readyTick[strut];
}

export function markStrutInUse(world: World, strut: number): void {
  const { struts, tick } = world;
  if (tick < struts.readyTick[strut]) struts.replacing[strut] = STRUT_IN_USE;
  markOpeningUsed(world, strut);
}

/** Call when a shot, a blast or a fire reaches a strut. */
export function markStrutAttacked(world: World, strut: number): void {
  const { replacing, readyTick } = world.struts;
  markOpeningUsed(world, strut);
  if (world.tick >= readyTick[strut] || replacing[strut] < 0) return;
  replacing[strut] = replacing[strut] > 0 ? STRUT_IN_USE : STRUT_ATTACKED;
}

/** Whether it is new and has been attacked. It may still be exchanged, but for nothing cheaper. */
export function isNewStrutAttacked({ struts, tick }: World, strut: number): boolean {
  return struts.replacing[strut] === STRUT_ATTACKED && tick < struts.readyTick[strut];
}

/** If the strut was opened for a device, undoing that does not close it. */
export function markOpeningUsed({ struts, openings }: World, strut: number): void {
  if (openings.count === 0) return;
  const opening = rowWhere(openings, openings.strut, struts.id[strut]);
  if (opening !== NO_ROW) openings.hasServed[opening] = 1;
}

/** Call when a shot or the wind has come along `path`: it may have passed where a replaced or opened wall stood. */
export function markStrutsPassed(world: World, rules: Rules, path: Segment, near: readonly number[]): void {
  const { struts, openings } = world;
  for (const strut of near) {
    if (struts.replacing[strut] <= 0 && openings.count === 0) continue;
    const former = formerMaterial(world, strut);
    const wasWall = former !== undefined && rules.materials[former].foreground;
    if (!wasWall && rowWhere(openings, openings.strut, struts.id[strut]) === NO_ROW) continue;
    if (sweepSegment(path, strutLine(world, strut)) === NO_HIT) continue;
    if (wasWall) markStrutInUse(world, strut);
    else markOpeningUsed(world, strut);
  }
}
