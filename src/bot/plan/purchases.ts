import type { Amount, SeededRandom } from '../../fixed';
import { budgetOf, type DeviceIndex, type Rules } from '../../sim';
import type { Catalogue, Role } from '../catalogue';
import type { Sight } from '../sight';

/** For each role, the device that this player fills it with. Where a mod offers several, the seed picks. */
export function pickFavourites(
  rules: Rules,
  { roles }: Catalogue,
  random: SeededRandom,
): Map<Role, DeviceIndex> {
  const kindsOf = (role: Role) => [...rules.devices.keys()].filter((kind) => roles[kind] === role);
  return new Map([...new Set(roles)].map((role) => [role, random.pick(kindsOf(role))]));
}

/** The next device to buy on the way to this one, or undefined while one that it needs is being built. */
export function nextPurchase(
  sight: Sight,
  favourites: ReadonlyMap<Role, DeviceIndex>,
  wanted: DeviceIndex,
  chain: readonly DeviceIndex[] = [],
): DeviceIndex | undefined {
  const { world, rules, fort } = sight;
  const { kind, readyTick } = world.devices;
  const { requires, metal, energy } = rules.devices[wanted];
  const { metalCap, energyCap } = budgetOf(world, rules, fort);
  const isFinished = (device: number) => world.tick >= readyTick[device];

  const needs: (DeviceIndex | undefined)[] = [];
  if (
    requires !== undefined &&
    !sight.own.some((device) => kind[device] === requires && isFinished(device))
  ) {
    needs.push(requires);
  }
  // A price that fills the whole store would never be reached while anything else is being paid for.
  const needsStore = (role: Role, price: Amount, cap: Amount) => {
    if (price > cap || (price === cap && favourites.has(role))) needs.push(favourites.get(role));
  };
  needsStore('metal-store', metal, metalCap);
  needsStore('energy-store', energy, energyCap);
  if (needs.length === 0) return wanted;

  const lacking = needs.find(
    (need) =>
      need !== undefined &&
      !chain.includes(need) &&
      !sight.own.some((device) => kind[device] === need && !isFinished(device)),
  );
  return lacking === undefined ? undefined : nextPurchase(sight, favourites, lacking, [...chain, lacking]);
}
