import { ONE, scale } from '../../fixed';
import { hasUnlocked, hasNoDevice } from '../devices/devices';
import { addPrices, ZERO_PRICE } from '../devices/economy';
import { refundFor, strutPiece } from '../devices/repair';
import type { Fort } from '../owners';
import type { MaterialIndex, Price, Rules } from '../rules';
import type { World } from '../state/world';
import { topologyOf } from '../structure/topology';
import { addStrutToJointMass, isJointMassStable, weighJoint } from '../structure/mass';
import { changeMaterial, maxLinkLengthOf, materialOf, priceOfLength } from '../structure/struts';
import { strutLine, switchOffStrut } from '../structure/struts';
import { formerMaterial, isNewStrutAttacked, isStrutInUse, markOpeningUsed } from '../structure/unfinished';
import { whyForegroundIsBlocked } from './new-struts';
import { strutEndAtJoint, whyStrutEndIsRefused } from './strut-ends';
import type { CommandPlan, RefusalReason } from './plan';

/**
 * The new material is paid for in full, and takes its own time to finish. Changing one's mind before then
 * refunds the unfinished material, and going back to the former one costs nothing, unless it is in use.
 */
export function planMaterialChange(
  world: World,
  rules: Rules,
  fort: Fort,
  strut: number,
  material: MaterialIndex,
): CommandPlan {
  const { struts, tick } = world;
  const { requires, buildTicks, shield, upkeep } = rules.materials[material];
  const isGoingBack = material === formerMaterial(world, strut);
  const price = isGoingBack ? ZERO_PRICE : priceOfLength(rules.materials[material], struts.restLength[strut]);
  const isAllowed = isGoingBack || hasUnlocked(world, fort, requires);
  return {
    refusal: isAllowed ? whyNotReplaced(world, rules, fort, strut, material) : 'locked',
    requires,
    price: addPrices(price, refundOfUnfinished(world, rules, strut)),
    struts: [{ line: strutLine(world, strut), material }],
    carryOut() {
      const replacing = tick < struts.readyTick[strut] ? struts.replacing[strut] : 1 + struts.material[strut];
      markOpeningUsed(world, strut);
      changeMaterial(world, rules, strut, material);
      struts.replacing[strut] = isGoingBack ? 0 : replacing;
      struts.readyTick[strut] = isGoingBack ? tick : tick + buildTicks;
      // It starts up again, or a shield could be swapped out to save its upkeep, and back when it is needed.
      if (isGoingBack && (shield || upkeep > 0)) switchOffStrut(world, strut, rules.constants.shieldOffTicks);
    },
  };
}

function refundOfUnfinished(world: World, rules: Rules, strut: number): Price {
  if (world.tick >= world.struts.readyTick[strut]) return ZERO_PRICE;
  const piece = strutPiece(world, rules, strut);
  if (formerMaterial(world, strut) === undefined) return refundFor(piece, ONE);
  // A replacement was paid for in full however damaged the strut was, and the damage stays with the strut.
  return { metal: -piece.price.metal, energy: -piece.price.energy };
}

/** Why a strut cannot be made of another material, whatever the price. */
function whyNotReplaced(
  world: World,
  rules: Rules,
  fort: Fort,
  strut: number,
  material: MaterialIndex,
): RefusalReason | undefined {
  const { struts } = world;
  const [before, after] = [materialOf(world, rules, strut), rules.materials[material]];
  const restLength = struts.restLength[strut];
  const [a, b] = [strutEndAtJoint(world, struts.a[strut]), strutEndAtJoint(world, struts.b[strut])];
  const isCheaper = after.metal < before.metal || after.energy < before.energy;
  if (isStrutInUse(world, strut) || (isCheaper && isNewStrutAttacked(world, strut))) return 'in-use';
  if (before === after) return 'already-built';
  if (struts.burnTicks[strut] > 0) return 'on-fire';
  if (restLength < after.minLength) return 'too-short';
  if (restLength > maxLinkLengthOf(after)) return 'too-long';
  // Wood in place of a slack or a stretched rope would snap as soon as it was paid for.
  if (!after.tensionOnly && struts.length[strut] < scale(restLength, after.maxCompression))
    return 'too-short';
  if (struts.length[strut] > scale(restLength, after.maxExpansion)) return 'too-long';
  if (!after.carriesDevices && !hasNoDevice(world, strut)) return 'carries-device';
  for (const { node, isFoundation } of [a, b]) {
    const mass = weighJoint(world, rules, topologyOf(world, rules).adjacency, node);
    addStrutToJointMass(mass, before, restLength, -1);
    addStrutToJointMass(mass, after, restLength);
    if (!isFoundation && !isJointMassStable(rules, mass)) return 'unstable';
  }
  const comesForward = after.foreground && !before.foreground;
  return (
    whyStrutEndIsRefused(world, rules, fort, a) ??
    (comesForward ? whyForegroundIsBlocked(world, rules, a, b) : undefined)
  );
}
