// What the player holds and what to do with it, in the words of the controls that they are using.
import { deviceOf, NO_ROW, vehicleRiddenBy, vehicleOf } from '../../sim';
import { keyLabel, type Mode } from '../input/bindings';
import type { Controller } from '../input/controller';
import { whyNoOrders } from '../input/orders';

/** Empty for a player who has no gun. */
function hintOfFiring({ match: { world }, crew, isTouch }: Controller): string {
  if (crew.allGuns.length === 0) return '';
  if (world.tick < world.match.truceEndTick[0]) return ' Guns wait for the truce to end.';
  if (crew.rows.length === 0 || isTouch) return ' Drag from a gun to fire it.';
  return ` ${crew.name}: ${keyLabel('fire-again')} fires, ${keyLabel('keep-firing')} keeps firing.`;
}

const HINTS: Record<Mode, (controller: Controller) => string> = {
  building(controller) {
    const { name, tensionOnly } = controller.match.rules.materials[controller.material];
    const building = tensionOnly
      ? 'drag from a joint to another, or to the ground'
      : 'drag from a joint for a strut, or from a strut for a box';
    return `${name}: ${building}.${hintOfFiring(controller)}`;
  },

  placing({ match: { rules }, device, isTouch }) {
    const how = isTouch ? 'slide it into place, and lift to build.' : 'click to place. Right-click cancels.';
    return `${rules.devices[device!].name}: ${how}`;
  },

  aiming({ match: { world, rules }, crew, isTouch }) {
    const weapons = crew.rows.map((row) => deviceOf(world, rules, row).weapon);
    const hasPower = weapons.some((weapon) => weapon?.minSpeed !== weapon?.maxSpeed);
    const grouping = isTouch ? "Hold a gun's icon to add it." : `${keyLabel('group')} groups its kind.`;
    const tip = hasPower ? 'Further from the gun is more power.' : grouping;
    return isTouch
      ? `${crew.name}: slide to aim, and lift to fire. ${tip}`
      : `${crew.name}: aim, then click or release to fire. ${tip} Right-click cancels.`;
  },

  sapper({ match: { world, rules, player }, isTouch }) {
    if (isTouch) return 'Sapper: tap where it should go, or on what it should dig.';
    const mount = vehicleRiddenBy(world, player);
    const isOnHorse = mount !== NO_ROW && vehicleOf(world, rules, mount).travels === 'land';
    const gallop = isOnHorse ? ` ${keyLabel('gallop')} gallops.` : '';
    const steer = `${keyLabel('steer-left')} and ${keyLabel('steer-right')} steer, or click to send it.`;
    return `Sapper: ${steer}${gallop} ${keyLabel('view-home')} goes back to the fort.`;
  },

  repairing: () => 'Repair: tap a piece, a fire or a charge, or sweep over many.',
  recycling: () => 'Recycle: tap a piece, for part of its metal.',
};

export function hintFor(controller: Controller): string {
  const stopped = whyNoOrders(controller.match);
  return stopped ? `${stopped}. You can look around.` : HINTS[controller.mode](controller);
}
