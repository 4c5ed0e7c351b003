import { SoundMixer } from './mixer';

const GESTURES = ['pointerup', 'keydown'];

/** The browser's audio context, opened only once the volume is above 0 and a user gesture allows it. */
export class AudioOutput {
  private opened: { audio: AudioContext; mixer: SoundMixer } | undefined;
  private isMissing = false;
  private volume = 0;
  private readonly closing = new AbortController();

  constructor() {
    // Safari starts audio only from inside a gesture's own event.
    for (const gesture of GESTURES)
      addEventListener(gesture, () => this.wake(), { signal: this.closing.signal, capture: true });
  }

  /** Undefined while audio is off. Sounds played then would pile up, and all come at once later. */
  get mixer(): SoundMixer | undefined {
    return this.volume > 0 && this.opened?.audio.state === 'running' ? this.opened.mixer : undefined;
  }

  /** At 0 the audio thread stops. */
  setVolume(volume: number): void {
    if (volume === this.volume) return;
    this.volume = volume;
    if (volume === 0) {
      this.opened?.mixer.hush();
      void this.opened?.audio.suspend().catch(ignore);
    } else if (navigator.userActivation?.hasBeenActive) this.wake();
    this.opened?.mixer.setVolume(volume);
  }

  close(): void {
    this.closing.abort();
    void this.opened?.audio.close().catch(ignore);
    this.opened = undefined;
  }

  private wake() {
    // Esc and Shift are not gestures to a browser, which would refuse with a warning.
    if (this.volume === 0 || this.isMissing || navigator.userActivation?.hasBeenActive === false) return;
    try {
      if (!this.opened) {
        const audio = new AudioContext();
        this.opened = { audio, mixer: new SoundMixer(audio) };
        this.opened.mixer.setVolume(this.volume);
      }
      void this.opened.audio.resume().catch(ignore);
    } catch {
      this.isMissing = true;
    }
  }
}

/** Ignores the error of a lost device or a closed context: the match goes on in silence. */
function ignore() {}
