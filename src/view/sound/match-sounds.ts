import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { Viewpoint, type SimEvent } from '../../sim';
import type { MatchPresentation } from '../presentation';
import type { Rect } from '../space';
import { AmbientSounds } from './ambient-sounds';
import { soundCue, type SoundCue, type SoundName } from './sound-cue';
import { eventSounds, expiredTimerSounds } from './event-sounds';
import type { SoundMixer } from './mixer';
import { placeSound, CENTRED_SOUND } from './placement';
import { slowSoundToHalfSpeed } from './sound-layers';

/** A timer that ran out longer ago than this, as in a hidden tab, makes no sound. */
const MAX_TIMER_AGE_TICKS: Ticks = TICKS_PER_SECOND;

type Output = Pick<SoundMixer, 'play' | 'withdraw' | 'hush'>;

/** Turns one match's events, timers and state into sounds, frame by frame. */
export class MatchSounds {
  private readonly ambience: AmbientSounds;
  private events: SimEvent[] = [];
  private undone: SimEvent[] = [];
  private replayed: SimEvent[] = [];
  /** While the kill cam plays, its sounds replace those of the live match. */
  private isInKillCam = false;
  private uiCues: SoundCue[] = [];
  private heardTick: Ticks;
  private jumpCount: number;

  /** A spectator passes no `listener`, and hears nobody's alarms and refusals. */
  constructor(
    private readonly presentation: MatchPresentation,
    private readonly listener: Viewpoint | undefined,
  ) {
    this.ambience = new AmbientSounds(presentation.world, presentation.rules);
    this.heardTick = presentation.world.tick;
    this.jumpCount = presentation.jumpCount;
    presentation.listen((event) => this.events.push(event));
    presentation.listenForUndone((event) => this.undone.push(event));
    presentation.killCamListeners.add((event) => this.replayed.push(event));
  }

  playUiSound(name: SoundName, delaySeconds?: number): void {
    this.uiCues.push({ ...soundCue(name), delaySeconds });
  }

  /** Call once a frame. With no `output`, the frame's sounds are never worked out. */
  update(output: Output | undefined, view: Rect): void {
    const { world, rules, seconds, jumpCount: cuts } = this.presentation;
    const events = this.events.splice(0);
    const undone = this.undone.splice(0);
    const replayed = this.replayed.splice(0);
    const signals = this.uiCues.splice(0);
    this.isInKillCam = this.presentation.isReplayingEnd && (this.isInKillCam || replayed.length > 0);
    const isCut = cuts !== this.jumpCount;
    const sinceTick = isCut ? world.tick : Math.max(this.heardTick, world.tick - MAX_TIMER_AGE_TICKS);
    [this.jumpCount, this.heardTick] = [cuts, world.tick];
    if (!output) return;
    if (isCut) output.hush();
    for (const event of undone) output.withdraw(event);

    const cues = this.isInKillCam
      ? replayed
          .flatMap((event) => eventSounds(rules, undefined, event))
          .map((each) => ({ ...each, sound: slowSoundToHalfSpeed(each.sound) }))
      : [
          ...events.flatMap((event) =>
            eventSounds(rules, this.listener, event).map((each) => ({ ...each, cause: event })),
          ),
          ...expiredTimerSounds(world, rules, this.listener?.fort, sinceTick),
          ...this.ambience.cuesAt(seconds),
        ];
    for (const { sound, at, gain = 1, delaySeconds, cause } of [...signals, ...cues]) {
      const placement = at ? placeSound(view, at, sound.carryMetres) : CENTRED_SOUND;
      output.play(sound, { ...placement, gain: gain * placement.gain }, delaySeconds, cause);
    }
  }
}
