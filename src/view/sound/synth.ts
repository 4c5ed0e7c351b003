import type { HzRange, SoundFilter, SoundLayer } from './sound-layers';

const NOISE_SECONDS = 2;
/** With a shorter attack, the start of a tone clicks. */
const MIN_ATTACK_SECONDS = 0.002;
/** The share of its peak that a layer has faded to at its end: 48 dB down. */
const LAST_SHARE = 1 / 256;
/** Noise peaks at about this many times its RMS. */
const NOISE_CREST = 2.5;

/** Turns layers into Web Audio nodes, which stop by themselves. */
export class Synth {
  private readonly noise: AudioBuffer;

  constructor(private readonly audio: BaseAudioContext) {
    this.noise = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 2 * Math.random() - 1;
  }

  /** `pitch` multiplies every frequency. Returns the sources, for whoever must stop them early. */
  start(layer: SoundLayer, output: AudioNode, soundStart: number, pitch: number): AudioScheduledSourceNode[] {
    const { audio } = this;
    const { tone, filter, wobble, attackSeconds = MIN_ATTACK_SECONDS, holdSeconds = 0 } = layer;
    const start = soundStart + (layer.delaySeconds ?? 0);
    const end = start + layer.seconds;
    const sweep = (param: AudioParam, hz: HzRange) => {
      const [from, to] = hz.map((each) => Math.min(each * pitch, 0.45 * audio.sampleRate));
      param.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    };

    const envelope = new GainNode(audio, { gain: 0 });
    const peak = layer.gain * (!tone && filter ? this.makeUpGain(filter) : 1);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attackSeconds)
      .setValueAtTime(peak, start + attackSeconds + holdSeconds)
      .exponentialRampToValueAtTime(peak * LAST_SHARE, end);
    envelope.connect(output);

    let input: AudioNode = envelope;
    if (filter) {
      const node = new BiquadFilterNode(audio, { type: filter.type, Q: filter.q });
      sweep(node.frequency, filter.hz);
      node.connect(envelope);
      input = node;
    }

    if (!tone) {
      const hiss = new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true });
      hiss.connect(input);
      hiss.start(start, Math.random() * NOISE_SECONDS);
      hiss.stop(end);
      return [hiss];
    }
    const oscillator = new OscillatorNode(audio, { type: tone.wave });
    sweep(oscillator.frequency, tone.hz);
    oscillator.connect(input);
    const sources = [oscillator];
    if (wobble) {
      sources.push(new OscillatorNode(audio, { frequency: wobble.hz }));
      sources[1].connect(new GainNode(audio, { gain: wobble.cents })).connect(oscillator.detune);
    }
    for (const source of sources) {
      source.start(start);
      source.stop(end);
    }
    return sources;
  }

  /** The gain that makes up for a filter, which passes only its band's share of the noise's power (1/3 in all). */
  private makeUpGain({ type, hz: [hz], q }: SoundFilter) {
    const wholeHz = this.audio.sampleRate / 2;
    const passedHz = { lowpass: 1.5 * hz, bandpass: (1.5 * hz) / q, highpass: wholeHz - hz }[type];
    return Math.sqrt((3 * wholeHz) / Math.max(passedHz, 20)) / NOISE_CREST;
  }
}
