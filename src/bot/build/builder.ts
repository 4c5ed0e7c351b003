import type { Amount, SeededRandom, Ticks } from '../../fixed';
import { budgetOf, countOwned, type Command, type DeviceIndex } from '../../sim';
import type { Role } from '../catalogue';
import type { Skill } from '../levels';
import { nextPurchase, pickFavourites } from '../plan/purchases';
import { pickStrategy } from '../plan/strategies';
import { Wants, type Want } from '../plan/wants';
import type { Sight } from '../sight';
import { fitDoors, plateReactor, shieldReactor } from './armour';
import { FortLayout, type Skyline } from './fort';
import { Grid } from './grid';
import { findLanes } from './lanes';
import { Mason, type Move } from './mason';
import { relinkStartingFort } from './masonry';
import { Outfitter } from './outfitter';
import { clearWreck, scrapUselessGun, takeInheritance, type Inheritance } from './salvage';
import { Setbacks } from '../setbacks';

/** A turn that was cut short goes on after this long, which leaves a tick for the other jobs. */
const RESUME_TICKS: Ticks = 2;

/** Gives one building command a turn: the frame comes first, and then the most urgent want. */
export class Builder {
  /** The energy that guns should leave for the next purchase. */
  savings: Amount = 0;
  private readonly grid: Grid;
  private readonly inheritance: Inheritance;
  private readonly skyline: Skyline = new Map();
  private readonly setbacks = new Setbacks();
  private readonly outfitter: Outfitter;
  private readonly wants: Wants;
  private readonly favourites: Map<Role, DeviceIndex>;
  /** How many it had of each kind of device, and of struts, on its last turn. */
  private deviceCounts: number[] = [];
  private strutCount = 0;
  private turns = 0;
  private pauseEnd = 0;

  constructor(
    sight: Sight,
    private readonly skill: Skill,
    private readonly random: SeededRandom,
  ) {
    this.grid = new Grid(sight);
    this.inheritance = takeInheritance(sight);
    this.outfitter = new Outfitter(this.setbacks, random);
    this.wants = new Wants(pickStrategy(random), skill.counterTicks);
    this.favourites = pickFavourites(sight.rules, sight.catalogue, random);

    new FortLayout(sight, this.grid, this.skyline).traceSkyline();
  }

  isDue(now: number): boolean {
    return now >= this.pauseEnd;
  }

  act(sight: Sight, now: number): Command[] {
    const { setbacks, skill } = this;
    setbacks.advanceTo(now);
    this.countLosses(sight);
    this.pauseEnd = now + this.random.between(skill.buildTicks - 4, skill.buildTicks + 4);
    if (setbacks.has('shock')) return [];
    const mason = new Mason(new FortLayout(sight, this.grid, this.skyline), findLanes(sight), setbacks);
    const move = this.chooseMove(mason, now);
    if (mason.isCutShort) this.pauseEnd = now + RESUME_TICKS;
    if (!move || move === 'wait') return [];
    if (move.kind === 'mount') setbacks.note('pondering', skill.ponderTicks);
    return [move];
  }

  private countLosses({ world, rules, fort, own }: Sight): void {
    const { setbacks, skill } = this;
    const strutCount = countOwned(world.struts, fort);
    // Under steady fire it would otherwise never build at all.
    if (strutCount < this.strutCount && !setbacks.has('hardened')) {
      setbacks.note('shock', skill.shockTicks);
      setbacks.note('hardened', 2 * skill.shockTicks);
    }
    this.strutCount = strutCount;
    const counts = rules.devices.map(() => 0);
    for (const device of own) counts[world.devices.kind[device]]++;
    this.deviceCounts.forEach((before, kind) => {
      if (counts[kind] < before) setbacks.noteAgain(`lost ${kind}`);
    });
    this.deviceCounts = counts;
  }

  private chooseMove(mason: Mason, now: number): Move {
    const { layout, lanes } = mason;
    const { sight } = layout;
    const { columns } = this.grid;
    const turn = this.turns++;
    const upkeep =
      clearWreck(layout, this.inheritance) ??
      mason.fillGap() ??
      mason.refitColumn(columns[turn % columns.length] ?? 0) ??
      scrapUselessGun(layout, lanes);
    if (upkeep) return upkeep;
    const relink = relinkStartingFort(sight, turn);
    if (relink && !sight.plan(relink).refusal) return relink;
    if (this.setbacks.has('pondering')) return undefined;

    this.savings = 0;
    for (const want of this.wants.list(sight, now)) {
      const move = this.pursue(want, mason);
      if (move) return move;
    }
    return undefined;
  }

  private pursue({ step, count }: Want, mason: Mason): Move {
    if (step === 'plate') return plateReactor(mason, count);
    if (step === 'shield') return shieldReactor(mason);
    if (step === 'doors') return fitDoors(mason);

    const { sight } = mason.layout;
    const wanted = this.favourites.get(step);
    if (wanted === undefined || sight.ownWith(step).length >= count) return undefined;
    if (this.setbacks.has(`lost ${wanted}`)) return undefined;
    const kind = nextPurchase(sight, this.favourites, wanted);
    if (kind === undefined) return undefined;
    const move = this.outfitter.install(mason, kind);
    if (move === 'wait') this.savings = energyToPutBy(sight, kind);
    return move;
  }
}

/** A device's energy, less what will come in anyway before there is the metal for it. */
function energyToPutBy({ world, rules, fort }: Sight, kind: DeviceIndex): Amount {
  const { metal, energy } = rules.devices[kind];
  const { metalIncome, energyIncome } = budgetOf(world, rules, fort);
  const ticks = Math.trunc(Math.max(0, metal - world.forts.metal[fort]) / Math.max(metalIncome, 1));
  return Math.max(0, energy - Math.trunc((ticks * energyIncome) / 2));
}
