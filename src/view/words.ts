import { POINT, TICKS_PER_SECOND, type Amount, type Ticks } from '../fixed';
import { budgetOf, type Plan, type Price, type Refusal, type Rules, type Side, type World } from '../sim';

const REFUSALS: Record<Refusal, string> = {
  'match-over': 'The match is over',
  unknown: 'That cannot be done',
  gone: 'It is no longer there',
  'no-metal': 'Not enough metal',
  'no-energy': 'Not enough energy',
  locked: 'Not unlocked yet',
  'at-capacity': 'Your fort can hold no more of these',
  'starts-in-air': 'Start on a joint or on the ground',
  'outside-zone': 'Outside your land',
  'bad-ground': 'This ground takes no foundations',
  underground: 'The ground is in the way',
  'too-short': 'Too short',
  'too-long': 'Too long',
  'too-narrow': 'Too close to another strut',
  'crosses-strut': 'Crosses a strut: use bracing',
  'crosses-device': 'A device is in the way: use bracing',
  'already-built': 'Already built',
  unstable: 'That joint is too light for another strut',
  falling: 'That piece is falling',
  'on-fire': 'On fire: right-click to put it out',
  'cannot-extrude': 'Rope makes no boxes',
  'carries-device': 'A device stands on it',
  'not-a-platform': 'This material carries no devices',
  'too-steep': 'Too steep',
  'platform-too-short': 'The strut is too short for it',
  occupied: 'Something already stands here',
  'no-room': 'No room',
  truce: 'No firing during the truce',
  unfinished: 'Still being built',
  disabled: 'Knocked out by an EMP',
  reloading: 'Reloading',
  tilted: 'The gun is not upright',
  'no-painted-target': 'Paint a target with a sniper first',
  'own-fort-in-the-way': 'Your own fort is in the way',
  undamaged: 'Not damaged',
  'under-repair': 'Being repaired',
  reactor: 'A reactor cannot be repaired or recycled',
  finished: 'Already finished: Shift-click recycles it',
};

export function describeRefusal(
  { world, rules, side }: { world: World; rules: Rules; side: Side },
  { refusal, requires, price }: Pick<Plan, 'refusal' | 'requires' | 'price'>,
): string {
  if (refusal === 'locked' && requires !== undefined)
    return `Needs a ${rules.devices[requires].name.toLowerCase()}`;
  if (price && (refusal === 'no-metal' || refusal === 'no-energy')) {
    // Waiting would never help, so say what would.
    const budget = budgetOf(world, rules, side);
    for (const [stock, cap] of [
      ['metal', 'metalCap'],
      ['energy', 'energyCap'],
    ] as const) {
      const store = price[stock] > budget[cap] && rules.devices.find((device) => device[cap] > 0);
      if (store) return `More ${stock} than you can hold: build a ${store.name.toLowerCase()}`;
    }
  }
  return refusal ? REFUSALS[refusal] : '';
}

export function formatAmount(amount: Amount): string {
  return String(Math.floor(amount / POINT));
}

/** Prices round up and refunds down, so that what is shown is always enough. */
export function formatPrice({ metal, energy }: Price): string {
  const part = (amount: Amount, name: string) =>
    amount > 0 ? `${Math.ceil(amount / POINT)} ${name}` : `+${formatAmount(-amount)} ${name}`;
  return [metal !== 0 && part(metal, 'metal'), energy !== 0 && part(energy, 'energy')]
    .filter(Boolean)
    .join(', ');
}

export function formatRate(perTick: Amount): string {
  const perSecond = Math.round((perTick * TICKS_PER_SECOND) / POINT);
  return `${perSecond < 0 ? '' : '+'}${perSecond}/s`;
}

export function formatClock(ticks: Ticks): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
