import { ONE, TICKS_PER_SECOND, type SeededRandom, type Ticks } from '../../fixed';
import { plantedChargeOf, NO_ROW, type Command } from '../../sim';
import type { Skill } from '../levels';
import { Setbacks } from '../setbacks';
import type { Sight } from '../sight';
import type { Atlas } from './atlas';
import { harmOnTheWay, isOutmatchedAt } from './danger';
import { listErrands, RAID, type Errand } from './errands';
import { findRoute } from './route';
import { Scout } from './scout';

/** It thinks again about its errand after this many looks at the sapper. */
const GLANCES_PER_CHOICE = 5;
/** Added to every errand's time, so that a trifle at hand does not outweigh a prize further off. */
const OVERHEAD_TICKS: Ticks = 3 * TICKS_PER_SECOND;
/** An errand is given up when it has taken three times as long as it should, and this long besides. */
const PATIENCE_TICKS: Ticks = 30 * TICKS_PER_SECOND;
/** The least time for which an errand is shunned that failed, or cost the sapper's life. */
const SHUNNED_TICKS: Ticks = 30 * TICKS_PER_SECOND;

interface Choice {
  readonly errand: Errand;
  readonly merit: number;
  readonly ticks: Ticks;
}

/** Directs the sapper. It weighs one errand a tick, and then follows the best with an order at each glance. */
export class Ranger {
  private readonly setbacks = new Setbacks();
  /** The time spent on each errand so far, and the most allowed. It outlasts a change of mind, so dithering ends too. */
  private readonly efforts = new Map<string, { spent: Ticks; most: Ticks }>();
  private current: Choice | undefined;
  private unweighed: Errand[] = [];
  private best: Choice | undefined;
  private nextChoice: number;
  private pauseEnd = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly skill: Skill,
    private readonly random: SeededRandom,
  ) {
    this.nextChoice = random.between(skill.sortieTicks, 2 * skill.sortieTicks);
  }

  isDue(now: number): boolean {
    return now >= this.pauseEnd;
  }

  act(sight: Sight, now: number): Command[] {
    const { world, player } = sight;
    const { glanceTicks, raidTicks } = this.skill;
    const scout = new Scout(sight, this.atlas);
    this.setbacks.advanceTo(now);
    if (this.unweighed.length > 0) {
      this.weighNext(scout, now);
      return [];
    }
    this.pauseEnd = now + this.random.between(glanceTicks >> 1, glanceTicks + (glanceTicks >> 1));
    // Whoever played this side before may have left a key down.
    if (world.sappers.heldDirection[player] !== 0) return [{ kind: 'steer', direction: 0, gallop: 0 }];
    if (this.current?.errand.name === RAID && plantedChargeOf(world, player) !== NO_ROW)
      this.giveUp(raidTicks);
    if (scout.hp === 0) {
      this.giveUp(SHUNNED_TICKS);
      return [];
    }
    const orders = fight(scout) ?? this.follow(scout, now);
    if (now >= this.nextChoice) this.beginChoosing(scout, now);
    return orders;
  }

  private beginChoosing(scout: Scout, now: number): void {
    const isOpen = (errand: Errand) => {
      const task = errand.look(scout);
      return task && (task.isDuty || !this.setbacks.has(errand.name));
    };
    this.unweighed = listErrands(scout).filter(isOpen);
    this.best = undefined;
    this.nextChoice = now + GLANCES_PER_CHOICE * this.skill.glanceTicks;
    this.pauseEnd = now;
  }

  private weighNext(scout: Scout, now: number): void {
    const choice = this.weigh(scout, this.unweighed.pop()!);
    if (choice && choice.merit > (this.best?.merit ?? 0)) this.best = choice;
    if (this.unweighed.length > 0) return;
    this.current = this.best;
    this.pauseEnd = now + (this.skill.glanceTicks >> 1);
  }

  /** Its worth for the time that it takes. The errand in hand counts half as much again, lest it dither. */
  private weigh(scout: Scout, errand: Errand): Choice | undefined {
    const task = errand.look(scout);
    const route = task && findRoute(scout, task.x);
    if (!task || !route) return undefined;
    const { x, worth, workTicks, isDuty } = task;
    if (!isDuty && (isOutmatchedAt(scout, x) || harmOnTheWay(scout, x, workTicks) >= scout.hp))
      return undefined;
    const ticks = route.ticks + workTicks;
    const merit = Math.ceil((worth * ONE) / (ticks + OVERHEAD_TICKS));
    const isInHand = this.current?.errand.name === errand.name;
    return { errand, ticks, merit: isInHand ? merit + (merit >> 1) : merit };
  }

  private follow(scout: Scout, now: number): Command[] {
    if (!this.current) return [];
    const { errand, ticks } = this.current;
    const task = errand.look(scout);
    const effort = this.efforts.get(errand.name) ?? { spent: 0, most: 3 * ticks + PATIENCE_TICKS };
    effort.spent += this.skill.glanceTicks;
    // What takes no work, such as standing guard, has no end.
    if (task?.workTicks) this.efforts.set(errand.name, effort);
    else this.efforts.delete(errand.name);
    if (task && effort.spent <= effort.most) return task.work ?? findRoute(scout, task.x)?.orders() ?? [];

    if (task) this.giveUp(SHUNNED_TICKS);
    this.current = undefined;
    this.nextChoice = now + this.skill.breatherTicks;
    return scout.goTo(scout.x);
  }

  private giveUp(leastTicks: Ticks): void {
    if (!this.current) return;
    const { name } = this.current.errand;
    this.setbacks.noteAgain(name, leastTicks);
    this.efforts.delete(name);
    this.current = undefined;
  }
}

/** With the other sapper in reach, it stands and swings. */
function fight(scout: Scout): Command[] | undefined {
  const { id, quarry } = scout.world.sappers;
  if (scout.plan('pick').sapperAction?.quarry !== id[scout.enemy.player]) return undefined;
  return quarry[scout.player] === id[scout.enemy.player]
    ? []
    : [...scout.goTo(scout.x), ...scout.attempt('pick')];
}
