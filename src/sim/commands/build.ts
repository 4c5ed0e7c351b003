import { span } from '../../fixed';
import type { Fort } from '../owners';
import type { Rules } from '../rules';
import { NO_ID, type Id } from '../state/ids';
import { NO_ROW, ownRowOf } from '../state/rows';
import type { World } from '../state/world';
import { frameOf } from '../structure/frame';
import { strutBetween } from '../structure/graph';
import { materialOf } from '../structure/struts';
import { planMembers, type Member } from './blueprint';
import type { CommandOf } from './command';
import { endAtNode, snapEnd, type End } from './ends';
import type { Plan } from './plan';
import { planReplacement } from './replace';

export function planBuild(world: World, rules: Rules, fort: Fort, command: CommandOf<'build'>): Plan {
  const { material } = command;
  if (!rules.materials[material]) return { refusal: 'unknown' };
  const resolve = (joint: Id, x: number, y: number) => {
    if (joint === NO_ID) return snapEnd(world, rules, fort, { x, y });
    const node = ownRowOf(world.nodes, fort, joint);
    return node === NO_ROW ? undefined : endAtNode(world, node);
  };
  const from = resolve(command.fromJoint, command.fromX, command.fromY);
  const to = resolve(command.toJoint, command.toX, command.toY);
  if (!from || !to) return { refusal: 'gone' };
  if (from.node === NO_ROW && !from.isFoundation) return { refusal: 'starts-in-air' };

  const existing = strutJoining(world, rules, from, to);
  if (existing !== NO_ROW) return planReplacement(world, rules, fort, existing, material);
  return planMembers(world, rules, fort, [
    { from, to, material, isLink: from.node !== NO_ROW && to.node !== NO_ROW },
  ]);
}

function strutJoining(world: World, rules: Rules, from: End, to: End): number {
  if (from.node === NO_ROW || to.node === NO_ROW) return NO_ROW;
  return strutBetween(world, frameOf(world, rules).adjacency, from.node, to.node);
}

export function planExtrude(world: World, rules: Rules, fort: Fort, command: CommandOf<'extrude'>): Plan {
  const { material, dx, dy } = command;
  if (!rules.materials[material]) return { refusal: 'unknown' };
  const strut = ownRowOf(world.struts, fort, command.strut);
  if (strut === NO_ROW) return { refusal: 'gone' };
  if (rules.materials[material].tensionOnly || materialOf(world, rules, strut).tensionOnly) {
    return { refusal: 'cannot-extrude' };
  }

  const a = endAtNode(world, world.struts.a[strut]);
  const b = endAtNode(world, world.struts.b[strut]);
  const [farA, farB] = [a, b].map(({ x, y }) => snapEnd(world, rules, fort, { x: x + dx, y: y + dy }));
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
  return missing.length === 0 ? { refusal: 'already-built' } : planMembers(world, rules, fort, missing);
}
