// The rules for new struts, shared by every command that makes them.
import {
  cos,
  cosineBetween,
  distanceToSegment,
  hypot,
  NO_HIT,
  segmentBetween,
  pathHitsSegmentAt,
  vectorLength,
} from '../../fixed';
import type { Distance, Point, Segment } from '../../fixed';
import { deviceKindOf, hasUnlocked } from '../devices/devices';
import { addPrices, ZERO_PRICE } from '../devices/economy';
import { sweepGround } from '../ground/queries';
import { PER_FORT_LIMITS, ID_ROLE_OFFSETS, MAX_STRUT_LENGTH, MAX_STRUTS_PER_JOINT } from '../model';
import type { CommandPlan, Fort, MaterialKindIndex, RefusalReason, Rules, World } from '../model';
import { strutsCrossing } from '../space/broad-phase';
import { addRow, countFortRows, NO_ROW, positionOfRow } from '../state/table';
import {
  addStrutToJointMass,
  isJointMassStable,
  otherJointOf,
  strutsAtJoint,
  topologyOf,
  weighJoint,
} from '../structure';
import { addStrut, materialOf, maxStrutLengthBetweenJoints, priceOfLength } from '../structure/struts';
import { whyStrutEndIsRefused, type StrutEnd } from './strut-ends';

/** A strut to be built. Planned struts that share a new joint share its `StrutEnd` object. */
export interface PlannedStrut {
  readonly from: StrutEnd;
  readonly to: StrutEnd;
  readonly material: MaterialKindIndex;
  /** Whether the strut may be as long as a link between existing joints. */
  readonly isLink: boolean;
}

export function planNewStruts(world: World, rules: Rules, fort: Fort, batch: PlannedStrut[]): CommandPlan {
  const ends = new Set(batch.flatMap(({ from, to }) => [from, to]));
  const newEnds = [...ends].filter((end) => end.joint === NO_ROW);
  const requires = batch
    .map(({ material }) => rules.materials[material].requires)
    .find((device) => !hasUnlocked(world, fort, device));

  let refusal: RefusalReason | undefined = requires === undefined ? undefined : 'locked';
  for (const planned of batch) refusal ??= whyStrutIsRefused(world, rules, fort, planned);
  for (const planned of batch) refusal ??= whyJointsAreRefused(world, rules, planned, batch);
  const isFull =
    countFortRows(world.struts, fort) + batch.length > PER_FORT_LIMITS.struts ||
    countFortRows(world.nodes, fort) + newEnds.length > PER_FORT_LIMITS.nodes;
  if (isFull) refusal ??= 'at-capacity';

  return {
    refusal,
    requires,
    price: batch
      .map((planned) => priceOfLength(rules.materials[planned.material], lengthOf(planned)))
      .reduce(addPrices, ZERO_PRICE),
    struts: batch.map(({ from, to, material }) => ({ line: segmentBetween(from, to), material })),
    carryOut(commandId) {
      const newRows = newEnds.map(({ x, y, isFoundation }, at) =>
        addRow(world.nodes, {
          id: commandId + ID_ROLE_OFFSETS.joint + at,
          fort,
          x,
          y,
          foundation: Number(isFoundation),
        }),
      );
      const rowOf = (end: StrutEnd) => (end.joint === NO_ROW ? newRows[newEnds.indexOf(end)] : end.joint);
      batch.forEach(({ from, to, material }, at) => {
        const id = commandId + ID_ROLE_OFFSETS.strut + at;
        const { buildTicks } = rules.materials[material];
        addStrut(world, rules, { id, a: rowOf(from), b: rowOf(to), material, buildTicks });
      });
    },
  };
}

/** The rest length that a planned strut would have. Anything out of reach counts as just too long. */
function lengthOf({ from, to }: PlannedStrut): Distance {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return hypot(dx, dy) >= MAX_STRUT_LENGTH ? MAX_STRUT_LENGTH : vectorLength(dx, dy);
}

function whyStrutIsRefused(world: World, rules: Rules, fort: Fort, planned: PlannedStrut) {
  const { from, to } = planned;
  const material = rules.materials[planned.material];
  const { minLength, maxLength, foreground } = material;
  const length = lengthOf(planned);
  if (length < minLength) return 'too-short';
  if (length > (planned.isLink ? maxStrutLengthBetweenJoints(material) : maxLength)) return 'too-long';
  const refusal =
    whyStrutEndIsRefused(world, rules, fort, from) ?? whyStrutEndIsRefused(world, rules, fort, to);
  if (refusal) return refusal;
  // Lifted a little, so that a floor may lie on uneven ground.
  const lift = rules.constants.snapDistance;
  const lifted = { ax: from.x, ay: from.y + lift, bx: to.x, by: to.y + lift };
  if (sweepGround(rules.map, lifted) !== NO_HIT) return 'underground';
  return foreground ? whyForegroundIsBlocked(world, rules, from, to) : undefined;
}

/** Why a foreground strut cannot go there: it may cross no other, and no device but the one that is `leaving`. */
export function whyForegroundIsBlocked(
  world: World,
  rules: Rules,
  from: StrutEnd,
  to: StrutEnd,
  leaving = NO_ROW,
): RefusalReason | undefined {
  const { struts, devices } = world;
  const line = segmentBetween(from, to);
  const isOwnJoint = (joint: number) => joint === from.joint || joint === to.joint;
  const blocks = (strut: number) =>
    !isOwnJoint(struts.a[strut]) &&
    !isOwnJoint(struts.b[strut]) &&
    materialOf(world, rules, strut).foreground;
  if (strutsCrossing(world, line).some(blocks)) return 'crosses-strut';
  for (let device = 0; device < devices.count; device++) {
    const centre = positionOfRow(devices, device);
    if (device !== leaving && cutsThroughDevice(line, centre, deviceKindOf(world, rules, device).radius))
      return 'crosses-device';
  }
  return undefined;
}

/** A strut may graze the outer quarter of a device, which is round only to the simulation. */
export function cutsThroughDevice(line: Segment, centre: Point, radius: Distance): boolean {
  return distanceToSegment(centre.x, centre.y, line) < radius - (radius >> 2);
}

/** Checks each end of a planned strut against all the other struts that would meet there. */
function whyJointsAreRefused(world: World, rules: Rules, planned: PlannedStrut, batch: PlannedStrut[]) {
  const { adjacency } = topologyOf(world, rules);
  const widest = cos(rules.constants.minJointAngle);
  const isAt = (end: StrutEnd, other: StrutEnd) =>
    other === end || (end.joint !== NO_ROW && other.joint === end.joint);
  for (const [end, far] of [
    [planned.from, planned.to],
    [planned.to, planned.from],
  ]) {
    const existing = end.joint === NO_ROW ? [] : strutsAtJoint(adjacency, end.joint);
    const neighbours = existing.map((strut) =>
      positionOfRow(world.nodes, otherJointOf(world, strut, end.joint)),
    );
    const mass =
      end.joint === NO_ROW ? { carried: 0, needed: 0 } : weighJoint(world, rules, adjacency, end.joint);
    for (const other of batch) {
      if (!isAt(end, other.from) && !isAt(end, other.to)) continue;
      addStrutToJointMass(mass, rules.materials[other.material], lengthOf(other));
      if (other !== planned) neighbours.push(isAt(end, other.from) ? other.to : other.from);
    }
    const cosineTo = ({ x, y }: Point) => cosineBetween(far.x - end.x, far.y - end.y, x - end.x, y - end.y);
    if (neighbours.some((neighbour) => cosineTo(neighbour) > widest)) return 'too-narrow';
    if (neighbours.length >= MAX_STRUTS_PER_JOINT) return 'at-capacity';
    if (!end.isFoundation && !isJointMassStable(rules, mass)) return 'unstable';
  }
  const isCrossedByOwn = batch.some(
    (other) =>
      [planned, other].every(({ material }) => rules.materials[material].foreground) &&
      ![other.from, other.to].some((end) => isAt(end, planned.from) || isAt(end, planned.to)) &&
      pathHitsSegmentAt(segmentBetween(planned.from, planned.to), segmentBetween(other.from, other.to)) !==
        NO_HIT,
  );
  return isCrossedByOwn ? 'crosses-strut' : undefined;
}
