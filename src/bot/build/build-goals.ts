import type { Amount, SeededRandom, Ticks } from '../../fixed';
import { fortBudgetOf, type DeviceKindIndex } from '../../sim';
import type { BotView } from '../bot-view';
import { isHeavyGun, type BotDeviceRole } from '../catalogue';

/** A step of a build order: one more device of a role, one more armour plate for the reactor, or doors for the guns. */
type BuildStep = BotDeviceRole | 'plate' | 'doors';

/**
 * What to buy, in order. The starting fort counts, so the first 'mine' usually exists already. A step's
 * prerequisites, such as a workshop or storage, are bought on the way.
 */
type BuildOrder = readonly BuildStep[];

const OPENINGS: Record<string, BuildOrder> = {
  steady: ['mine', 'mine', 'cover', 'sniper', 'mine', 'generator', 'plate', 'doors', 'mine'],
  greedy: ['mine', 'mine', 'mine', 'cover', 'sniper', 'generator', 'mine', 'doors', 'plate'],
  wary: ['mine', 'mine', 'cover', 'sniper', 'doors', 'mine', 'plate', 'mine', 'generator'],
};

const MIDDLE_GAMES: Record<string, BuildOrder> = {
  artillery: ['generator', 'generator', 'cannon', 'generator', 'cannon', 'plate', 'energy-store'],
  firestorm: ['generator', 'mortar', 'generator', 'mortar', 'generator', 'cannon', 'plate', 'beam'],
  rocketry: ['generator', 'missiles', 'generator', 'generator', 'cannon', 'plate', 'energy-store', 'emp'],
  lance: ['generator', 'generator', 'beam', 'generator', 'cannon', 'plate', 'emp'],
  harassment: ['machine-gun', 'generator', 'mortar', 'emp', 'generator', 'generator', 'cannon', 'plate'],
};

/** Every build order ends with these steps: a long match calls for more of everything, and mines on any ore left. */
const LATE_GAMES: BuildOrder[] = [
  ['generator', 'cannon', 'generator', 'plate', 'beam', 'mine', 'generator', 'cannon'],
  ['energy-store', 'generator', 'mortar', 'missiles', 'mine', 'plate', 'generator', 'machine-gun'],
];

function pickBuildOrder(random: SeededRandom): BuildOrder {
  const [opening, middleGame] = [OPENINGS, MIDDLE_GAMES].map((table) => random.pick(Object.values(table)));
  return [opening, middleGame, ...LATE_GAMES].flat();
}

/** The goal of owning `count` of something in total. */
export interface BuildGoal {
  readonly step: BuildStep | 'shield';
  readonly count: number;
}

const goal = (step: BuildGoal['step'], count = 1): BuildGoal => ({ step, count });

/** The counters to each kind of enemy weapon, most urgent first. */
const COUNTERS: readonly [threat: BotDeviceRole, counters: (threats: number) => BuildGoal[]][] = [
  ['beam', () => [goal('shield')]],
  ['cannon', (threats) => [goal('plate', 1 + threats)]],
  ['missiles', (threats) => [goal('flak', threats)]],
  ['mortar', (threats) => [goal('machine-gun'), goal('flak', threats >> 1)]],
  ['sniper', (threats) => (threats > 1 ? [goal('plate'), goal('doors')] : [])],
];

/** This many enemy machine guns and snipers destroy wood faster than it is repaired. */
const MANY_SMALL_ARMS = 4;

/** Lists what the bot should own, most urgent first: basics, counters to the enemy's weapons, then its build order. */
export class BuildGoals {
  private readonly planned: BuildGoal[];
  private readonly firstSeen = new Map<BotDeviceRole, number>();

  constructor(
    random: SeededRandom,
    private readonly counterTicks: Ticks,
  ) {
    const steps = pickBuildOrder(random);
    this.planned = steps.map((step, at) => ({
      step,
      count: steps.slice(0, at + 1).filter((earlier) => earlier === step).length,
    }));
  }

  list(view: BotView, now: number): BuildGoal[] {
    const counters = COUNTERS.flatMap(([threat, counter]) => {
      const threats = view.enemyWith(threat).length;
      if (threats === 0) return [];
      if (!this.firstSeen.has(threat)) this.firstSeen.set(threat, now);
      return now >= this.firstSeen.get(threat)! + this.counterTicks ? counter(threats) : [];
    });
    // Without an income nothing else can be paid for.
    const basics = [goal('mine', 2)];
    const smallArms = view.enemyWith('machine-gun').length + view.enemyWith('sniper').length;
    if (isReactorHurt(view) || smallArms >= MANY_SMALL_ARMS) basics.unshift(goal('plate'));
    if (view.ownWith('missiles').length > 0) basics.push(goal('sniper'));
    // A fort that finishes its build order with no heavy gun has a hill in its way, so it needs mortars.
    const hasHeavyGun = view.ownDevices.some((device) => isHeavyGun(view.roleOf(device)));
    const lastResort = hasHeavyGun ? [] : [goal('mortar', 6)];
    return [...basics, ...counters, ...this.planned, ...lastResort];
  }
}

function isReactorHurt(view: BotView) {
  return view.ownWith('reactor').some((row) => view.world.devices.hp[row] < view.deviceOf(row).hitPoints);
}

/** The device that the bot buys for each role. Where a mod offers several, one is picked at random. */
export function pickDevicePerRole({ catalogue: { roles } }: BotView, random: SeededRandom) {
  const kindsOf = (role: BotDeviceRole) => [...roles.keys()].filter((kind) => roles[kind] === role);
  return new Map([...new Set(roles)].map((role) => [role, random.pick(kindsOf(role))]));
}

/** `wanted` itself, or else the prerequisite or storage to buy first. Undefined while that is under construction. */
export function nextDeviceToBuy(
  view: BotView,
  deviceByRole: ReadonlyMap<BotDeviceRole, DeviceKindIndex>,
  wanted: DeviceKindIndex,
  chain: readonly DeviceKindIndex[] = [],
): DeviceKindIndex | undefined {
  const { world, rules, fort } = view;
  const { kind, readyTick } = world.devices;
  const { requires, metal, energy } = rules.devices[wanted];
  const { metalCap, energyCap } = fortBudgetOf(world, rules, fort);
  const isFinished = (row: number) => world.tick >= readyTick[row];
  const owned = (device: DeviceKindIndex) => view.ownDevices.filter((row) => kind[row] === device);

  const needs: (DeviceKindIndex | undefined)[] = [];
  if (requires !== undefined && !owned(requires).some(isFinished)) needs.push(requires);
  // A price equal to the cap needs more storage too, as it is never reached while anything else is being paid for.
  const needsStore = (role: BotDeviceRole, price: Amount, cap: Amount) => {
    if (price > cap || (price === cap && deviceByRole.has(role))) needs.push(deviceByRole.get(role));
  };
  needsStore('metal-store', metal, metalCap);
  needsStore('energy-store', energy, energyCap);
  if (needs.length === 0) return wanted;

  const lacking = needs.find(
    (need) => need !== undefined && !chain.includes(need) && owned(need).every(isFinished),
  );
  return lacking === undefined
    ? undefined
    : nextDeviceToBuy(view, deviceByRole, lacking, [...chain, lacking]);
}
