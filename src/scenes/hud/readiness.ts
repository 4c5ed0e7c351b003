import { deviceKindOf, Viewpoint, type RefusalReason } from '../../sim';
import { formatSeconds } from '../../view/player-text';
import { whyGunCannotFire } from '../input/gun-selection';

const SHORT_REFUSALS: Partial<Record<RefusalReason, string>> = {
  truce: 'Truce',
  disabled: 'Off',
  tilted: 'Tilted',
  'no-metal': 'Metal',
  'no-energy': 'Energy',
  'no-painted-target': 'Target?',
};

/**
 * Whether one of the player's guns can fire, and if not, when or why. `label` fits under the gun's icon, and
 * `part` is the share of the wait that is over.
 */
export function gunReadiness(view: Viewpoint, row: number) {
  const { world, rules } = view;
  const { devices, tick } = world;
  const { weapon, buildTicks } = deviceKindOf(world, rules, row);
  const wait = (refusal: RefusalReason, endTick: number, ticks: number) => ({
    refusal,
    label: formatSeconds(endTick - tick),
    part: 1 - (endTick - tick) / ticks,
  });
  if (tick < devices.readyTick[row]) return wait('unfinished', devices.readyTick[row], buildTicks);
  const refusal = whyGunCannotFire(view, row);
  if (weapon && refusal === 'reloading' && tick < devices.reloadedTick[row])
    return wait(refusal, devices.reloadedTick[row], weapon.reloadTicks);
  return { refusal, label: refusal ? (SHORT_REFUSALS[refusal] ?? 'Wait') : 'Ready', part: 1 };
}
