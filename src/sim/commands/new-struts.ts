// The rules for new struts, shared by every command that makes them.
import {
  segmentBetween,
  cos,
  cosineBetween,
  distanceToSegment,
  NO_HIT,
  hypot,
  sweepSegment,
} from '../../fixed';
import { vectorLength, type Distance, type Point, type Segment } from '../../fixed';
import { deviceOf, hasUnlocked } from '../devices/devices';
import { addPrices, ZERO_PRICE } from '../devices/economy';
import { sweepGround } from '../ground/queries';
import { FORT_CAPACITY, MAX_STRUT_LENGTH, MAX_STRUTS_PER_JOINT } from '../limits';
import type { Fort } from '../owners';
import type { MaterialIndex, Rules } from '../rules';
import { strutsCrossing } from '../space/nearby';
import { ID_ROLE, type Id } from '../state/ids';
import { addRow, countOwned, NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { topologyOf } from '../structure/topology';
import { otherJointOf, strutsAt } from '../structure/graph';
import { addStrutToJointMass, isJointMassStable, weighJoint } from '../structure/mass';
import { addStrut, maxLinkLengthOf, materialOf, priceOfLength } from '../structure/struts';
import { strutEndAtJoint, whyStrutEndIsRefused, type StrutEnd } from './strut-ends';
import type { CommandPlan, RefusalReason } from './plan';

/** A strut to be built. Members that share a new joint share its `StrutEnd` object. */
export interface PlannedStrut {
  readonly from: StrutEnd;
  readonly to: StrutEnd;
  readonly material: MaterialIndex;
  /** Whether it may be as long as a link between existing joints. */
  readonly isLink: boolean;
}

export function planNewStruts(
  world: World,
  rules: Rules,
  fort: Fort,
  members: readonly PlannedStrut[],
): CommandPlan {
  const newEnds = [...new Set(members.flatMap(({ from, to }) => [from, to]))].filter(
    (end) => end.node === NO_ROW,
  );
  const requires = members
    .map(({ material }) => rules.materials[material].requires)
    .find((device) => !hasUnlocked(world, fort, device));

  let refusal: RefusalReason | undefined = requires === undefined ? undefined : 'locked';
  for (const member of members) refusal ??= whyMemberIsRefused(world, rules, fort, member);
  for (const member of members) refusal ??= whyJointsAreRefused(world, rules, member, members);
  const isFull =
    countOwned(world.struts, fort) + members.length > FORT_CAPACITY.struts ||
    countOwned(world.nodes, fort) + newEnds.length > FORT_CAPACITY.nodes;
  if (isFull) refusal ??= 'at-capacity';

  return {
    refusal,
    requires,
    price: members
      .map((member) => priceOfLength(rules.materials[member.material], lengthOf(member)))
      .reduce(addPrices, ZERO_PRICE),
    struts: members.map(({ from, to, material }) => ({ line: segmentBetween(from, to), material })),
    carryOut: (commandId) => erect(world, rules, fort, members, newEnds, commandId),
  };
}

/** The rest length that it would have; anything out of reach counts as just too long. */
function lengthOf({ from, to }: PlannedStrut): Distance {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return hypot(dx, dy) >= MAX_STRUT_LENGTH ? MAX_STRUT_LENGTH : vectorLength(dx, dy);
}

function whyMemberIsRefused(
  world: World,
  rules: Rules,
  fort: Fort,
  member: PlannedStrut,
): RefusalReason | undefined {
  const { from, to } = member;
  const material = rules.materials[member.material];
  const { minLength, maxLength, foreground } = material;
  const length = lengthOf(member);
  if (length < minLength) return 'too-short';
  if (length > (member.isLink ? maxLinkLengthOf(material) : maxLength)) return 'too-long';
  const refusal =
    whyStrutEndIsRefused(world, rules, fort, from) ?? whyStrutEndIsRefused(world, rules, fort, to);
  if (refusal) return refusal;
  // Lifted a little, so that a floor may lie on uneven ground.
  const lift = rules.constants.snapDistance;
  const lifted = { ax: from.x, ay: from.y + lift, bx: to.x, by: to.y + lift };
  if (sweepGround(rules.map, lifted) !== NO_HIT) return 'underground';
  return foreground ? whyForegroundIsBlocked(world, rules, from, to) : undefined;
}

/** Bracing and rope pass behind anything. A foreground strut may cross no other, and no device but one that is `leaving`. */
export function whyForegroundIsBlocked(
  world: World,
  rules: Rules,
  from: StrutEnd,
  to: StrutEnd,
  leaving = NO_ROW,
): RefusalReason | undefined {
  const { struts, devices } = world;
  const line = segmentBetween(from, to);
  const isCrossed = strutsCrossing(world, line).some((strut) => {
    const sharesJoint = [from.node, to.node].some(
      (node) => node === struts.a[strut] || node === struts.b[strut],
    );
    return !sharesJoint && materialOf(world, rules, strut).foreground;
  });
  if (isCrossed) return 'crosses-strut';
  for (let device = 0; device < devices.count; device++) {
    const centre = { x: devices.x[device], y: devices.y[device] };
    if (device !== leaving && cutsThroughDevice(line, centre, deviceOf(world, rules, device).radius))
      return 'crosses-device';
  }
  return undefined;
}

/** A strut may graze the outer quarter of a device, which is round only to the simulation. */
export function cutsThroughDevice(line: Segment, centre: Point, radius: Distance): boolean {
  return distanceToSegment(centre.x, centre.y, line) < radius - (radius >> 2);
}

/** Checks each end of `member` against all else that would meet there. */
function whyJointsAreRefused(
  world: World,
  rules: Rules,
  member: PlannedStrut,
  members: readonly PlannedStrut[],
) {
  const { adjacency } = topologyOf(world, rules);
  const widest = cos(rules.constants.minJointAngle);
  const isAt = (end: StrutEnd, other: StrutEnd) =>
    other === end || (end.node !== NO_ROW && other.node === end.node);
  for (const [end, far] of [
    [member.from, member.to],
    [member.to, member.from],
  ]) {
    const existing = end.node === NO_ROW ? [] : strutsAt(adjacency, end.node);
    const neighbours: Point[] = existing.map((strut) =>
      strutEndAtJoint(world, otherJointOf(world, strut, end.node)),
    );
    const mass =
      end.node === NO_ROW ? { carried: 0, needed: 0 } : weighJoint(world, rules, adjacency, end.node);
    for (const other of members) {
      if (!isAt(end, other.from) && !isAt(end, other.to)) continue;
      addStrutToJointMass(mass, rules.materials[other.material], lengthOf(other));
      if (other !== member) neighbours.push(isAt(end, other.from) ? other.to : other.from);
    }
    if (
      neighbours.some(
        ({ x, y }) => cosineBetween(far.x - end.x, far.y - end.y, x - end.x, y - end.y) > widest,
      )
    ) {
      return 'too-narrow';
    }
    if (neighbours.length >= MAX_STRUTS_PER_JOINT) return 'at-capacity';
    if (!end.isFoundation && !isJointMassStable(rules, mass)) return 'unstable';
  }
  const isCrossedByOwn = members.some(
    (other) =>
      [member, other].every(({ material }) => rules.materials[material].foreground) &&
      ![other.from, other.to].some((end) => isAt(end, member.from) || isAt(end, member.to)) &&
      sweepSegment(segmentBetween(member.from, member.to), segmentBetween(other.from, other.to)) !== NO_HIT,
  );
  return isCrossedByOwn ? 'crosses-strut' : undefined;
}

function erect(
  world: World,
  rules: Rules,
  fort: Fort,
  members: readonly PlannedStrut[],
  newEnds: StrutEnd[],
  commandId: Id,
) {
  const newRows = newEnds.map(({ x, y, isFoundation }, at) =>
    addRow(world.nodes, {
      id: commandId + ID_ROLE.node + at,
      fort: fort,
      x,
      y,
      foundation: Number(isFoundation),
    }),
  );
  const rowOfEnd = (end: StrutEnd) => (end.node === NO_ROW ? newRows[newEnds.indexOf(end)] : end.node);
  members.forEach(({ from, to, material }, at) => {
    const { buildTicks } = rules.materials[material];
    addStrut(world, rules, {
      id: commandId + ID_ROLE.strut + at,
      a: rowOfEnd(from),
      b: rowOfEnd(to),
      material,
      buildTicks,
    });
  });
}
