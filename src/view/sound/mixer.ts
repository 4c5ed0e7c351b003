import type { Placement } from './placement';
import { secondsOf, type Sound } from './recipe';
import { Synth } from './synth';

export const MOST_VOICES = 24;
const USUAL_GAP_SECONDS = 0.04;
const FAINTEST_HEARD = 0.008;
/** In a din of this many voices, a sound under this share of the loudest is not heard, and is not made. */
const DIN = { voices: MOST_VOICES / 2, maskedShare: 0.4 };
/** No two shots sound quite alike. */
const PITCH_SPREAD = 0.12;
const FADE_SECONDS = 0.02;
/** The soft clipper takes a signal of up to this many times full scale. */
const CLIPPER_RANGE = 4;
const CEILING = 0.95;

const SIGNAL_CLAIM = Number.MAX_VALUE;

interface Voice {
  readonly sound: Sound;
  readonly cause: unknown;
  readonly start: number;
  readonly end: number;
  readonly loudness: number;
  readonly output: GainNode;
  readonly sources: readonly AudioScheduledSourceNode[];
}

/** Plays any number of sounds through a few voices and a limiter, so that no battle clips. */
export class Mixer {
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

  /** Returns whether it found a voice. */
  play(sound: Sound, { pan, gain, cutoffHz }: Placement, delaySeconds = 0, cause?: unknown): boolean {
    const { audio } = this;
    const now = audio.currentTime;
    const start = now + delaySeconds;
    const loudness = gain * Math.max(...sound.layers.map((layer) => layer.gain));
    this.voices = this.voices.filter(({ end }) => end > now);
    if (loudness < FAINTEST_HEARD || this.isMasked(sound, loudness, start)) return false;
    if (!this.makeRoom(sound.isSignal ? Infinity : loudness, now)) return false;

    const output = new GainNode(audio, { gain });
    const isMuffled = cutoffHz < audio.sampleRate / 2;
    const heard = isMuffled ? output.connect(new BiquadFilterNode(audio, { frequency: cutoffHz })) : output;
    const panner = heard.connect(new StereoPannerNode(audio, { pan }));
    panner.connect(this.bus);
    const pitch = sound.isSignal ? 1 : 1 + PITCH_SPREAD * (Math.random() - 0.5);
    const sources = sound.layers.flatMap((layer) => this.synth.start(layer, output, start, pitch));
    // Left joined, a finished voice's nodes would be worked through until they are collected as garbage.
    let sounding = sources.length;
    for (const source of sources) source.addEventListener('ended', () => --sounding || panner.disconnect());
    this.voices.push({ sound, cause, start, end: start + secondsOf(sound), loudness, output, sources });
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

  private isMasked({ name, gapSeconds = USUAL_GAP_SECONDS }: Sound, loudness: number, now: number) {
    return this.voices.some(
      (voice) =>
        voice.sound.name === name && now - voice.start < gapSeconds && 1.5 * voice.loudness > loudness,
    );
  }

  /** With every voice busy, the one that has the least left to say gives way to a louder sound. */
  private makeRoom(loudness: number, now: number) {
    if (this.voices.length < DIN.voices) return true;
    const claims = this.voices.map(({ sound, start, end, loudness: first }) =>
      sound.isSignal ? SIGNAL_CLAIM : first * Math.min((end - now) / (end - start), 1) ** 2,
    );
    const loudest = Math.max(...claims.filter((claim) => claim < SIGNAL_CLAIM));
    if (loudness < DIN.maskedShare * loudest) return false;
    if (this.voices.length < MOST_VOICES) return true;
    const weakest = Math.min(...claims);
    if (weakest >= loudness) return false;
    fadeOut(this.voices.splice(claims.indexOf(weakest), 1)[0], now);
    return true;
  }
}

function fadeOut({ output, sources }: Voice, now: number) {
  output.gain.setTargetAtTime(0, now, FADE_SECONDS / 4);
  for (const source of sources) source.stop(now + FADE_SECONDS);
}
