import type { SoundPlacement } from './placement';
import { soundSeconds, type SynthSound } from './sound-layers';
import { Synth } from './synth';

export const MAX_VOICES = 24;
const DEFAULT_GAP_SECONDS = 0.04;
const MIN_LOUDNESS = 0.008;
/** Once this many voices play, a sound under this share of the loudest would be masked, and is skipped. */
const MASKING = { voices: MAX_VOICES / 2, maskedShare: 0.4 };
/** The range of random pitch change, so that no two shots sound quite alike. */
const PITCH_SPREAD = 0.12;
const FADE_SECONDS = 0.02;
/** The soft clipper takes a signal of up to this many times full scale. */
const CLIPPER_RANGE = 4;
const CEILING = 0.95;

const TOP_PRIORITY = Number.MAX_VALUE;

interface Voice {
  readonly sound: SynthSound;
  readonly cause: unknown;
  readonly start: number;
  readonly end: number;
  readonly loudness: number;
  readonly output: GainNode;
  readonly sources: readonly AudioScheduledSourceNode[];
}

/** Plays any number of sounds through a few voices and a limiter, so that no battle clips. */
export class SoundMixer {
  private readonly synth: Synth;
  private readonly bus: AudioNode;
  private readonly master: GainNode;
  private voices: Voice[] = [];
  private volume = 1;

  constructor(private readonly audio: BaseAudioContext) {
    this.synth = new Synth(audio);
    this.master = new GainNode(audio);
    // The compressor does the work. It lets a sudden peak through, which the clipper then rounds off.
    this.bus = new DynamicsCompressorNode(audio, { threshold: -8, knee: 6, ratio: 12, release: 0.2 });
    const curve = Array.from(
      { length: 1025 },
      (_, at) => CEILING * Math.tanh(CLIPPER_RANGE * (at / 512 - 1)),
    );
    this.bus
      .connect(new GainNode(audio, { gain: 1 / CLIPPER_RANGE }))
      .connect(new WaveShaperNode(audio, { curve }))
      .connect(this.master)
      .connect(audio.destination);
  }

  /** From 0 to 1. Squared, so that half way sounds about half as loud. */
  setVolume(volume: number): void {
    if (volume === this.volume) return;
    this.volume = volume;
    this.master.gain.setTargetAtTime(volume ** 2, this.audio.currentTime, FADE_SECONDS);
  }

  /** Returns whether the sound is played. It is not if it is too faint, is masked or finds no free voice. */
  play(
    sound: SynthSound,
    { pan, gain, cutoffHz }: SoundPlacement,
    delaySeconds = 0,
    cause?: unknown,
  ): boolean {
    const { audio } = this;
    const now = audio.currentTime;
    const start = now + delaySeconds;
    const loudness = gain * Math.max(...sound.layers.map((layer) => layer.gain));
    this.voices = this.voices.filter(({ end }) => end > now);
    if (loudness < MIN_LOUDNESS || this.isMasked(sound, loudness, start)) return false;
    if (!this.makeRoom(sound.isSignal ? Infinity : loudness, now)) return false;

    const output = new GainNode(audio, { gain });
    const isMuffled = cutoffHz < audio.sampleRate / 2;
    const heard = isMuffled ? output.connect(new BiquadFilterNode(audio, { frequency: cutoffHz })) : output;
    const panner = heard.connect(new StereoPannerNode(audio, { pan }));
    panner.connect(this.bus);
    const pitch = sound.isSignal ? 1 : 1 + PITCH_SPREAD * (Math.random() - 0.5);
    const sources = sound.layers.flatMap((layer) => this.synth.start(layer, output, start, pitch));
    // A finished voice is disconnected, or its nodes would be processed until they are garbage collected.
    let sounding = sources.length;
    for (const source of sources) source.addEventListener('ended', () => --sounding || panner.disconnect());
    this.voices.push({ sound, cause, start, end: start + soundSeconds(sound), loudness, output, sources });
    return true;
  }

  hush(): void {
    for (const voice of this.voices.splice(0)) fadeOut(voice, this.audio.currentTime);
  }

  /** Stops what was played for that cause. */
  withdraw(cause: unknown): void {
    for (const voice of this.voices) if (voice.cause === cause) fadeOut(voice, this.audio.currentTime);
    this.voices = this.voices.filter((voice) => voice.cause !== cause);
  }

  private isMasked({ name, gapSeconds = DEFAULT_GAP_SECONDS }: SynthSound, loudness: number, now: number) {
    return this.voices.some(
      (voice) =>
        voice.sound.name === name && now - voice.start < gapSeconds && 1.5 * voice.loudness > loudness,
    );
  }

  /** Whether a new sound may play. If all voices are busy, the one that is quietest by now gives way to it. */
  private makeRoom(loudness: number, now: number) {
    if (this.voices.length < MASKING.voices) return true;
    const priorities = this.voices.map(({ sound, start, end, loudness: first }) =>
      sound.isSignal ? TOP_PRIORITY : first * Math.min((end - now) / (end - start), 1) ** 2,
    );
    const loudest = Math.max(...priorities.filter((priority) => priority < TOP_PRIORITY));
    if (loudness < MASKING.maskedShare * loudest) return false;
    if (this.voices.length < MAX_VOICES) return true;
    const weakest = Math.min(...priorities);
    if (weakest >= loudness) return false;
    fadeOut(this.voices.splice(priorities.indexOf(weakest), 1)[0], now);
    return true;
  }
}

function fadeOut({ output, sources }: Voice, now: number) {
  output.gain.setTargetAtTime(0, now, FADE_SECONDS / 4);
  for (const source of sources) source.stop(now + FADE_SECONDS);
}
