// Queries about the player's own fort, for the controls, the HUD and the tips.
import { midpoint } from '../../fixed';
import {
  deviceKindOf,
  hostileCharges,
  issuerOfEntityId,
  idIssuerOfPlayer,
  fortRows,
  strutLine,
} from '../../sim';
import type { Id, Viewpoint } from '../../sim';
import { pointToMetres } from '../../view/space';

export const ownStrutRows = ({ world, fort }: Viewpoint) => fortRows(world.struts, fort);
export const ownDeviceRows = ({ world, fort }: Viewpoint) => fortRows(world.devices, fort);
export const ownGunRows = (view: Viewpoint) =>
  ownDeviceRows(view).filter((row) => deviceKindOf(view.world, view.rules, row).weapon);

/** Whether the player built the piece with this id, as opposed to starting the match with it. */
export const isBuiltByPlayer = ({ player }: Viewpoint, id: Id) =>
  issuerOfEntityId(id) === idIssuerOfPlayer(player);

export const strutCentre = ({ world }: Viewpoint, row: number) =>
  pointToMetres(midpoint(strutLine(world, row)));

/** A burning strut of the player's that is not being repaired. */
export function findOwnUnattendedFire(view: Viewpoint): number | undefined {
  const { burnTicks, repairTicks } = view.world.struts;
  return ownStrutRows(view).find((row) => burnTicks[row] > 0 && repairTicks[row] === 0);
}

/** The charge planted on the player's fort, if there is one. */
export function chargePlantedOnOwnFort({ world, fort }: Viewpoint) {
  const { id, x, y, blastTick, defuseTicks } = world.charges;
  const row = hostileCharges(world, fort).at(0);
  if (row === undefined) return undefined;
  const ticksLeft = blastTick[row] - world.tick;
  return { id: id[row], x: x[row], y: y[row], ticksLeft, isBeingDefused: defuseTicks[row] > 0 };
}
