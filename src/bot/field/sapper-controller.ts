import { ONE, TICKS_PER_SECOND, type SeededRandom, type Ticks } from '../../fixed';
import { plantedChargeOf, NO_ROW, type Command } from '../../sim';
import type { BotView } from '../bot-view';
import { BotCooldowns } from '../cooldowns';
import { randomBotDelayTicks, type BotSkill } from '../levels';
import { sentryDamageOnRoute, wouldLoseFightAt } from './danger';
import { findSapperRoute } from './route';
import { listBotSapperTasks, RAID_TASK_NAME, type BotSapperTask } from './sapper-tasks';
import { BotSapperView } from './sapper-view';
import type { SapperNavigationMap } from './sapper-navigation-map';

/** The sapper's task is chosen afresh after this many checks on the sapper. */
const CHECKS_PER_CHOICE = 5;
/** Added to every task's time, so that a small gain nearby does not outscore a large one further off. */
const OVERHEAD_TICKS = 3 * TICKS_PER_SECOND;
/** A task is abandoned once it has taken three times its estimate, plus this long. */
const OVERRUN_TICKS = 30 * TICKS_PER_SECOND;
/** The least cooldown of a task that failed or got the sapper killed. */
const FAILURE_COOLDOWN_TICKS = 30 * TICKS_PER_SECOND;

interface Choice {
  readonly task: BotSapperTask;
  readonly score: number;
  readonly ticks: Ticks;
}

/** Directs the bot's sapper. It scores one task a tick, and then pursues the best one at each check. */
export class BotSapperController {
  private readonly cooldowns = new BotCooldowns();
  /** The time spent on each task, and its limit. Switching tasks does not reset it, so endless switching times out too. */
  private readonly timers = new Map<string, { spent: Ticks; limit: Ticks }>();
  private current: Choice | undefined;
  private unscored: BotSapperTask[] = [];
  private best: Choice | undefined;
  private nextChoice: number;
  /** The tick before which `act` must not be called again. */
  pauseEnd = 0;

  constructor(
    private readonly terrain: SapperNavigationMap,
    private readonly skill: BotSkill,
    private readonly random: SeededRandom,
  ) {
    this.nextChoice = random.between(skill.sapperStartTicks, 2 * skill.sapperStartTicks);
  }

  act(botView: BotView, now: number): Command[] {
    const { world, player } = botView;
    const { sapperCheckTicks, raidTicks } = this.skill;
    const view = new BotSapperView(botView, this.terrain);
    this.cooldowns.advanceTo(now);
    if (this.unscored.length > 0) {
      this.scoreNext(view, now);
      return [];
    }
    this.pauseEnd = now + randomBotDelayTicks(this.random, sapperCheckTicks);
    // The previous player of this fort may have left a movement key held down.
    if (world.sappers.heldDirection[player] !== 0) return [{ kind: 'steer', direction: 0, gallop: 0 }];
    if (this.current?.task.name === RAID_TASK_NAME && plantedChargeOf(world, player) !== NO_ROW)
      this.giveUp(raidTicks);
    if (view.hp === 0) {
      this.giveUp(FAILURE_COOLDOWN_TICKS);
      return [];
    }
    const commands = fight(view) ?? this.follow(view, now);
    if (now >= this.nextChoice) this.beginChoosing(view, now);
    return commands;
  }

  private beginChoosing(view: BotSapperView, now: number) {
    const isOpen = (task: BotSapperTask) => {
      const state = task.evaluate(view);
      return state && (state.isRequired || !this.cooldowns.isActive(task.name));
    };
    this.unscored = listBotSapperTasks(view).filter(isOpen);
    this.best = undefined;
    this.nextChoice = now + CHECKS_PER_CHOICE * this.skill.sapperCheckTicks;
    this.pauseEnd = now;
  }

  private scoreNext(view: BotSapperView, now: number) {
    const choice = this.scoreTask(view, this.unscored.pop()!);
    if (choice && choice.score > (this.best?.score ?? 0)) this.best = choice;
    if (this.unscored.length > 0) return;
    this.current = this.best;
    this.pauseEnd = now + (this.skill.sapperCheckTicks >> 1);
  }

  /** Scores a task by its worth per tick. The current task gets a 50% bonus, so that the sapper does not keep switching. */
  private scoreTask(view: BotSapperView, task: BotSapperTask) {
    const state = task.evaluate(view);
    const route = state && findSapperRoute(view, state.x);
    if (!state || !route) return undefined;
    const { x, worth, workTicks, isRequired } = state;
    if (!isRequired && (wouldLoseFightAt(view, x) || sentryDamageOnRoute(view, x, workTicks) >= view.hp))
      return undefined;
    const ticks = route.ticks + workTicks;
    const score = Math.ceil((worth * ONE) / (ticks + OVERHEAD_TICKS));
    const isCurrent = this.current?.task.name === task.name;
    return { task, ticks, score: isCurrent ? score + (score >> 1) : score };
  }

  private follow(view: BotSapperView, now: number): Command[] {
    if (!this.current) return [];
    const { task, ticks } = this.current;
    const state = task.evaluate(view);
    const timer = this.timers.get(task.name) ?? { spent: 0, limit: 3 * ticks + OVERRUN_TICKS };
    timer.spent += this.skill.sapperCheckTicks;
    // A task with no work time, such as standing guard, has no time limit.
    if (state?.workTicks) this.timers.set(task.name, timer);
    else this.timers.delete(task.name);
    if (state && timer.spent <= timer.limit)
      return state.work ?? findSapperRoute(view, state.x)?.commands() ?? [];

    if (state) this.giveUp(FAILURE_COOLDOWN_TICKS);
    this.current = undefined;
    this.nextChoice = now + this.skill.taskPauseTicks;
    return view.goTo(view.x);
  }

  private giveUp(minTicks: Ticks) {
    if (!this.current) return;
    const { name } = this.current.task;
    this.cooldowns.backOff(name, minTicks);
    this.timers.delete(name);
    this.current = undefined;
  }
}

/** Commands to stop and attack the enemy's sapper, or undefined if that is out of reach. */
function fight(view: BotSapperView): Command[] | undefined {
  const { id, quarry } = view.world.sappers;
  if (view.preview('pick')?.targetId !== id[view.enemy.player]) return undefined;
  return quarry[view.player] === id[view.enemy.player] ? [] : [...view.goTo(view.x), ...view.attempt('pick')];
}
