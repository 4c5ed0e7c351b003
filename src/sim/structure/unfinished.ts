// Which unfinished struts can still be undone. A strut acts as its new material at once, and undo refunds it until it
// is finished. So one that has been of use meanwhile is *in use*, and cannot be undone. Likewise a strut that was
// opened for an unfinished device is put back when that device is undone, unless the opening has been used.
import { NO_HIT, pathHitsSegmentAt, type Segment } from '../../fixed';
import { NO_ROW, rowWhere, UNFINISHED_STRUT_ATTACKED, UNFINISHED_STRUT_USED } from '../model';
import type { MaterialKindIndex, Rules, World } from '../model';
import { strutLine } from './struts';

/** What a strut was made of, while its replacement can still be taken back. */
export function formerMaterialOf({ struts, tick }: World, strut: number): MaterialKindIndex | undefined {
  const isReplacing = struts.replacing[strut] > 0 && tick < struts.readyTick[strut];
  return isReplacing ? struts.replacing[strut] - 1 : undefined;
}

export function isUnfinishedStrutUsed({ struts, tick }: World, strut: number): boolean {
  return struts.replacing[strut] === UNFINISHED_STRUT_USED && tick < struts.readyTick[strut];
}

export function markUnfinishedStrutUsed(world: World, strut: number): void {
  const { struts, tick } = world;
  if (tick < struts.readyTick[strut]) struts.replacing[strut] = UNFINISHED_STRUT_USED;
  keepStrutOpenOnUndo(world, strut);
}

/** Records that a shot, a blast or a fire has reached a strut, which limits what undo may refund. */
export function markUnfinishedStrutAttacked(world: World, strut: number): void {
  const { replacing, readyTick } = world.struts;
  keepStrutOpenOnUndo(world, strut);
  if (world.tick >= readyTick[strut] || replacing[strut] < 0) return;
  replacing[strut] = replacing[strut] > 0 ? UNFINISHED_STRUT_USED : UNFINISHED_STRUT_ATTACKED;
}

/** Whether a strut is new, unfinished and has been attacked. Its material may still change, but to nothing cheaper. */
export function wasUnfinishedStrutAttacked({ struts, tick }: World, strut: number): boolean {
  return struts.replacing[strut] === UNFINISHED_STRUT_ATTACKED && tick < struts.readyTick[strut];
}

/** If the strut was opened for a device, records that undoing the device must not close it again. */
export function keepStrutOpenOnUndo({ struts, openings }: World, strut: number): void {
  if (openings.count === 0) return;
  const opening = rowWhere(openings, openings.strut, struts.id[strut]);
  if (opening !== NO_ROW) openings.hasServed[opening] = 1;
}

/** Marks as used each replaced or opened wall that a shot or the wind has passed through along `path`. */
export function markUnfinishedStrutsUsedAlong(
  world: World,
  rules: Rules,
  path: Segment,
  near: readonly number[],
): void {
  const { struts, openings } = world;
  for (const strut of near) {
    if (struts.replacing[strut] <= 0 && openings.count === 0) continue;
    const former = formerMaterialOf(world, strut);
    const wasWall = former !== undefined && rules.materials[former].foreground;
    if (!wasWall && rowWhere(openings, openings.strut, struts.id[strut]) === NO_ROW) continue;
    if (pathHitsSegmentAt(path, strutLine(world, strut)) === NO_HIT) continue;
    if (wasWall) markUnfinishedStrutUsed(world, strut);
    else keepStrutOpenOnUndo(world, strut);
  }
}
