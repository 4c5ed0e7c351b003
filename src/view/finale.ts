import { clamp, TICKS_PER_SECOND, type Ticks } from '../fixed';
import { NO_COMMANDS, restoreWorld, step, World, type Rules } from '../sim';
import { Effects } from './effects/effects';
import { Presentation } from './presentation';
import type { Still } from './reel';
import { toMetres, type Vec } from './space';

/** The end is first seen as it happens, for this long. */
const LIVE_SECONDS = 1.4;
const AFTERMATH_TICKS: Ticks = 1.2 * TICKS_PER_SECOND;
/** The replay is slowest at the blast, and its speed rises by 1 for each `rampTicks` before or after that. */
const SPEED = { slowest: 0.2, rampTicks: 80 };

/**
 * A reactor's end, again and slowly. It plays on a world of its own, so the match never knows; and it gathers
 * speed and plays on, so that the ruins settle with no cut back to the match.
 */
export class Finale {
  readonly shown: Presentation;
  readonly effects: Effects;
  /** Since the replay began, and so negative until then. */
  seconds = -LIVE_SECONDS;
  /** The match time that the last `advance` covered. */
  passedSeconds = 0;
  private position: Ticks;

  /** Undefined unless the match ended with the loss of a reactor, and the run-up to that was seen. */
  static of({ reel, rules }: Presentation, endTick: Ticks): Finale | undefined {
    const stills = reel.upTo(endTick);
    const loss = stills
      .at(-2)
      ?.events.find((event) => event.kind === 'device-lost' && rules.devices[event.device].reactor);
    return loss && 'at' in loss ? new Finale(rules, stills, endTick, toMetres(loss.at)) : undefined;
  }

  private constructor(
    rules: Rules,
    private readonly stills: readonly Still[],
    private readonly endTick: Ticks,
    /** Where the reactor was. */
    readonly focus: Vec,
  ) {
    this.shown = new Presentation(restoreWorld(new World(), stills[0].snapshot), rules);
    this.shown.update(0);
    this.effects = new Effects(this.shown);
    this.position = stills[0].tick;
    void this.effects.wreckage.load();
  }

  /** From 1 until the blast, down to 0 once it is back at full speed. */
  get slowness(): number {
    return clamp(1 - (this.position - this.endTick) / AFTERMATH_TICKS, 0, 1);
  }

  /** Moves on by that much of the viewer's time. */
  advance(elapsedSeconds: number): void {
    this.seconds += elapsedSeconds;
    if (this.seconds < 0) return;
    const speed = Math.min(SPEED.slowest + Math.abs(this.position - this.endTick) / SPEED.rampTicks, 1);
    this.position += speed * elapsedSeconds * TICKS_PER_SECOND;
    while (this.shown.world.tick < Math.floor(this.position)) this.showNextTick();
    this.passedSeconds = this.shown.update(this.position % 1);
    this.effects.update(this.passedSeconds);
    this.shown.announce();
  }

  /** From the stills while they last. Nobody gives orders after the end, so the rest can be worked out. */
  private showNextTick() {
    const { shown, stills } = this;
    const at = shown.world.tick - stills[0].tick;
    shown.beforeTick();
    if (at + 1 >= stills.length) return step(shown.world, shown.rules, NO_COMMANDS, shown.onEvent);
    stills[at].events.forEach(shown.onEvent);
    restoreWorld(shown.world, stills[at + 1].snapshot);
  }
}
