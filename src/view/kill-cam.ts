import { clamp, TICKS_PER_SECOND, type Ticks } from '../fixed';
import { NO_COMMANDS, restoreWorld, step, World, type Rules } from '../sim';
import { VisualEffects } from './effects/visual-effects';
import type { KillCamTick } from './kill-cam-buffer';
import { MatchPresentation } from './presentation';
import { pointToMetres, type Vec } from './space';

/** How long the live match is shown after its end, before the replay starts. */
const LIVE_SECONDS = 1.4;
const AFTERMATH_TICKS: Ticks = 1.2 * TICKS_PER_SECOND;
/** The replay is slowest at the blast, and its speed rises by 1 for each `rampTicks` before or after that. */
const SPEED = { slowest: 0.2, rampTicks: 80 };

/**
 * Replays a reactor's destruction in slow motion, on its own copy of the world. It then gathers
 * speed and plays on, so that the ruins settle with no cut back to the match.
 */
export class KillCam {
  readonly presentation: MatchPresentation;
  readonly effects: VisualEffects;
  /** The time since the replay began, which is negative until then. */
  seconds = -LIVE_SECONDS;
  /** The match time that the last `advance` covered. */
  passedSeconds = 0;
  private position: Ticks;

  /** Undefined unless the match ended with the loss of a reactor, and the run-up to that was seen. */
  static of({ killCamBuffer, rules }: MatchPresentation, endTick: Ticks): KillCam | undefined {
    const recorded = killCamBuffer.upTo(endTick);
    const loss = recorded
      .at(-2)
      ?.events.find((event) => event.kind === 'device-lost' && rules.devices[event.device].reactor);
    return loss && 'at' in loss ? new KillCam(rules, recorded, endTick, pointToMetres(loss.at)) : undefined;
  }

  private constructor(
    rules: Rules,
    private readonly recorded: readonly KillCamTick[],
    private readonly endTick: Ticks,
    /** Where the reactor was. */
    readonly focus: Vec,
  ) {
    this.presentation = new MatchPresentation(restoreWorld(new World(), recorded[0].snapshot), rules);
    this.presentation.update(0);
    this.effects = new VisualEffects(this.presentation);
    this.position = recorded[0].tick;
    void this.effects.wreckage.load();
  }

  /** From 1 until the blast, down to 0 once it is back at full speed. */
  get slowness(): number {
    return clamp(1 - (this.position - this.endTick) / AFTERMATH_TICKS, 0, 1);
  }

  /** Advances the replay by this much real time. */
  advance(elapsedSeconds: number): void {
    this.seconds += elapsedSeconds;
    if (this.seconds < 0) return;
    const speed = Math.min(SPEED.slowest + Math.abs(this.position - this.endTick) / SPEED.rampTicks, 1);
    this.position += speed * elapsedSeconds * TICKS_PER_SECOND;
    while (this.presentation.world.tick < Math.floor(this.position)) this.showNextTick();
    this.passedSeconds = this.presentation.update(this.position % 1);
    this.effects.update(this.passedSeconds);
    this.presentation.dispatchEvents();
  }

  /** Uses the recorded ticks while they last. No commands come after the end, so later ticks are simulated. */
  private showNextTick() {
    const { presentation: shown, recorded } = this;
    const at = shown.world.tick - recorded[0].tick;
    shown.beforeTick();
    if (at + 1 >= recorded.length) return step(shown.world, shown.rules, NO_COMMANDS, shown.onEvent);
    recorded[at].events.forEach(shown.onEvent);
    restoreWorld(shown.world, recorded[at + 1].snapshot);
  }
}
