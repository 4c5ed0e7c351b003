import { deviceOf, priceOfShot, shortageOf, Viewpoint, whyGunIsIdle, type RefusalReason } from '../../sim';
import { formatSeconds } from '../../view/words';

export interface Readiness {
  readonly refusal: RefusalReason | undefined;
  /** A word that fits under the gun's picture. */
  readonly label: string;
  /** How much of the wait is over. */
  readonly part: number;
}

const SHORT_REFUSALS: Partial<Record<RefusalReason, string>> = {
  truce: 'Truce',
  disabled: 'Off',
  tilted: 'Tilted',
  'no-metal': 'Metal',
  'no-energy': 'Energy',
  'no-painted-target': 'Target?',
};

/** Whether one of the player's guns can fire, and if not, when or why. */
export function readinessOf({ world, rules, fort }: Viewpoint, row: number): Readiness {
  const { devices, tick } = world;
  const { weapon, buildTicks } = deviceOf(world, rules, row);
  const wait = (refusal: RefusalReason, endTick: number, ticks: number) => ({
    refusal,
    label: formatSeconds(endTick - tick),
    part: 1 - (endTick - tick) / ticks,
  });
  if (tick < devices.readyTick[row]) return wait('unfinished', devices.readyTick[row], buildTicks);
  const refusal = whyGunIsIdle(world, rules, row) ?? (weapon && shortageOf(world, fort, priceOfShot(weapon)));
  if (weapon && refusal === 'reloading' && tick < devices.reloadedTick[row])
    return wait(refusal, devices.reloadedTick[row], weapon.reloadTicks);
  return { refusal, label: refusal ? (SHORT_REFUSALS[refusal] ?? 'Wait') : 'Ready', part: 1 };
}
