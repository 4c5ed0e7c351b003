import { POINT, TICKS_PER_SECOND, type Amount, type Ticks } from '../fixed';
import { fortBudgetOf, Viewpoint } from '../sim';
import type { CommandPlan, Price, RefusalReason, Rules, SimEvent, Team } from '../sim';
import { TEAM_LABELS } from './palette';

const REFUSALS: Record<RefusalReason, string> = {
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
  'on-fire': 'On fire: repair it first',
  'cannot-extrude': 'A box needs stiff struts',
  'carries-device': 'A device stands on it',
  'not-a-platform': 'This material carries no devices',
  'too-steep': 'Too steep',
  'platform-too-short': 'The strut is too short for it',
  occupied: 'Something already stands here',
  'no-room': 'No room',
  truce: 'No attacks during the truce',
  unfinished: 'Still being built',
  disabled: 'Switched off by an EMP, or for lack of energy',
  reloading: 'Reloading',
  tilted: 'The gun is not upright',
  'no-painted-target': 'Paint a target with a sniper first',
  'own-fort-in-the-way': 'Your own fort is in the way',
  undamaged: 'Not damaged',
  'under-repair': 'Being repaired',
  reactor: 'A reactor cannot be repaired or recycled',
  finished: 'Already finished: recycle it instead',
  'in-use': 'Already in use: it cannot be changed until it is finished',
  'sapper-dead': 'Your sapper has not returned yet',
  'nothing-in-reach': 'Nothing to do here',
  'charge-planted': 'Your last charge is still burning',
  'no-such-vehicle': 'There is none of those for hire',
  'not-at-station': 'Walk to a trough or a pier first',
  'place-taken': 'That place is taken',
  riding: 'Get off first',
  hungry: 'It is too hungry to go: feed it',
  'no-landing': 'Nowhere safe to land: get nearer to the shore',
};

export function describeRefusal(
  { world, rules, fort }: Viewpoint,
  { refusal, requires, price }: Pick<CommandPlan, 'refusal' | 'requires' | 'price'>,
): string {
  if (refusal === 'locked' && requires !== undefined)
    return `Needs ${withArticle(rules.devices[requires].name)}`;
  if (price && (refusal === 'no-metal' || refusal === 'no-energy')) {
    // Waiting would never help, so say what would.
    const budget = fortBudgetOf(world, rules, fort);
    for (const [stock, cap] of [
      ['metal', 'metalCap'],
      ['energy', 'energyCap'],
    ] as const) {
      const store = price[stock] > budget[cap] && rules.devices.find((device) => device[cap] > 0);
      if (store) return `More ${stock} than you can hold: build ${withArticle(store.name)}`;
    }
  }
  return refusal ? REFUSALS[refusal] : '';
}

/** The players' names if they differ, or else the teams' names. */
export function playerOrTeamNames(names: readonly [string, string] | undefined): readonly string[] {
  return names && names[0] !== names[1] ? names : TEAM_LABELS;
}

/** The name with its indefinite article: "a workshop", "an armoury". */
export function withArticle(name: string): string {
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name.toLowerCase()}`;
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

/** A rate per second. It is whole unless it is under 1, so that a trickle does not read as nothing. */
export function formatRate(perTick: Amount): string {
  const exact = (perTick * TICKS_PER_SECOND) / POINT;
  const perSecond = Number(exact.toFixed(Math.abs(exact) < 1 ? 1 : 0));
  return `${perSecond < 0 ? '' : '+'}${perSecond}/s`;
}

export function formatClock(ticks: Ticks): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Whole seconds, rounded up as in a countdown. */
export function formatSeconds(ticks: Ticks): string {
  return `${Math.ceil(ticks / TICKS_PER_SECOND)} s`;
}

/** What the action key would do, for the prompt over a sapper. */
export function describeSapperAction(
  { field }: Rules,
  { kind, vehicle }: NonNullable<CommandPlan['sapperAction']>,
): string {
  const name = vehicle === undefined ? '' : field.vehicles[vehicle].name.toLowerCase();
  return {
    pick: 'Swing the pick',
    plant: 'Plant a charge',
    mount: `Get on the ${name}`,
    dismount: `Get off the ${name}`,
    hire: `Call ${withArticle(name)}`,
    feed: `Feed the ${name}`,
  }[kind];
}

/** The message that `team` is shown for a field event, if there is one. */
export function describeFieldEvent({ field }: Rules, team: Team, event: SimEvent): string | undefined {
  const name = 'vehicle' in event ? field.vehicles[event.vehicle].name.toLowerCase() : '';
  const lines: Partial<Record<SimEvent['kind'], [ours: string, theirs?: string]>> = {
    'sapper-lost': [
      `Your sapper is down, and returns in ${formatSeconds(field.sapper.returnTicks)}`,
      'Their sapper is down',
    ],
    'sapper-returned': ['Your sapper is back'],
    'too-deep': ['Too deep to wade'],
    'outpost-taken': ['Outpost taken', 'The enemy has taken an outpost'],
    'outpost-lost': ['You have lost an outpost'],
    'charge-planted': [
      `Charge planted: it blows in ${formatSeconds(field.fuseTicks)}`,
      'It is on your foundation. To defuse it, you can also repair a strut there',
    ],
    'charge-defused': ['Your charge was defused', 'Charge defused'],
    called: [`Your ${name} is here`],
    'no-landing': [REFUSALS['no-landing']],
    swell: ['The swell is too heavy to row further out'],
    hungry: [`Your ${name} is too hungry to go on: feed it`],
    fed: [`Your ${name} is fed`],
    'vehicle-lost': [`Your ${name} is lost`],
  };
  return lines[event.kind]?.[Number(event.team !== team)];
}
