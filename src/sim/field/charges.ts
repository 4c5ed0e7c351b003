import { detonate } from '../combat/impact';
import type { EventSink } from '../events';
import type { Rules } from '../rules';
import type { Id } from '../state/ids';
import { keepRows, NO_ROW, ownRowOf, rowsOf, rowWhere } from '../state/rows';
import type { World } from '../state/world';
import { opponentOf, type Side } from '../teams';

/** The charge that a side has planted, or NO_ROW. */
export function chargeOf({ charges }: World, side: Side): number {
  return rowWhere(charges, charges.team, side);
}

/** The charge that a side would defuse by repairing this piece: the charge itself, or a strut on its foundation. */
export function chargeDefusedBy(world: World, side: Side, piece: Id): number {
  const { charges, struts, nodes } = world;
  const charge = chargeOf(world, opponentOf(side));
  if (charge === NO_ROW || charges.id[charge] === piece) return charge;
  const strut = ownRowOf(struts, side, piece);
  const isOnIt =
    strut !== NO_ROW &&
    [struts.a[strut], struts.b[strut]].some((node) => nodes.id[node] === charges.joint[charge]);
  return isOnIt ? charge : NO_ROW;
}

export function burnFuses(world: World, rules: Rules, events: EventSink): void {
  const { charges } = world;
  if (charges.count === 0) return;
  const lasts = rowsOf(charges).map((row) => {
    const [id, team, at] = [charges.id[row], charges.team[row], { x: charges.x[row], y: charges.y[row] }];
    if (charges.defuseTicks[row] >= rules.field.defuseTicks) events({ kind: 'charge-defused', id, team, at });
    else if (world.tick >= charges.blastTick[row])
      detonate(world, rules, { id, team, kind: rules.field.chargeBlast }, at, events);
    else {
      charges.defuseTicks[row] += Math.sign(charges.defuseTicks[row]);
      return true;
    }
    return false;
  });
  if (lasts.includes(false)) keepRows(charges, (row) => lasts[row]);
}
