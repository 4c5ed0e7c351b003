import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { Viewpoint, type SimEvent } from '../../sim';
import type { Presentation } from '../presentation';
import type { Rect } from '../space';
import { Ambience } from './ambience';
import { cue, type Cue, type SoundName } from './cue';
import { cuesOfClocks, cuesOfEvent } from './event-cues';
import type { Mixer } from './mixer';
import { placeIn, UP_CLOSE } from './placement';
import { slowed } from './recipe';

/** Timers that ran out longer ago than this, in a hidden tab, are old news. */
const NEWS_TICKS: Ticks = TICKS_PER_SECOND;

type Output = Pick<Mixer, 'play' | 'withdraw' | 'hush'>;

/** All that is heard of one match. */
export class Soundtrack {
  private readonly ambience: Ambience;
  private events: SimEvent[] = [];
  private undone: SimEvent[] = [];
  private replayed: SimEvent[] = [];
  /** The slow replay of the end has begun, and has the player's ears as it has their eyes. */
  private isInFinale = false;
  private signals: Cue[] = [];
  private heardTick: Ticks;
  private cuts: number;

  /** A watcher has no `side`, and hears nobody's alarms and refusals. */
  constructor(
    private readonly shown: Presentation,
    private readonly listener: Viewpoint | undefined,
  ) {
    this.ambience = new Ambience(shown.world, shown.rules);
    this.heardTick = shown.world.tick;
    this.cuts = shown.cuts;
    shown.listen((event) => this.events.push(event));
    shown.listenForUndone((event) => this.undone.push(event));
    shown.finaleListeners.add((event) => this.replayed.push(event));
  }

  signal(name: SoundName, delaySeconds?: number): void {
    this.signals.push({ ...cue(name), delaySeconds });
  }

  /** Call once a frame. With no `output`, the frame's sounds are never worked out. */
  update(output: Output | undefined, view: Rect): void {
    const { world, rules, seconds, cuts } = this.shown;
    const events = this.events.splice(0);
    const undone = this.undone.splice(0);
    const replayed = this.replayed.splice(0);
    const signals = this.signals.splice(0);
    this.isInFinale = this.shown.isReplayingEnd && (this.isInFinale || replayed.length > 0);
    const isCut = cuts !== this.cuts;
    const sinceTick = isCut ? world.tick : Math.max(this.heardTick, world.tick - NEWS_TICKS);
    [this.cuts, this.heardTick] = [cuts, world.tick];
    if (!output) return;
    if (isCut) output.hush();
    for (const event of undone) output.withdraw(event);

    const cues = this.isInFinale
      ? replayed
          .flatMap((event) => cuesOfEvent(rules, undefined, event))
          .map((each) => ({ ...each, sound: slowed(each.sound) }))
      : [
          ...events.flatMap((event) =>
            cuesOfEvent(rules, this.listener, event).map((each) => ({ ...each, cause: event })),
          ),
          ...cuesOfClocks(world, rules, this.listener?.fort, sinceTick),
          ...this.ambience.cuesAt(seconds),
        ];
    for (const { sound, at, gain = 1, delaySeconds, cause } of [...signals, ...cues]) {
      const placement = at ? placeIn(view, at, sound.carryMetres) : UP_CLOSE;
      output.play(sound, { ...placement, gain: gain * placement.gain }, delaySeconds, cause);
    }
  }
}
