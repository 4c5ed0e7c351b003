import { settings } from '../settings';
import type { SoundName } from '../../view/sound/cue';
import { Soundtrack } from '../../view/sound/soundtrack';
import { Speaker } from '../../view/sound/speaker';
import type { StageContext } from '../context';

/** The same alarm is not sounded again this soon, however often it comes and goes. */
const ALARM_REST_SECONDS = 12;
/** The fanfare waits for the reactor's slow replay, and for a blast to die down. */
const FANFARE_DELAY_SECONDS = 0.6;

/** Plays the match's soundtrack at the player's volume, and adds the sounds of what the HUD tells them. */
export class Announcer {
  private readonly speaker = new Speaker();
  private readonly soundtrack: Soundtrack;
  private readonly alarmedAtSeconds = new Map<string, number>();
  private last: ReturnType<Announcer['look']>;

  constructor(private readonly context: StageContext) {
    const { shown, match } = context;
    this.soundtrack = new Soundtrack(shown, match.isWatchOnly ? undefined : match);
    this.last = this.look();
  }

  update(): void {
    const { speaker, soundtrack, last } = this;
    const now = (this.last = this.look());
    if (now.cuts === last.cuts) {
      if (now.hasEnded && !last.hasEnded) soundtrack.signal(this.fanfare(), FANFARE_DELAY_SECONDS);
      if (now.alarm && now.alarm !== last.alarm) this.raiseAlarm(now.alarm);
      if (now.refusalCount > last.refusalCount) soundtrack.signal('refusal');
      if (now.tool !== last.tool) soundtrack.signal('click');
    }
    speaker.setVolume(settings.isMuted ? 0 : settings.volume);
    soundtrack.update(speaker.mixer, this.context.rig.view);
  }

  close(): void {
    this.speaker.close();
  }

  private look() {
    const { match, shown, controller } = this.context;
    const { isOver, isWatchOnly } = match;
    return {
      cuts: shown.cuts,
      hasEnded: isOver && !shown.isReplayingEnd,
      alarm: isOver || isWatchOnly || !this.speaker.mixer ? undefined : controller.lookout.alarm?.words,
      refusalCount: controller.orders.refusalCount,
      tool: `${controller.material} ${controller.device} ${controller.crew.ids[0]}`,
    };
  }

  private raiseAlarm(words: string): void {
    const { seconds } = this.context.shown;
    if (seconds - (this.alarmedAtSeconds.get(words) ?? -Infinity) < ALARM_REST_SECONDS) return;
    this.alarmedAtSeconds.set(words, seconds);
    this.soundtrack.signal('alarm');
  }

  private fanfare(): SoundName {
    const { result, ending, isWatchOnly, team } = this.context.match;
    const winner = (ending ?? result)?.winner ?? null;
    return isWatchOnly || winner === null ? 'match over' : winner === team ? 'victory' : 'defeat';
  }
}
