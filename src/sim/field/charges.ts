import { detonate } from '../combat/impact';
import { retainRows, NO_ROW, fortRowWithId, positionOfRow, rowsOf, rowWhere } from '../model';
import type { EventSink, Fort, Id, Player, Rules, World } from '../model';

/** The charge that a player has planted, or NO_ROW. */
export function plantedChargeOf({ charges }: World, player: Player): number {
  return rowWhere(charges, charges.player, player);
}

/** The rows of the charges that a fort's enemies have planted. */
export function hostileCharges(world: World, fort: Fort): number[] {
  const { charges } = world;
  return rowsOf(charges).filter((row) => world.areHostile(fort, world.fortOf(charges.player[row])));
}

/** The charge that a fort would defuse by repairing this piece: the charge itself, or a strut on its foundation. */
export function chargeDefusedByRepairing(world: World, fort: Fort, piece: Id): number {
  const { charges, struts, nodes } = world;
  const isDefused = (charge: number) => {
    if (charges.id[charge] === piece) return true;
    const strut = fortRowWithId(struts, fort, piece);
    return (
      strut !== NO_ROW &&
      [nodes.id[struts.a[strut]], nodes.id[struts.b[strut]]].includes(charges.joint[charge])
    );
  };
  return hostileCharges(world, fort).find(isDefused) ?? NO_ROW;
}

export function updateCharges(world: World, rules: Rules, events: EventSink): void {
  const { charges } = world;
  if (charges.count === 0) return;
  const remains = rowsOf(charges).map((row) => {
    const [id, at] = [charges.id[row], positionOfRow(charges, row)];
    const fort = world.fortOf(charges.player[row]);
    if (charges.defuseTicks[row] >= rules.field.defuseTicks)
      events({ kind: 'charge-defused', id, team: world.teamOf(fort), at });
    else if (world.tick >= charges.blastTick[row])
      detonate(world, rules, { id, fort, kind: rules.field.chargeBlast }, at, events);
    else {
      charges.defuseTicks[row] += Math.sign(charges.defuseTicks[row]);
      return true;
    }
    return false;
  });
  if (remains.includes(false)) retainRows(charges, (row) => remains[row]);
}
