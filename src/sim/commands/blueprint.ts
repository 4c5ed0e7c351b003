// The rules for new struts, shared by every command that makes them.
import { between, cos, cosineBetween, distanceToSegment, MISS, span, sweepSegment } from '../../fixed';
import { vectorLength, type Distance, type Point, type Segment } from '../../fixed';
import { deviceOf, hasUnlocked } from '../devices/devices';
import { addPrices, FREE } from '../devices/economy';
import { sweepGround } from '../ground/queries';
import { CAPACITY, LONGEST_STRUT, MOST_STRUTS_AT_A_JOINT } from '../limits';
import type { Fort } from '../owners';
import type { MaterialIndex, Rules } from '../rules';
import { strutsCrossing } from '../space/nearby';
import { ROLE, type Id } from '../state/ids';
import { addRow, countOwned, NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { frameOf } from '../structure/frame';
import { farEnd, strutsAt } from '../structure/graph';
import { addStrutEnd, isStable, weighJoint } from '../structure/mass';
import { addStrut, longestLinkOf, materialOf, priceOfLength } from '../structure/struts';
import { endAtNode, whyEndIsRefused, type End } from './ends';
import type { Plan, Refusal } from './plan';

/** A strut to be built. Members that share a new joint share its `End` object. */
export interface Member {
  readonly from: End;
  readonly to: End;
  readonly material: MaterialIndex;
  /** Whether it may be as long as a link between existing joints. */
  readonly isLink: boolean;
}

export function planMembers(world: World, rules: Rules, fort: Fort, members: readonly Member[]): Plan {
  const newEnds = [...new Set(members.flatMap(({ from, to }) => [from, to]))].filter(
    (end) => end.node === NO_ROW,
  );
  const requires = members
    .map(({ material }) => rules.materials[material].requires)
    .find((device) => !hasUnlocked(world, fort, device));

  let refusal: Refusal | undefined = requires === undefined ? undefined : 'locked';
  for (const member of members) refusal ??= whyMemberIsRefused(world, rules, fort, member);
  for (const member of members) refusal ??= whyJointsAreRefused(world, rules, member, members);
  const isFull =
    countOwned(world.struts, fort) + members.length > CAPACITY.struts ||
    countOwned(world.nodes, fort) + newEnds.length > CAPACITY.nodes;
  if (isFull) refusal ??= 'at-capacity';

  return {
    refusal,
    requires,
    price: members
      .map((member) => priceOfLength(rules.materials[member.material], lengthOf(member)))
      .reduce(addPrices, FREE),
    struts: members.map(({ from, to, material }) => ({ line: between(from, to), material })),
    carryOut: (commandId) => erect(world, rules, fort, members, newEnds, commandId),
  };
}

/** The rest length that it would have; anything out of reach counts as just too long. */
function lengthOf({ from, to }: Member): Distance {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return span(dx, dy) >= LONGEST_STRUT ? LONGEST_STRUT : vectorLength(dx, dy);
}

function whyMemberIsRefused(world: World, rules: Rules, fort: Fort, member: Member): Refusal | undefined {
  const { from, to } = member;
  const material = rules.materials[member.material];
  const { minLength, maxLength, foreground } = material;
  const length = lengthOf(member);
  if (length < minLength) return 'too-short';
  if (length > (member.isLink ? longestLinkOf(material) : maxLength)) return 'too-long';
  const refusal = whyEndIsRefused(world, rules, fort, from) ?? whyEndIsRefused(world, rules, fort, to);
  if (refusal) return refusal;
  // Lifted a little, so that a floor may lie on uneven ground.
  const lift = rules.constants.snapDistance;
  const lifted = { ax: from.x, ay: from.y + lift, bx: to.x, by: to.y + lift };
  if (sweepGround(rules.map, lifted) !== MISS) return 'underground';
  return foreground ? whyForegroundIsBlocked(world, rules, from, to) : undefined;
}

/** Bracing and rope pass behind anything. A foreground strut may cross no other, and no device but one that is `leaving`. */
export function whyForegroundIsBlocked(
  world: World,
  rules: Rules,
  from: End,
  to: End,
  leaving = NO_ROW,
): Refusal | undefined {
  const { struts, devices } = world;
  const line = between(from, to);
  const isCrossed = strutsCrossing(world, line).some((strut) => {
    const sharesJoint = [from.node, to.node].some(
      (node) => node === struts.a[strut] || node === struts.b[strut],
    );
    return !sharesJoint && materialOf(world, rules, strut).foreground;
  });
  if (isCrossed) return 'crosses-strut';
  for (let device = 0; device < devices.count; device++) {
    const centre = { x: devices.x[device], y: devices.y[device] };
    if (device !== leaving && cutsThrough(line, centre, deviceOf(world, rules, device).radius))
      return 'crosses-device';
  }
  return undefined;
}

/** A strut may graze the outer quarter of a device, which is round only to the simulation. */
export function cutsThrough(line: Segment, centre: Point, radius: Distance): boolean {
  return distanceToSegment(centre.x, centre.y, line) < radius - (radius >> 2);
}

/** Checks each end of `member` against all else that would meet there. */
function whyJointsAreRefused(world: World, rules: Rules, member: Member, members: readonly Member[]) {
  const { adjacency } = frameOf(world, rules);
  const widest = cos(rules.constants.minJointAngle);
  const isAt = (end: End, other: End) => other === end || (end.node !== NO_ROW && other.node === end.node);
  for (const [end, far] of [
    [member.from, member.to],
    [member.to, member.from],
  ]) {
    const existing = end.node === NO_ROW ? [] : strutsAt(adjacency, end.node);
    const neighbours: Point[] = existing.map((strut) => endAtNode(world, farEnd(world, strut, end.node)));
    const mass =
      end.node === NO_ROW ? { carried: 0, needed: 0 } : weighJoint(world, rules, adjacency, end.node);
    for (const other of members) {
      if (!isAt(end, other.from) && !isAt(end, other.to)) continue;
      addStrutEnd(mass, rules.materials[other.material], lengthOf(other));
      if (other !== member) neighbours.push(isAt(end, other.from) ? other.to : other.from);
    }
    if (
      neighbours.some(
        ({ x, y }) => cosineBetween(far.x - end.x, far.y - end.y, x - end.x, y - end.y) > widest,
      )
    ) {
      return 'too-narrow';
    }
    if (neighbours.length >= MOST_STRUTS_AT_A_JOINT) return 'at-capacity';
    if (!end.isFoundation && !isStable(rules, mass)) return 'unstable';
  }
  const isCrossedByOwn = members.some(
    (other) =>
      [member, other].every(({ material }) => rules.materials[material].foreground) &&
      ![other.from, other.to].some((end) => isAt(end, member.from) || isAt(end, member.to)) &&
      sweepSegment(between(member.from, member.to), between(other.from, other.to)) !== MISS,
  );
  return isCrossedByOwn ? 'crosses-strut' : undefined;
}

function erect(
  world: World,
  rules: Rules,
  fort: Fort,
  members: readonly Member[],
  newEnds: End[],
  commandId: Id,
) {
  const newRows = newEnds.map(({ x, y, isFoundation }, at) =>
    addRow(world.nodes, {
      id: commandId + ROLE.node + at,
      fort: fort,
      x,
      y,
      foundation: Number(isFoundation),
    }),
  );
  const rowOfEnd = (end: End) => (end.node === NO_ROW ? newRows[newEnds.indexOf(end)] : end.node);
  members.forEach(({ from, to, material }, at) => {
    const { buildTicks } = rules.materials[material];
    addStrut(world, rules, {
      id: commandId + ROLE.strut + at,
      a: rowOfEnd(from),
      b: rowOfEnd(to),
      material,
      buildTicks,
    });
  });
}
