import { midpoint, ONE, TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { NO_ROW, stressOf, strutLine, type SimEvent } from '../../sim';
import { toMetres, type Vec } from '../../view/space';
import { describeFieldEvent } from '../../view/words';
import { enemyCharge, nearest, ownStruts, type Seat } from './picking';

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

/** Watches the player's own fort and the field, which they are often not looking at. */
export class Lookout {
  private loss: (Alarm & { endTick: Ticks }) | undefined;

  private heard: { words: string; endTick: Ticks }[] = [];

  constructor(private readonly seat: Seat) {}

  note(event: SimEvent): void {
    const { world, rules, side } = this.seat;
    const news = describeFieldEvent(rules, side, event);
    if (news) {
      const others = this.heard.filter(({ words }) => words !== news);
      this.heard = [...others, { words: news, endTick: world.tick + NEWS_SHOWN_TICKS }].slice(-MOST_NEWS);
    }
    if (event.kind !== 'device-lost' || event.team !== side || event.cause === 'recycled') return;
    const words = `You have lost your ${rules.devices[event.device].name.toLowerCase()}`;
    this.loss = { words, at: toMetres(event.at), endTick: world.tick + LOSS_SHOWN_TICKS };
  }

  /** What has just happened in the field, the latest last. */
  get news(): string[] {
    return this.heard.filter(({ endTick }) => this.seat.world.tick < endTick).map(({ words }) => words);
  }

  /** The most urgent of: a charge or a fire that nobody is seeing to, a strut about to snap, a device just lost. */
  get alarm(): Alarm | undefined {
    const { world, rules } = this.seat;
    const charge = enemyCharge(this.seat);
    if (charge && !charge.isBeingDefused)
      return { words: 'Enemy charge', at: toMetres(charge), fuseTicks: charge.ticksLeft };
    const struts = ownStruts(this.seat);
    const alarm = (words: string, strut: number) => ({
      words,
      at: toMetres(midpoint(strutLine(world, strut))),
    });
    const { burnTicks, repairTicks } = world.struts;
    const burning = struts.find((row) => burnTicks[row] > 0 && repairTicks[row] === 0);
    if (burning !== undefined) return alarm('Your fort is on fire', burning);
    const strained = nearest(struts, (row) => -Math.abs(stressOf(world, rules, row)), -DANGEROUS_STRESS);
    if (strained !== NO_ROW) return alarm('A strut is near its limit', strained);
    return this.loss && world.tick < this.loss.endTick ? this.loss : undefined;
  }
}
