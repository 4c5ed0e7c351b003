import { ONE, scale } from '../../fixed';
import { strutHasNoDevice, hasUnlocked } from '../devices/devices';
import { addPrices, negatePrice, ZERO_PRICE } from '../devices/economy';
import { refundFor, strutPiece } from '../devices/repair';
import type { CommandPlan, Fort, Material, MaterialKindIndex, Price, Rules, World } from '../model';
import { addStrutToJointMass, isJointMassStable, topologyOf, weighJoint } from '../structure';
import {
  changeMaterial,
  materialOf,
  maxStrutLengthBetweenJoints,
  priceOfLength,
  strutLine,
  openDoorOrDropShield,
} from '../structure/struts';
import {
  formerMaterialOf,
  wasUnfinishedStrutAttacked,
  isUnfinishedStrutUsed,
  keepStrutOpenOnUndo,
} from '../structure/unfinished';
import { whyForegroundIsBlocked } from './new-struts';
import { makeStrutEndAtJoint, whyStrutEndIsRefused } from './strut-ends';

/**
 * Plans a change of a strut's material. The new one is paid for in full, and takes its own time to finish. Until then
 * another change refunds it, and going back to the former material is free, unless the strut is in use.
 */
export function planMaterialChange(
  world: World,
  rules: Rules,
  fort: Fort,
  strut: number,
  material: MaterialKindIndex,
): CommandPlan {
  const { struts, tick } = world;
  const after = rules.materials[material];
  const { requires, buildTicks, shield, upkeep } = after;
  const isGoingBack = material === formerMaterialOf(world, strut);
  const price = isGoingBack ? ZERO_PRICE : priceOfLength(after, struts.restLength[strut]);
  const isAllowed = isGoingBack || hasUnlocked(world, fort, requires);
  return {
    refusal: isAllowed ? whyNotReplaced(world, rules, fort, strut, after) : 'locked',
    requires,
    price: addPrices(price, refundOfUnfinished(world, rules, strut)),
    struts: [{ line: strutLine(world, strut), material }],
    carryOut() {
      const replacing = tick < struts.readyTick[strut] ? struts.replacing[strut] : 1 + struts.material[strut];
      keepStrutOpenOnUndo(world, strut);
      changeMaterial(world, rules, strut, material);
      struts.replacing[strut] = isGoingBack ? 0 : replacing;
      struts.readyTick[strut] = isGoingBack ? tick : tick + buildTicks;
      // A restored shield must restart, or it could be swapped out to save its upkeep and swapped back when needed.
      if (isGoingBack && (shield || upkeep > 0))
        openDoorOrDropShield(world, strut, rules.constants.shieldOffTicks);
    },
  };
}

function refundOfUnfinished(world: World, rules: Rules, strut: number): Price {
  if (world.tick >= world.struts.readyTick[strut]) return ZERO_PRICE;
  const piece = strutPiece(world, rules, strut);
  if (formerMaterialOf(world, strut) === undefined) return refundFor(piece, ONE);
  // A replacement was paid for in full however damaged the strut was, and the damage stays with the strut.
  return negatePrice(piece.price);
}

/** Why a strut cannot be made of another material, whatever the price. */
function whyNotReplaced(world: World, rules: Rules, fort: Fort, strut: number, after: Material) {
  const { struts } = world;
  const before = materialOf(world, rules, strut);
  const restLength = struts.restLength[strut];
  const [a, b] = [makeStrutEndAtJoint(world, struts.a[strut]), makeStrutEndAtJoint(world, struts.b[strut])];
  const isCheaper = after.metal < before.metal || after.energy < before.energy;
  if (isUnfinishedStrutUsed(world, strut) || (isCheaper && wasUnfinishedStrutAttacked(world, strut)))
    return 'in-use';
  if (before === after) return 'already-built';
  if (struts.burnTicks[strut] > 0) return 'on-fire';
  if (restLength < after.minLength) return 'too-short';
  if (restLength > maxStrutLengthBetweenJoints(after)) return 'too-long';
  // Wood in place of a slack or a stretched rope would snap as soon as it was paid for.
  if (!after.tensionOnly && struts.length[strut] < scale(restLength, after.maxCompression))
    return 'too-short';
  if (struts.length[strut] > scale(restLength, after.maxExpansion)) return 'too-long';
  if (!after.carriesDevices && !strutHasNoDevice(world, strut)) return 'carries-device';
  for (const { joint, isFoundation } of [a, b]) {
    const mass = weighJoint(world, rules, topologyOf(world, rules).adjacency, joint);
    addStrutToJointMass(mass, before, restLength, -1);
    addStrutToJointMass(mass, after, restLength);
    if (!isFoundation && !isJointMassStable(rules, mass)) return 'unstable';
  }
  const movesToForeground = after.foreground && !before.foreground;
  return (
    whyStrutEndIsRefused(world, rules, fort, a) ??
    (movesToForeground ? whyForegroundIsBlocked(world, rules, a, b) : undefined)
  );
}
