import { settings } from '../settings';
import type { SoundName } from '../../view/sound/sound-cue';
import { MatchSounds } from '../../view/sound/match-sounds';
import { AudioOutput } from '../../view/sound/audio-output';
import type { MatchSceneContext } from '../context';

/** The same alarm does not sound again within this time, however often it comes and goes. */
const MIN_ALARM_GAP_SECONDS = 12;
/** The fanfare follows the slow-motion repeat, and this delay lets a blast die down. */
const FANFARE_DELAY_SECONDS = 0.6;

/** Plays the match's soundtrack at the player's volume, and adds alarms, refusals, clicks and the fanfare. */
export class MatchAudio {
  private readonly speaker = new AudioOutput();
  private readonly sounds: MatchSounds;
  private readonly alarmedAtSeconds = new Map<string, number>();
  private last;

  constructor(private readonly context: MatchSceneContext) {
    const { presentation, match } = context;
    this.sounds = new MatchSounds(presentation, match.isWatchOnly ? undefined : match);
    this.last = this.sample();
  }

  update(): void {
    const { speaker, sounds, last } = this;
    const now = (this.last = this.sample());
    if (now.cuts === last.cuts) {
      if (now.hasEnded && !last.hasEnded) sounds.playUiSound(this.fanfare(), FANFARE_DELAY_SECONDS);
      if (now.alarm && now.alarm !== last.alarm) this.raiseAlarm(now.alarm);
      if (now.refusalCount > last.refusalCount) sounds.playUiSound('refusal');
      if (now.tool !== last.tool) sounds.playUiSound('click');
    }
    speaker.setVolume(settings.isMuted ? 0 : settings.volume);
    sounds.update(speaker.mixer, this.context.rig.view);
  }

  close(): void {
    this.speaker.close();
  }

  private sample() {
    const { match, presentation, controller } = this.context;
    const { isOver, isWatchOnly } = match;
    return {
      cuts: presentation.jumpCount,
      hasEnded: isOver && !presentation.isReplayingEnd,
      alarm: isOver || isWatchOnly || !this.speaker.mixer ? undefined : controller.alerts.alarm?.words,
      refusalCount: controller.sender.refusalCount,
      tool: `${controller.material} ${controller.device} ${controller.guns.ids[0]}`,
    };
  }

  private raiseAlarm(text: string): void {
    const { seconds } = this.context.presentation;
    if (seconds - (this.alarmedAtSeconds.get(text) ?? -Infinity) < MIN_ALARM_GAP_SECONDS) return;
    this.alarmedAtSeconds.set(text, seconds);
    this.sounds.playUiSound('alarm');
  }

  private fanfare(): SoundName {
    const { outcome, isWatchOnly, team } = this.context.match;
    const winner = outcome?.winner ?? null;
    return isWatchOnly || winner === null ? 'match over' : winner === team ? 'victory' : 'defeat';
  }
}
