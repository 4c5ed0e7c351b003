import type { Amount, Point, SeededRandom } from '../../fixed';
import { fortBudgetOf, countFortRows, type Command, type DeviceKindIndex, type Id } from '../../sim';
import type { BotView } from '../bot-view';
import type { BotDeviceRole } from '../catalogue';
import { BotCooldowns } from '../cooldowns';
import type { BotSkill } from '../levels';
import { BuildGoals, nextDeviceToBuy, pickDevicePerRole, type BuildGoal } from './build-goals';
import { BotDeviceInstaller } from './device-installer';
import { BotFortGrid, type PlannedRoofs } from './fort-grid';
import { BuildGrid } from './grid';
import { findJointsBuiltBeforeBot, recycleCollapsedPiece, recycleUselessGun } from './recycling';
import { StructurePlanner, rebuildStartingStrut, type BuildDecision } from './structure-planner';

/** A turn that ran out of work budget resumes after this long, which leaves a tick for the bot's other jobs. */
const RESUME_TICKS = 2;

/** Gives at most one building command each turn: upkeep of the structure first, then the most urgent goal. */
export class BotBuilder {
  /** The energy that guns should leave for the next purchase. */
  savings: Amount = 0;
  /** The tick before which `act` must not be called again. */
  pauseEnd = 0;
  private readonly grid: BuildGrid;
  private readonly inherited: ReadonlyMap<Id, Point>;
  private readonly roofs: PlannedRoofs = new Map();
  private readonly cooldowns = new BotCooldowns();
  private readonly installer: BotDeviceInstaller;
  private readonly goals: BuildGoals;
  private readonly deviceByRole: Map<BotDeviceRole, DeviceKindIndex>;
  /** How many devices of each kind, and how many struts, the fort had on the last turn. */
  private deviceCounts: number[] = [];
  private strutCount = 0;
  private turns = 0;

  constructor(
    view: BotView,
    private readonly skill: BotSkill,
    private readonly random: SeededRandom,
  ) {
    this.grid = new BuildGrid(view);
    this.inherited = findJointsBuiltBeforeBot(view);
    this.installer = new BotDeviceInstaller(this.cooldowns, random);
    this.goals = new BuildGoals(random, skill.counterTicks);
    this.deviceByRole = pickDevicePerRole(view, random);
    new BotFortGrid(view, this.grid, this.roofs).adoptStandingRoofs();
  }

  act(view: BotView, now: number): Command[] {
    const { cooldowns, skill } = this;
    cooldowns.advanceTo(now);
    this.countLosses(view);
    this.pauseEnd = now + this.random.between(skill.buildTicks - 4, skill.buildTicks + 4);
    if (cooldowns.isActive('rebuild delay')) return [];
    const planner = new StructurePlanner(new BotFortGrid(view, this.grid, this.roofs), cooldowns);
    const decision = this.decide(planner, now);
    if (planner.isCutShort) this.pauseEnd = now + RESUME_TICKS;
    if (!decision || decision === 'wait') return [];
    if (decision.kind === 'mount') cooldowns.start('purchase pause', skill.purchasePauseTicks);
    return [decision];
  }

  private countLosses({ world, rules, fort, ownDevices }: BotView) {
    const { cooldowns, skill } = this;
    const strutCount = countFortRows(world.struts, fort);
    // Not every loss restarts the rebuild delay, or a bot under steady fire would never build.
    if (strutCount < this.strutCount && !cooldowns.isActive('rebuild delay used')) {
      cooldowns.start('rebuild delay', skill.rebuildDelayTicks);
      cooldowns.start('rebuild delay used', 2 * skill.rebuildDelayTicks);
    }
    this.strutCount = strutCount;
    const counts = rules.devices.map(() => 0);
    for (const device of ownDevices) counts[world.devices.kind[device]]++;
    this.deviceCounts.forEach((before, kind) => {
      if (counts[kind] < before) cooldowns.backOff(`lost ${kind}`);
    });
    this.deviceCounts = counts;
  }

  private decide(planner: StructurePlanner, now: number): BuildDecision {
    const { layout } = planner;
    const { columns } = this.grid;
    const turn = this.turns++;
    const upkeep =
      recycleCollapsedPiece(layout, this.inherited) ??
      planner.planMissingStrut() ??
      planner.planWallChange(columns[turn % columns.length] ?? 0) ??
      recycleUselessGun(layout) ??
      rebuildStartingStrut(layout, turn);
    if (upkeep) return upkeep;
    if (this.cooldowns.isActive('purchase pause')) return undefined;

    this.savings = 0;
    for (const goal of this.goals.list(layout, now)) {
      const decision = this.pursue(goal, planner);
      if (decision) return decision;
    }
    return undefined;
  }

  private pursue({ step, count }: BuildGoal, planner: StructurePlanner): BuildDecision {
    if (step === 'plate') return planner.planReactorArmour(count);
    if (step === 'shield') return planner.planReactorShield();
    if (step === 'doors') return planner.planGunDoor();

    const { layout } = planner;
    const wanted = this.deviceByRole.get(step);
    if (wanted === undefined || layout.ownWith(step).length >= count) return undefined;
    if (this.cooldowns.isActive(`lost ${wanted}`)) return undefined;
    const kind = nextDeviceToBuy(layout, this.deviceByRole, wanted);
    if (kind === undefined) return undefined;
    const decision = this.installer.install(planner, kind);
    if (decision === 'wait') this.savings = energyToSave(layout, kind);
    return decision;
  }
}

/** The energy to save for a device: its energy price, less what will be earned while waiting for the metal. */
function energyToSave({ world, rules, fort }: BotView, kind: DeviceKindIndex): Amount {
  const { metal, energy } = rules.devices[kind];
  const { metalIncome, energyIncome } = fortBudgetOf(world, rules, fort);
  const ticks = Math.trunc(Math.max(0, metal - world.forts.metal[fort]) / Math.max(metalIncome, 1));
  return Math.max(0, energy - Math.trunc((ticks * energyIncome) / 2));
}
