import { ONE, TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { NO_ROW, stressOf, Viewpoint, type SimEvent } from '../../sim';
import { pointToMetres, type Vec } from '../../view/space';
import { describeFieldEvent } from '../../view/player-text';
import { chargePlantedOnOwnFort, findOwnUnattendedFire, ownStrutRows, strutCentre } from './own-fort';
import { lowestScoringRow } from './picking';

const DANGEROUS_STRESS = 0.75 * ONE;
const LOSS_SHOWN_TICKS: Ticks = 4 * TICKS_PER_SECOND;
const NEWS_SHOWN_TICKS: Ticks = 5 * TICKS_PER_SECOND;
const MAX_NEWS_LINES = 3;

/** A danger to the player's fort, and where it is. */
export interface FortAlarm {
  readonly words: string;
  readonly at: Vec;
  /** The time until a charge explodes. */
  readonly fuseTicks?: Ticks;
}

/** A message about an event, shown until `endTick`. The loss of a device has a position; news has none. */
interface Notice {
  readonly event: SimEvent;
  readonly text: string;
  readonly endTick: Ticks;
  readonly at?: Vec;
}

/** Finds the alarm and the news to show, since the player is often looking away from their fort and the field. */
export class AlertTracker {
  private notices: Notice[] = [];

  constructor(private readonly view: Viewpoint) {}

  note(event: SimEvent): void {
    const { world, rules, team } = this.view;
    const add = (text: string, ticks: Ticks, at?: Vec) =>
      (this.notices = [...this.current, { event, text, endTick: world.tick + ticks, at }]);
    const news = describeFieldEvent(rules, team, event);
    if (news) add(news, NEWS_SHOWN_TICKS);
    if (event.kind !== 'device-lost' || event.team !== team || event.cause === 'recycled') return;
    const name = rules.devices[event.device].name.toLowerCase();
    add(`You have lost your ${name}`, LOSS_SHOWN_TICKS, pointToMetres(event.at));
  }

  /** Removes the notices of an event that a rollback undid. */
  withdraw(undone: SimEvent): void {
    this.notices = this.notices.filter(({ event }) => event !== undone);
  }

  /** What has just happened in the field, the latest last. */
  get news(): string[] {
    const lines = this.current.flatMap(({ text, at }) => (at ? [] : text));
    return lines.filter((text, index) => lines.lastIndexOf(text) === index).slice(-MAX_NEWS_LINES);
  }

  /** The most urgent of: an unattended charge or fire, a strut about to snap, a device just lost. */
  get alarm(): FortAlarm | undefined {
    const { view } = this;
    const charge = chargePlantedOnOwnFort(view);
    if (charge && !charge.isBeingDefused)
      return { words: 'Enemy charge', at: pointToMetres(charge), fuseTicks: charge.ticksLeft };
    const burning = findOwnUnattendedFire(view);
    if (burning !== undefined) return { words: 'Your fort is on fire', at: strutCentre(view, burning) };
    const score = (row: number) => -Math.abs(stressOf(view.world, view.rules, row));
    const strained = lowestScoringRow(ownStrutRows(view), score, -DANGEROUS_STRESS);
    if (strained !== NO_ROW) return { words: 'A strut is near its limit', at: strutCentre(view, strained) };
    const loss = this.current.findLast(({ at }) => at);
    return loss && { words: loss.text, at: loss.at! };
  }

  private get current(): Notice[] {
    return this.notices.filter(({ endTick }) => this.view.world.tick < endTick);
  }
}
