import { hypot } from '../../fixed';
import type { Fort } from '../owners';
import type { Rules } from '../rules';
import { NO_ID, type Id } from '../state/ids';
import { NO_ROW, ownedRowWithId } from '../state/rows';
import type { World } from '../state/world';
import { topologyOf } from '../structure/topology';
import { strutBetween } from '../structure/graph';
import { materialOf } from '../structure/struts';
import { planNewStruts, type PlannedStrut } from './new-struts';
import type { CommandOf } from './command';
import { strutEndAtJoint, snapStrutEnd, type StrutEnd } from './strut-ends';
import type { CommandPlan } from './plan';
import { planMaterialChange } from './change-material';

export function planBuild(world: World, rules: Rules, fort: Fort, command: CommandOf<'build'>): CommandPlan {
  const { material } = command;
  if (!rules.materials[material]) return { refusal: 'unknown' };
  const resolve = (joint: Id, x: number, y: number) => {
    if (joint === NO_ID) return snapStrutEnd(world, rules, fort, { x, y });
    const node = ownedRowWithId(world.nodes, fort, joint);
    return node === NO_ROW ? undefined : strutEndAtJoint(world, node);
  };
  const from = resolve(command.fromJoint, command.fromX, command.fromY);
  const to = resolve(command.toJoint, command.toX, command.toY);
  if (!from || !to) return { refusal: 'gone' };
  if (from.node === NO_ROW && !from.isFoundation) return { refusal: 'starts-in-air' };

  const existing = strutJoining(world, rules, from, to);
  if (existing !== NO_ROW) return planMaterialChange(world, rules, fort, existing, material);
  return planNewStruts(world, rules, fort, [
    { from, to, material, isLink: from.node !== NO_ROW && to.node !== NO_ROW },
  ]);
}

function strutJoining(world: World, rules: Rules, from: StrutEnd, to: StrutEnd): number {
  if (from.node === NO_ROW || to.node === NO_ROW) return NO_ROW;
  return strutBetween(world, topologyOf(world, rules).adjacency, from.node, to.node);
}

export function planExtrude(
  world: World,
  rules: Rules,
  fort: Fort,
  command: CommandOf<'extrude'>,
): CommandPlan {
  const { material, dx, dy } = command;
  if (!rules.materials[material]) return { refusal: 'unknown' };
  const strut = ownedRowWithId(world.struts, fort, command.strut);
  if (strut === NO_ROW) return { refusal: 'gone' };
  if (rules.materials[material].tensionOnly || materialOf(world, rules, strut).tensionOnly) {
    return { refusal: 'cannot-extrude' };
  }

  const a = strutEndAtJoint(world, world.struts.a[strut]);
  const b = strutEndAtJoint(world, world.struts.b[strut]);
  const [farA, farB] = [a, b].map(({ x, y }) => snapStrutEnd(world, rules, fort, { x: x + dx, y: y + dy }));
  if ([farA, farB].some(({ node }) => node === a.node || node === b.node)) return { refusal: 'too-short' };
  // The shorter diagonal makes the fatter triangles.
  const [from, to] =
    hypot(farB.x - a.x, farB.y - a.y) <= hypot(farA.x - b.x, farA.y - b.y) ? [a, farB] : [b, farA];
  const box: PlannedStrut[] = [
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
  return missing.length === 0 ? { refusal: 'already-built' } : planNewStruts(world, rules, fort, missing);
}
