import { clamp, fractionOf, KILOGRAM, METRE, METRE_PER_SECOND, ONE, scale, vectorLength } from '../../fixed';
import type { UnitVector, Distance, Fraction, Impulse, Segment, Ticks } from '../../fixed';
import { addRow, MAX_JOINT_SPEED } from '../model';
import type { Id, Material, MaterialKindIndex, Price, Rules, World } from '../model';
import { topologyOf } from './topology';

export function strutLine({ nodes, struts }: World, strut: number): Segment {
  const a = struts.a[strut];
  const b = struts.b[strut];
  return { ax: nodes.x[a], ay: nodes.y[a], bx: nodes.x[b], by: nodes.y[b] };
}

export function materialOf({ struts }: World, rules: Rules, strut: number): Material {
  return rules.materials[struts.material[strut]];
}

/** The longest strut of a material between two joints that already stand. */
export function maxStrutLengthBetweenJoints({ maxLength, maxLinkLength }: Material): Distance {
  return Math.max(maxLength, maxLinkLength);
}

export function priceOfLength({ metal, energy }: Price, length: number): Price {
  const metres = fractionOf(length, METRE);
  return { metal: scale(metal, metres), energy: scale(energy, metres) };
}

/** How near a strut is to snapping: from -ONE, crushed, through 0 to ONE, torn. */
export function stressOf(world: World, rules: Rules, strut: number): Fraction {
  const { shortest, longest } = topologyOf(world, rules);
  const restLength = world.struts.restLength[strut];
  const stretch = world.struts.length[strut] - restLength;
  if (stretch < 0 && materialOf(world, rules, strut).tensionOnly) return 0;
  const room = stretch < 0 ? restLength - shortest[strut] : longest[strut] - restLength;
  return clamp(fractionOf(stretch, Math.max(room, 1)), -ONE, ONE);
}

/** Joins two joints with a strut at rest. */
export function addStrut(
  world: World,
  rules: Rules,
  strut: { id: Id; a: number; b: number; material: MaterialKindIndex; buildTicks: Ticks },
): void {
  const { id, a, b, material, buildTicks } = strut;
  const { nodes, tick } = world;
  const builtX = nodes.x[b] - nodes.x[a];
  const builtY = nodes.y[b] - nodes.y[a];
  const length = vectorLength(builtX, builtY);
  addRow(world.struts, {
    id,
    fort: nodes.fort[a],
    a,
    b,
    material,
    restLength: length,
    length,
    builtX,
    builtY,
    graceEndTick: tick + rules.physics.graceTicks,
    readyTick: tick + buildTicks,
    hp: rules.materials[material].hitPoints,
  });
  world.structureChanged();
}

/** Changes a strut's material. It keeps its share of health and its timers, so a swap repairs and resets nothing. */
export function changeMaterial(world: World, rules: Rules, strut: number, material: MaterialKindIndex): void {
  const { struts } = world;
  const health = fractionOf(struts.hp[strut], materialOf(world, rules, strut).hitPoints);
  struts.material[strut] = material;
  struts.hp[strut] = Math.max(1, scale(rules.materials[material].hitPoints, health));
  world.structureChanged();
}

/** Whether a strut is an open door or a shield that is off. Under another material its timer runs on, unused. */
export function isStrutSwitchedOff(world: World, rules: Rules, strut: number): boolean {
  if (world.tick >= world.struts.holeEndTick[strut]) return false;
  const { door, shield, upkeep } = materialOf(world, rules, strut);
  return door || shield || upkeep > 0;
}

/** Opens a door, or drops a shield, for at least that long from now. */
export function openDoorOrDropShield({ struts, tick }: World, strut: number, ticks: Ticks): void {
  struts.holeEndTick[strut] = Math.max(struts.holeEndTick[strut], tick + ticks);
}

/** Gives a joint an impulse in a direction. A foundation does not move. */
export function applyJointImpulse(
  world: World,
  rules: Rules,
  joint: number,
  impulse: Impulse,
  towards: UnitVector,
): void {
  const { nodes } = world;
  if (nodes.foundation[joint] !== 0) return;
  const mass = topologyOf(world, rules).masses[joint];
  const gained = Math.min(Math.trunc((impulse * KILOGRAM * METRE_PER_SECOND) / mass), MAX_JOINT_SPEED);
  nodes.vx[joint] = clamp(nodes.vx[joint] + scale(gained, towards.x), -MAX_JOINT_SPEED, MAX_JOINT_SPEED);
  nodes.vy[joint] = clamp(nodes.vy[joint] + scale(gained, towards.y), -MAX_JOINT_SPEED, MAX_JOINT_SPEED);
}
