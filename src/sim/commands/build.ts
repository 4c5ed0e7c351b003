import { hypot } from '../../fixed';
import { NO_ID, NO_ROW, fortRowWithId } from '../model';
import type { CommandPlanner, Id, Rules, World } from '../model';
import { materialOf, strutBetween, topologyOf } from '../structure';
import { planMaterialChange } from './change-material';
import { planNewStruts, type PlannedStrut } from './new-struts';
import { snapStrutEnd, makeStrutEndAtJoint, type StrutEnd } from './strut-ends';

export const planBuild: CommandPlanner<'build'> = (world, rules, fort, command) => {
  const { material } = command;
  if (!rules.materials[material]) return { refusal: 'unknown' };
  const resolve = (id: Id, x: number, y: number) => {
    if (id === NO_ID) return snapStrutEnd(world, rules, fort, { x, y });
    const joint = fortRowWithId(world.nodes, fort, id);
    return joint === NO_ROW ? undefined : makeStrutEndAtJoint(world, joint);
  };
  const from = resolve(command.fromJoint, command.fromX, command.fromY);
  const to = resolve(command.toJoint, command.toX, command.toY);
  if (!from || !to) return { refusal: 'gone' };
  if (from.joint === NO_ROW && !from.isFoundation) return { refusal: 'starts-in-air' };

  const existing = strutJoining(world, rules, from, to);
  if (existing !== NO_ROW) return planMaterialChange(world, rules, fort, existing, material);
  return planNewStruts(world, rules, fort, [
    { from, to, material, isLink: from.joint !== NO_ROW && to.joint !== NO_ROW },
  ]);
};

function strutJoining(world: World, rules: Rules, from: StrutEnd, to: StrutEnd): number {
  if (from.joint === NO_ROW || to.joint === NO_ROW) return NO_ROW;
  return strutBetween(world, topologyOf(world, rules).adjacency, from.joint, to.joint);
}

export const planExtrude: CommandPlanner<'extrude'> = (world, rules, fort, command) => {
  const { material, dx, dy } = command;
  if (!rules.materials[material]) return { refusal: 'unknown' };
  const strut = fortRowWithId(world.struts, fort, command.strut);
  if (strut === NO_ROW) return { refusal: 'gone' };
  if (rules.materials[material].tensionOnly || materialOf(world, rules, strut).tensionOnly) {
    return { refusal: 'cannot-extrude' };
  }

  const a = makeStrutEndAtJoint(world, world.struts.a[strut]);
  const b = makeStrutEndAtJoint(world, world.struts.b[strut]);
  const [farA, farB] = [a, b].map(({ x, y }) => snapStrutEnd(world, rules, fort, { x: x + dx, y: y + dy }));
  if ([farA, farB].some(({ joint }) => joint === a.joint || joint === b.joint))
    return { refusal: 'too-short' };
  // The shorter diagonal makes the fatter triangles.
  const [from, to] =
    hypot(farB.x - a.x, farB.y - a.y) <= hypot(farA.x - b.x, farA.y - b.y) ? [a, farB] : [b, farA];
  const box: PlannedStrut[] = [
    { from: a, to: farA, material, isLink: farA.joint !== NO_ROW },
    { from: b, to: farB, material, isLink: farB.joint !== NO_ROW },
    { from: farA, to: farB, material, isLink: true },
    { from, to, material: rules.constants.diagonalMaterial, isLink: true },
  ];
  // Where both corners merge into one joint, the box is a triangle.
  const isTriangle = farA.joint !== NO_ROW && farA.joint === farB.joint;
  const missing = box
    .slice(0, isTriangle ? 2 : 4)
    .filter((planned) => strutJoining(world, rules, planned.from, planned.to) === NO_ROW);
  return missing.length === 0 ? { refusal: 'already-built' } : planNewStruts(world, rules, fort, missing);
};
