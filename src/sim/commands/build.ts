import { span } from '../../fixed';
import { hasUnlocked, isFree } from '../devices/devices';
import type { MaterialIndex, Rules } from '../rules';
import { NO_ID, type Id } from '../state/ids';
import { NO_ROW, ownRowOf } from '../state/rows';
import type { World } from '../state/world';
import { frameOf } from '../structure/frame';
import { strutBetween } from '../structure/graph';
import { addStrutEnd, isStable, weighJoint } from '../structure/mass';
import { changeMaterial, materialOf, priceOfLength, strutLine } from '../structure/struts';
import type { Side } from '../teams';
import { planMembers, whyForegroundIsBlocked, type Member } from './blueprint';
import type { CommandOf } from './command';
import { endAtNode, snapEnd, whyEndIsRefused, type End } from './ends';
import type { Plan, Refusal } from './plan';

export function planBuild(world: World, rules: Rules, side: Side, command: CommandOf<'build'>): Plan {
  const { material } = command;
  if (!rules.materials[material]) return { refusal: 'unknown' };
  const resolve = (joint: Id, x: number, y: number) => {
    if (joint === NO_ID) return snapEnd(world, rules, side, { x, y });
    const node = ownRowOf(world.nodes, side, joint);
    return node === NO_ROW ? undefined : endAtNode(world, node);
  };
  const from = resolve(command.fromJoint, command.fromX, command.fromY);
  const to = resolve(command.toJoint, command.toX, command.toY);
  if (!from || !to) return { refusal: 'gone' };
  if (from.node === NO_ROW && !from.isFoundation) return { refusal: 'starts-in-air' };

  const existing = strutJoining(world, rules, from, to);
  if (existing !== NO_ROW) return planReplacement(world, rules, side, existing, material);
  return planMembers(world, rules, side, [
    { from, to, material, isLink: from.node !== NO_ROW && to.node !== NO_ROW },
  ]);
}

function strutJoining(world: World, rules: Rules, from: End, to: End): number {
  if (from.node === NO_ROW || to.node === NO_ROW) return NO_ROW;
  return strutBetween(world, frameOf(world, rules).adjacency, from.node, to.node);
}

export function planExtrude(world: World, rules: Rules, side: Side, command: CommandOf<'extrude'>): Plan {
  const { material, dx, dy } = command;
  if (!rules.materials[material]) return { refusal: 'unknown' };
  const strut = ownRowOf(world.struts, side, command.strut);
  if (strut === NO_ROW) return { refusal: 'gone' };
  if (rules.materials[material].tensionOnly || materialOf(world, rules, strut).tensionOnly) {
    return { refusal: 'cannot-extrude' };
  }

  const a = endAtNode(world, world.struts.a[strut]);
  const b = endAtNode(world, world.struts.b[strut]);
  const [farA, farB] = [a, b].map(({ x, y }) => snapEnd(world, rules, side, { x: x + dx, y: y + dy }));
  if ([farA, farB].some(({ node }) => node === a.node || node === b.node)) return { refusal: 'too-short' };
  // The shorter diagonal makes the fatter triangles.
  const [from, to] =
    span(farB.x - a.x, farB.y - a.y) <= span(farA.x - b.x, farA.y - b.y) ? [a, farB] : [b, farA];
  const box: Member[] = [
    { from: a, to: farA, material, isLink: farA.node !== NO_ROW },
    { from: b, to: farB, material, isLink: farB.node !== NO_ROW },
    { from: farA, to: farB, material, isLink: true },
    { from, to, material: rules.constants.diagonalMaterial, isLink: true },
  ];
  // Where both corners merge into one joint, the box is a triangle.
  const isTriangle = farA.node !== NO_ROW && farA.node === farB.node;
  const missing = box
    .slice(0, isTriangle ? 2 : 4)
    .filter((member) => strutJoining(world, rules, member.from, member.to) === NO_ROW);
  return missing.length === 0 ? { refusal: 'already-built' } : planMembers(world, rules, side, missing);
}

/** The new material is paid for in full, and takes its own time to finish. */
function planReplacement(
  world: World,
  rules: Rules,
  side: Side,
  strut: number,
  material: MaterialIndex,
): Plan {
  const { struts } = world;
  const { requires, buildTicks } = rules.materials[material];
  return {
    refusal: hasUnlocked(world, side, requires)
      ? whyNotReplaced(world, rules, side, strut, material)
      : 'locked',
    requires,
    price: priceOfLength(rules.materials[material], struts.restLength[strut]),
    struts: [{ line: strutLine(world, strut), material }],
    carryOut() {
      const replacing = 1 + struts.material[strut];
      changeMaterial(world, rules, strut, material);
      struts.replacing[strut] = replacing;
      struts.readyTick[strut] = world.tick + buildTicks;
    },
  };
}

/** Why a strut cannot be made of another material, whatever the price. */
export function whyNotReplaced(
  world: World,
  rules: Rules,
  side: Side,
  strut: number,
  material: MaterialIndex,
): Refusal | undefined {
  const { struts } = world;
  const [before, after] = [materialOf(world, rules, strut), rules.materials[material]];
  const restLength = struts.restLength[strut];
  const [a, b] = [endAtNode(world, struts.a[strut]), endAtNode(world, struts.b[strut])];
  if (before === after) return 'already-built';
  if (struts.burnTicks[strut] > 0) return 'on-fire';
  if (restLength < after.minLength) return 'too-short';
  if (restLength > Math.max(after.maxLength, after.maxLinkLength)) return 'too-long';
  if (!after.carriesDevices && !isFree(world, strut)) return 'carries-device';
  for (const { node, isFoundation } of [a, b]) {
    const mass = weighJoint(world, rules, frameOf(world, rules).adjacency, node);
    addStrutEnd(mass, before, restLength, -1);
    addStrutEnd(mass, after, restLength);
    if (!isFoundation && !isStable(rules, mass)) return 'unstable';
  }
  const comesForward = after.foreground && !before.foreground;
  return (
    whyEndIsRefused(world, rules, side, a) ??
    (comesForward ? whyForegroundIsBlocked(world, rules, a, b) : undefined)
  );
}
