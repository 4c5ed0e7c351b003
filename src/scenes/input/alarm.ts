import { midpoint, ONE, TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { NO_ROW, stressOf, strutLine, type SimEvent } from '../../sim';
import { toMetres, type Vec } from '../../view/space';
import { nearest, ownStruts, type Seat } from './picking';

const DANGEROUS_STRESS = 0.75 * ONE;
const LOSS_SHOWN_TICKS: Ticks = 4 * TICKS_PER_SECOND;

export interface Alarm {
  readonly words: string;
  readonly at: Vec;
}

/** Watches the player's own fort, which they are often not looking at. */
export class Lookout {
  private loss: (Alarm & { endTick: Ticks }) | undefined;

  constructor(private readonly seat: Seat) {}

  note(event: SimEvent): void {
    const { world, rules, side } = this.seat;
    if (event.kind !== 'device-lost' || event.team !== side || event.cause === 'recycled') return;
    const words = `You have lost your ${rules.devices[event.device].name.toLowerCase()}`;
    this.loss = { words, at: toMetres(event.at), endTick: world.tick + LOSS_SHOWN_TICKS };
  }

  /** The most urgent of: a fire that nobody is fighting, a strut about to snap, a device just lost. */
  get alarm(): Alarm | undefined {
    const { world, rules } = this.seat;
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
