import { ONE, fractionOf, hypot, type Fraction } from '../fixed';
import { deviceCentre, deviceOf, materialOf, strutLine, type Id } from '../sim';
import type { Sight } from './sight';

/** Scratches are left for later, since each sweep mends only so many pieces. */
const WORTH_MENDING: Fraction = ONE / 16;

/** The pieces that need repair, most urgent first: fires, then the worst damage, nearest the reactor first. */
export function findDamage(sight: Sight): Id[] {
  const { world, rules, fort } = sight;
  const { struts, devices } = world;
  const [reactor] = sight.ownWith('reactor');
  const needs: { piece: Id; urgency: number }[] = [];

  for (let strut = 0; strut < struts.count; strut++) {
    if (struts.fort[strut] !== fort || struts.repairTicks[strut] > 0) continue;
    const harm = ONE - fractionOf(struts.hp[strut], materialOf(world, rules, strut).hitPoints);
    const isBurning = struts.burnTicks[strut] > 0;
    if (harm < WORTH_MENDING && !isBurning) continue;
    const { ax, ay } = strutLine(world, strut);
    const heart = reactor === undefined ? { x: ax, y: ay } : deviceCentre(world, reactor);
    // Each 16 m from the reactor takes off as much as a whole piece's damage adds.
    const remoteness = hypot(ax - heart.x, ay - heart.y) >> 10;
    needs.push({ piece: struts.id[strut], urgency: harm + (isBurning ? ONE : 0) - remoteness });
  }
  for (const device of sight.own) {
    const { hitPoints, reactor: isBeyondRepair } = deviceOf(world, rules, device);
    const harm = ONE - fractionOf(devices.hp[device], hitPoints);
    if (harm < WORTH_MENDING || isBeyondRepair || devices.repairTicks[device] > 0) continue;
    needs.push({ piece: devices.id[device], urgency: 2 * harm });
  }
  return needs.toSorted((a, b) => b.urgency - a.urgency).map(({ piece }) => piece);
}
