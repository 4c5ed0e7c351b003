import { midpoint, ONE, TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { NO_ROW, stressOf, strutLine, Viewpoint, type SimEvent } from '../../sim';
import { toMetres, type Vec } from '../../view/space';
import { describeFieldEvent } from '../../view/words';
import { enemyCharge, nearest, ownStruts } from './picking';

const DANGEROUS_STRESS = 0.75 * ONE;
const LOSS_SHOWN_TICKS: Ticks = 4 * TICKS_PER_SECOND;

const NEWS_SHOWN_TICKS: Ticks = 5 * TICKS_PER_SECOND;
const MOST_NEWS = 3;

export interface Alarm {
  readonly words: string;
  readonly at: Vec;
  /** Of a charge, how long until it blows. */
  readonly fuseTicks?: Ticks;
}

/** What is said of an event, and until when. */
interface Notice {
  readonly event: SimEvent;
  readonly words: string;
  readonly endTick: Ticks;
}

/** Watches the player's own fort and the field, which they are often not looking at. */
export class Lookout {
  private losses: (Alarm & Notice)[] = [];
  private heard: Notice[] = [];

  constructor(private readonly viewpoint: Viewpoint) {}

  note(event: SimEvent): void {
    const { world, rules, team } = this.viewpoint;
    const news = describeFieldEvent(rules, team, event);
    if (news)
      this.heard = [
        ...this.current(this.heard),
        { event, words: news, endTick: world.tick + NEWS_SHOWN_TICKS },
      ];
    if (event.kind !== 'device-lost' || event.team !== team || event.cause === 'recycled') return;
    const words = `You have lost your ${rules.devices[event.device].name.toLowerCase()}`;
    const loss = { event, words, at: toMetres(event.at), endTick: world.tick + LOSS_SHOWN_TICKS };
    this.losses = [...this.current(this.losses), loss];
  }

  /** Takes back what was said of an event that a rollback undid. */
  withdraw(undone: SimEvent): void {
    this.heard = this.heard.filter(({ event }) => event !== undone);
    this.losses = this.losses.filter(({ event }) => event !== undone);
  }

  /** What has just happened in the field, the latest last. */
  get news(): string[] {
    const said = this.current(this.heard).map(({ words }) => words);
    return said.filter((words, at) => said.lastIndexOf(words) === at).slice(-MOST_NEWS);
  }

  /** The most urgent of: a charge or a fire that nobody is seeing to, a strut about to snap, a device just lost. */
  get alarm(): Alarm | undefined {
    const { world, rules } = this.viewpoint;
    const charge = enemyCharge(this.viewpoint);
    if (charge && !charge.isBeingDefused)
      return { words: 'Enemy charge', at: toMetres(charge), fuseTicks: charge.ticksLeft };
    const struts = ownStruts(this.viewpoint);
    const alarm = (words: string, strut: number) => ({
      words,
      at: toMetres(midpoint(strutLine(world, strut))),
    });
    const { burnTicks, repairTicks } = world.struts;
    const burning = struts.find((row) => burnTicks[row] > 0 && repairTicks[row] === 0);
    if (burning !== undefined) return alarm('Your fort is on fire', burning);
    const strained = nearest(struts, (row) => -Math.abs(stressOf(world, rules, row)), -DANGEROUS_STRESS);
    if (strained !== NO_ROW) return alarm('A strut is near its limit', strained);
    return this.current(this.losses).at(-1);
  }

  private current<Each extends Notice>(notices: readonly Each[]): Each[] {
    return notices.filter(({ endTick }) => this.viewpoint.world.tick < endTick);
  }
}
