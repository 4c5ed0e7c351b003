// The line above the toolbar: what is selected and how to use it, for the mouse and keys or for touch.
import { deviceKindOf, NO_ROW, vehicleRiddenBy, vehicleKindInRow } from '../../sim';
import { keyLabel, type ToolMode } from '../input/bindings';
import type { InputController } from '../input/controller';
import { whyCommandsBlocked } from '../input/command-sender';
import { ownGunRows } from '../input/own-fort';

/** The sentence about firing. Empty if the player has no gun. */
function firingHint({ match, guns, isTouch }: InputController): string {
  const { world } = match;
  if (ownGunRows(match).length === 0) return '';
  if (world.isTruce) return ' Guns wait for the truce to end.';
  if (guns.rows.length === 0 || isTouch) return ' Drag from a gun to fire it.';
  return ` ${guns.name}: ${keyLabel('fire-again')} fires, ${keyLabel('keep-firing')} keeps firing.`;
}

const HINTS: Record<ToolMode, (controller: InputController) => string> = {
  building(controller) {
    const { name, tensionOnly } = controller.match.rules.materials[controller.material];
    const building = tensionOnly
      ? 'drag from a joint to another, or to the ground'
      : 'drag from a joint for a strut, or from a strut for a box';
    return `${name}: ${building}.${firingHint(controller)}`;
  },

  placing({ match: { rules }, device, isTouch }) {
    const how = isTouch ? 'slide it into place, and lift to build.' : 'click to place. Right-click cancels.';
    return `${rules.devices[device!].name}: ${how}`;
  },

  aiming({ match: { world, rules }, guns, isTouch }) {
    const weapons = guns.rows.map((row) => deviceKindOf(world, rules, row).weapon);
    const hasPower = weapons.some((weapon) => weapon?.minSpeed !== weapon?.maxSpeed);
    const grouping = isTouch ? "Hold a gun's icon to add it." : `${keyLabel('group')} groups its kind.`;
    const tip = hasPower ? 'Further from the gun is more power.' : grouping;
    return isTouch
      ? `${guns.name}: slide to aim, and lift to fire. ${tip}`
      : `${guns.name}: aim, then click or release to fire. ${tip} Right-click cancels.`;
  },

  sapper({ match: { world, rules, player }, isTouch }) {
    if (isTouch) return 'Sapper: tap where it should go, or on what it should dig.';
    const mount = vehicleRiddenBy(world, player);
    const isOnHorse = mount !== NO_ROW && vehicleKindInRow(world, rules, mount).travels === 'land';
    const gallop = isOnHorse ? ` ${keyLabel('gallop')} gallops.` : '';
    const steer = `${keyLabel('steer-left')} and ${keyLabel('steer-right')} steer, or click to send it.`;
    return `Sapper: ${steer}${gallop} ${keyLabel('view-home')} goes back to the fort.`;
  },

  repairing: () => 'Repair: tap a piece, a fire or a charge, or sweep over many.',
  recycling: () => 'Recycle: tap a piece, for part of its metal.',
};

export function controlsHint(controller: InputController): string {
  const stopped = whyCommandsBlocked(controller.match);
  return stopped ? `${stopped}. You can look around.` : HINTS[controller.mode](controller);
}
